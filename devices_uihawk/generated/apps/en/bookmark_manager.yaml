app: Linkloft;Dogear
screen: records
has:
  - tab: Bookmarks;Links
    screen: records
    icon: bookmark
    wants: [show my bookmarks, which pages have I saved]
    has:
      - form: Add bookmark;Save link
        screen: form
        icon: add
        at: bar
        adds: bookmark
        submit: Save;Add
        says: Link saved
        has:
          - field: URL;Address
            values: [example.org/knots, example.net/tide-tables]
          - field: Title
            values: [Useful knots, Tide tables]
          - choice: Collection;Folder
            options: {Cooking: [], Coding: [], Travel: [], Home: []}
        wants: ["bookmark {URL}", "save {URL} under the title {Title}", "keep {URL} in {Collection} as {Title}"]
      - list: bookmark
        columns: [Title, URL, Collection, Tag]
        rows: [[Sourdough schedule, example.com/bread, Cooking, howto], [Regex cheat sheet, example.org/regex, Coding, reference], [Night trains map, example.net/sleepers, Travel, ideas], [Fixing a dripping tap, example.com/tap, Home, video], [Colour contrast tool, example.org/contrast, Coding, tools], [Ten lentil dinners, example.net/lentils, Cooking, ideas]]
        wants: ["open the bookmark {x}", "show what I saved as {x}"]
        search: ["search my bookmarks for {v}", "did I save a link about {v}"]
        edit: {Title: ["rename the bookmark {x} to {v}", "title {x} {v} instead"], URL: ["change the URL of {x} to {v}", "{x} should point to {v}"], Collection: ["move {x} into {v}", "{x} belongs in the {v} collection"], Tag: ["tag {x} as {v}", "swap the tag on {x} for {v}"]}
        screen: details
        has:
          - switch: Read later;Unread
            enable: ["mark {x} to read later", "I haven't got round to reading {x}"]
            disable: ["take {x} off read later", "I've finished reading {x}"]
          - action: Copy link;Copy URL
            icon: copy
            wants: ["copy the link of {x}", "put the address of {x} on my clipboard"]
            says: Copied
          - action: Delete;Remove
            icon: delete
            at: bar
            wants: ["delete the bookmark {x}", "{x} is a dead link, throw it out"]
            asks: Delete this bookmark?
            confirm: Delete;OK
  - tab: Collections;Folders
    screen: files
    icon: folder
    wants: [go to collections, how are my links grouped]
    has:
      - form: New collection;Create folder
        icon: new_folder
        adds: collection
        submit: Create
        has:
          - field: Name
            values: [Woodwork, Job hunt]
          - choice: Colour
            options: {Red: [], Teal: [], Amber: [], Violet: []}
        wants: ["create a collection named {Name}", "I want a {Colour} folder for {Name}"]
      - list: collection
        columns: [Name, Description, Colour]
        rows: [[Cooking, Things to try, Red], [Coding, Docs and snippets, Teal], [Travel, Someday trips, Amber], [Home, Jobs for weekends, Violet], [Music, Saved for spring, Teal]]
        wants: ["open the collection {x}", "look inside my {x} folder"]
        search: ["search collections for {v}", "do I have a folder like {v}"]
        edit: {Name: ["rename the collection {x} to {v}", "my {x} folder should be called {v}"], Description: ["describe {x} as {v}", "change the description of {x} to {v}"], Colour: ["colour the {x} collection {v}", "{x} should show up in {v}"]}
        has:
          - switch: Public;Shared
            enable: ["make the collection {x} public", "anyone may browse my {x} folder"]
            disable: ["make {x} private", "only I should see the {x} folder"]
          - action: Delete collection;Delete
            wants: ["delete the collection {x}", "I'm done with the {x} folder"]
            asks: Its links will move to Unsorted.
            confirm: Delete;Continue
  - tab: Feeds;Subscriptions
    screen: news
    icon: rss
    wants: [open feeds, which sites do I pull links from]
    has:
      - form: Add feed;Subscribe
        adds: feed
        submit: Add;Save
        has:
          - field: Name
            values: [Bike Shed Weekly, Moth Notes]
          - field: Feed URL
            values: [example.org/shed.xml, example.com/moths.rss]
        wants: ["add the feed {Feed URL}", "follow {Name} at {Feed URL}"]
      - list: feed
        columns: [Name, Feed URL, Refresh]
        rows: [[Slow Kitchen, example.com/slow.xml, Daily], [Byte Garden, example.org/byte.rss, Hourly], [Rail Diaries, example.net/rail.xml, Weekly], [Type Specimens, example.com/type.rss, Monthly], [Star Log, example.org/stars.xml, Daily]]
        wants: ["view the feed {x}", "show my {x} subscription"]
        search: ["search feeds for {v}", "am I subscribed to {v}"]
        edit: {Name: ["rename the feed {x} to {v}", "show {x} as {v}"], Feed URL: ["set the feed URL of {x} to {v}", "{x} has moved to {v}"], Refresh: ["refresh {x} {v}", "check {x} for new posts {v}"]}
        each:
          - action: Remove;Unsubscribe
            wants: ["remove the feed {x}", "stop following {x}"]
            asks: Remove this feed?
            confirm: Remove;Yes
  - menu: overflow
    has:
      - action: Check for broken links;Find dead links
        wants: [check for broken links, find out which saved pages have vanished]
        says: Check started
      - page: Preferences;Settings
        screen: settings
        wants: [open preferences, change how the app behaves]
        has:
          - switch: Open in new tab
            enable: [open links in a new tab, keep this page open when I click a link]
            disable: [stop opening new tabs, load links in the same tab]
          - switch: Save snapshots;Archive pages
            detail: Keeps a copy of every page
            enable: [turn on snapshots, keep a copy in case a page disappears]
            disable: [turn snapshots off, don't store copies of pages]
          - choice: Links per page;Page size
            options: {"20": [], "50": [], "100": [show as many links at once as possible]}
            wants: ["show {v} links per page", "set the page size to {v}"]
