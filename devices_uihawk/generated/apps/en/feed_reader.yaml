app: Tributary;Feedwick
screen: news
has:
  - menu: overflow
    has:
      - action: Mark all as read;Mark everything read
        wants: [mark every article read, bring my unread count down to zero]
        says: All articles marked as read
      - choice: Sort feeds;Order by
        options: {Title: [list the feeds alphabetically], Unread count: [feeds with the most unread go first], Last updated: [put the freshest feeds on top]}
        wants: ["sort by {v}", "arrange my subscriptions by {v}"]
      - switch: Hide read feeds;Unread only
        enable: [hide the feeds I have read, list only feeds with something unread]
        disable: [stop hiding read feeds, list the feeds I have caught up on too]
      - form: Import OPML;Import subscriptions
        screen: files
        submit: Import
        has:
          - field: File name;File
            values: [old_reader.opml, blogroll-2.xml, science.opml]
        wants: ["import {File name}", "bring in the feeds listed in {File name}"]
      - form: Export OPML;Export subscriptions
        submit: Export;Save
        has:
          - field: File name;Save as
            values: [my_feeds, subscriptions-june, reading.opml]
        wants: ["export my feeds as {File name}", "write the subscription list out to {File name}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open the settings, configure the reader]
        has:
          - section: Updates;Fetching
            has:
              - choice: Refresh interval;Check for articles
                options: {Every 15 minutes: [fetch articles four times an hour], Hourly: [], Daily: [one refresh a day is enough], Manually: [refresh only when I ask]}
                wants: ["refresh the feeds {v}", "look for new posts {v}"]
              - switch: Refresh on launch;Update at startup
                enable: [refresh when launching, fetch new posts as soon as the app opens]
                disable: [no refreshing on launch, opening the app shouldn't trigger an update]
              - switch: Wi-Fi only;Sync on Wi-Fi only
                enable: [sync only over Wi-Fi, feeds must not use my mobile data]
                disable: [turn off Wi-Fi only, fetch over cellular too]
              - field: Articles per feed;Item limit
                values: [50, 200, 750]
                wants: ["limit each feed to {v} articles", "hold at most {v} items from a site"]
          - section: Reading;Articles
            has:
              - switch: Mark read on scroll
                enable: [mark as read while scrolling, whatever I scroll past counts as read]
                disable: [disable mark read on scroll, scrolling should leave posts unread]
              - switch: Show thumbnails;Preview images
                enable: [enable thumbnails, put a small picture by each headline]
                disable: [hide the thumbnails, headlines without pictures please]
              - choice: Open links in;Browser
                options: {Built-in viewer: [links should stay inside the app], External browser: [send links to my usual browser]}
                wants: ["open links in the {v}", "use the {v} for web pages"]
              - choice: Article font;Typeface
                options: {Serif: [], Sans: [], Monospace: [show articles in fixed-width letters]}
                wants: ["read in {v}", "change the typeface to {v}"]
              - switch: Show reading time
                enable: [display reading times, tell me how many minutes an article takes]
                disable: [hide the reading time, drop the minutes-to-read estimate]
          - section: Cleanup;Storage
            has:
              - field: Keep articles for (days);Days to keep
                values: [14, 45, 120]
                wants: ["keep articles {v} days", "purge posts older than {v} days"]
              - switch: Never delete starred;Keep starred
                enable: [always keep starred articles, cleanup must spare my favourites]
                disable: [stop keeping starred articles, let favourites expire like the rest]
              - switch: Remove duplicates
                enable: [remove duplicate articles, the same story should appear just once]
                disable: [stop removing duplicates, leave repeated stories in]
      - page: About
        screen: about
        wants: [open the about page, who made this reader]
        has:
          - page: Changelog;What's new
            screen: history
            wants: [read the changelog, see what changed in this release]
            has:
              - fact: Released
                values: [12 March, 30 August]
                wants: [check the release date, when did this update come out]
                questions: ["When was this version released?"]
  - form: Add feed;Subscribe
    icon: add
    at: floating
    adds: feed
    submit: Add;Subscribe
    has:
      - field: Title;Name
        values: [Orbit Weekly, The Slow Baker, Tram Spotters]
      - field: Address;Feed URL
        values: [example.org/rss, blog.example.com/atom.xml]
      - choice: Folder;Category
        options: {Science: [], Hobbies: [], Local: []}
    wants: ["subscribe to {Address}", "follow {Address} under the name {Title}", "add {Title} from {Address} to {Folder}"]
  - list: feed
    columns: [Title, Folder, Address]
    rows: [[Harbour Gazette, Local, example.com/gazette], [Cell and Star, Science, example.net/cs.xml], [Dovetail Diary, Hobbies, example.org/wood], [Council Watch, Local, example.org/cw], [Deep Time, Science, example.com/geo], [Purl Notes, Hobbies, example.net/purl]]
    wants: ["open the feed {x}", "what has {x} posted"]
    search: ["search feeds for {v}", "am I subscribed to {v}"]
    edit: {Title: ["rename {x} to {v}", "the feed {x} should be called {v}"], Folder: ["move {x} to {v}", "{x} belongs in the {v} folder"], Address: ["change the address of {x} to {v}", "{x} now publishes at {v}"]}
    screen: feed
    has:
      - switch: Notify of new articles;Notifications
        enable: ["turn on notifications for {x}", "alert me when {x} posts"]
        disable: ["mute {x}", "no more alerts from {x}"]
      - action: Unsubscribe;Delete feed
        wants: ["unsubscribe from {x}", "remove the feed {x}", "I'm done following {x}"]
        asks: Remove this feed and its articles?
        confirm: Remove;Yes
