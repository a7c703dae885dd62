app: Skiff;Wayfarer Web
screen: browser
has:
  - form: Search or type address;Address bar
    screen: search
    icon: search
    submit: Go
    has:
      - field: Address;URL
        values: [trains.example, recipes.example/dal, news.example/science]
    wants: ["go to {Address}", "I need the site {Address}"]
  - action: Reload;Refresh
    icon: refresh
    at: bar
    wants: [reload the page, this site didn't load properly]
  - page: Tabs;Open tabs
    screen: browser
    icon: tabs
    at: bar
    wants: [show my tabs, what else do I have open]
    has:
      - action: Close all;Close all tabs
        wants: [close all tabs, I have too many pages open]
      - list: tab
        columns: [Title, Site]
        rows: [[Ferry times, ferry.example], [Lentil soup, recipes.example], [Desk lamps, shop.example], [League table, sport.example], [Visa rules, gov.example]]
        wants: ["switch to {x}", "take me back to {x}"]
        each:
          - action: Close
            icon: close
            wants: ["close {x}", "I'm done looking at {x}"]
  - menu: overflow
    has:
      - action: New private tab;Private window
        wants: [open a private tab, browse without leaving a trace]
      - switch: Desktop site;Request desktop version
        enable: [request the desktop site, show this as on a computer]
        disable: [turn off desktop site, give me the mobile layout]
      - form: Find in page;Find
        submit: Find
        has:
          - field: Text;Find text
            values: [refund, opening hours]
        wants: ["find {Text} on this page", "where does this mention {Text}"]
      - action: Add bookmark;Bookmark this page
        wants: [bookmark this page, I'll want this site again]
        says: Bookmarked
      - page: Bookmarks;Saved pages
        screen: history
        wants: [show my bookmarks, which sites did I keep]
        has:
          - list: bookmark
            columns: [Name, Address]
            rows: [[Bank, bank.example], [Bin days, council.example], [Crossword, puzzles.example], [Timesheet, work.example], [Tide table, coast.example]]
            wants: ["open the bookmark {x}", "pull up my saved {x} link"]
            search: ["search bookmarks for {v}", "did I keep a link about {v}"]
            edit: {Name: ["rename {x} to {v}"], Address: ["point {x} at {v}", "{x} has moved to {v}"]}
            has:
              - action: Delete;Remove
                icon: delete
                wants: ["delete the bookmark {x}", "I never visit {x} now"]
      - page: Settings;Preferences
        screen: settings
        wants: [open browser settings, adjust how browsing works]
        has:
          - section: General;Basics
            has:
              - field: Homepage;Start page
                values: [news.example, portal.school.example]
                wants: ["set the homepage to {v}", "always begin at {v}"]
              - choice: Search engine
                options: {Findly: [], Quest: [], Owlseek: []}
                wants: ["make {v} my search engine", "look things up with {v}"]
              - choice: Toolbar position;Address bar
                options: {Top: [], Bottom: [I can't reach the bar with my thumb]}
                wants: ["put the toolbar at the {v}", "I like the controls at the {v}"]
              - switch: Save passwords
                enable: [offer to save passwords, remember my logins]
                disable: [never save passwords, stop offering to keep my logins]
          - page: Privacy;Privacy and security
            screen: privacy
            wants: [open privacy settings, control what sites learn about me]
            has:
              - choice: Cookies
                options: {Allow all: [], Block third-party: [stop advertisers following me around], Block all: []}
                wants: ["set cookies to {v}", "my cookie rule should be {v}"]
              - switch: HTTPS only;Secure connections
                enable: [turn on HTTPS only, refuse unencrypted sites]
                disable: [turn off HTTPS only, allow unencrypted sites]
              - form: Clear browsing data;Delete history
                submit: Clear;Delete
                says: Data cleared
                has:
                  - choice: Range;Time range
                    options: {Last hour: [], Last week: [], All time: []}
                  - switch: Cached files
                wants: ["clear browsing data for {Range}", "forget where I've been, {Range}"]
              - fact: Trackers blocked
                values: [1284, 97]
                wants: [check trackers blocked, see how many snoopers were stopped]
                questions: ["How many trackers were blocked?"]
          - page: Site settings;Permissions
            screen: permission
            wants: [open site settings, decide what pages may do]
            has:
              - switch: JavaScript
                enable: [enable JavaScript, let pages run scripts]
                disable: [disable JavaScript, stop pages running code]
              - switch: Block pop-ups
                enable: [block pop-ups, windows keep opening by themselves]
                disable: [allow pop-ups, my bank needs to open a new window]
              - choice: Location
                options: {Ask first: [], Blocked: [no site should know where I am]}
                wants: ["set site location access to {v}", "requests for my position should be {v}"]
          - page: Accessibility
            screen: display
            wants: [open accessibility, make pages easier to read]
            has:
              - choice: Text scaling;Text size
                options: {90%: [], 100%: [], 150%: [web print is too small]}
                wants: ["scale text to {v}", "show letters at {v}"]
              - switch: Force zoom;Always allow zoom
                enable: [force zoom, let me pinch on every site]
                disable: [stop forcing zoom, respect sites that lock pinching]
          - action: Set as default;Default browser
            wants: [make this my default browser, all links should open here]
      - action: Print;Save as PDF
        wants: [print this page, I need this on paper]
      - action: Translate;Translate page
        wants: [translate this page, I can't read this language]
