app: Earmark;Castaway FM
screen: music
has:
  - tab: Queue;Up next
    screen: music
    icon: playlist
    wants: [show my queue, what am I hearing next]
    has:
      - action: Clear queue
        icon: sweep
        at: bar
        wants: [clear the queue, start my line-up from scratch]
        asks: Remove all queued episodes?
        confirm: Clear
      - choice: Speed;Playback speed
        options: {0.8x: [they talk too fast], 1x: [], 1.5x: [get through episodes quicker]}
        wants: ["set the speed to {v}", "listen at {v}"]
      - list: episode
        columns: [Title, Show, Length]
        rows: [[The Salt Roads, Past Tense, 48 min], [Why Bees Dance, Small Wonders, 31 min], [Rent or Buy, Penny Talk, 55 min], [Derby Day, Extra Time, 62 min], [Sourdough Myths, Crumbs, 27 min]]
        wants: ["open the episode {x}", "what is {x} about"]
        search: ["search episodes for {v}", "is there anything on {v}"]
        each:
          - action: Play
            icon: play
            wants: ["play {x}", "I want to hear {x}"]
        screen: details
        has:
          - action: Download
            icon: download
            wants: ["download {x}", "I need {x} for the flight"]
          - switch: Played;Finished
            enable: ["mark {x} played", "I've already heard {x}"]
            disable: ["mark {x} unplayed", "I haven't really heard {x}"]
          - form: Add bookmark;Mark moment
            icon: bookmark
            submit: Save
            has:
              - field: Position;Time
                values: ["12:40", "25:05"]
              - field: Note
                values: [Look up this author., Good point about interest rates.]
            wants: ["bookmark {x} at {Position}", "at {Position} in {x}, jot down {Note}"]
  - tab: Shows;Subscriptions
    screen: music
    icon: radio
    wants: [show my subscriptions, which programmes do I follow]
    has:
      - form: Add by RSS;Add feed
        icon: add
        at: floating
        submit: Subscribe;Add
        has:
          - field: URL;Feed address
            values: [nightowl.example/rss, feeds.example/garden.xml]
        wants: ["subscribe to {URL}", "follow the programme at {URL}"]
      - list: show
        columns: [Name, Unplayed]
        rows: [[Past Tense, 4], [Small Wonders, 11], [Penny Talk, 2], [Extra Time, 7], [Crumbs, 0]]
        wants: ["open the show {x}", "what's new from {x}"]
        screen: details
        has:
          - page: Show settings;Options
            screen: settings
            icon: tune
            at: bar
            wants: ["open settings for {x}", "treat {x} differently from the rest"]
            has:
              - switch: Notify;New episode alerts
                enable: ["notify me about {x}", "I never want to miss {x}"]
                disable: ["no alerts for {x}", "{x} pings me too much"]
              - field: Skip intro;Skip first seconds
                values: [30, 45, 90]
                wants: ["skip {v} seconds of intro on {x}", "start {x} {v} seconds in"]
              - choice: Order;Sort episodes
                options: {Newest first: [], Oldest first: ["I want {x} from the beginning"]}
                wants: ["sort {x} {v}", "list {x} with the {v}"]
          - action: Unsubscribe;Unfollow
            wants: ["unsubscribe from {x}", "I'm bored of {x}"]
  - tab: Me;Profile
    screen: profile
    icon: profile
    wants: [open my profile, see my listening account]
    has:
      - fact: Time listened;Total listening
        values: [212 hours, 38.5 hours]
        wants: [check my time listened, see how much I've heard]
        questions: ["How long have I listened in total?"]
      - action: Export OPML;Export subscriptions
        wants: [export my subscriptions, I'm taking my shows to another app]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open podcast settings, adjust the app]
        has:
          - page: Playback;Player
            screen: sound
            wants: [open playback options, change how episodes play]
            has:
              - switch: Trim silence;Skip silence
                enable: [trim silences, cut the long pauses]
                disable: [stop trimming silence, leave the pauses in]
              - switch: Voice boost
                enable: [turn on voice boost, I can't make out the hosts in the car]
                disable: [turn off voice boost, speech sounds too harsh]
              - switch: Continuous play;Autoplay
                enable: [turn on continuous play, roll into the next episode]
                disable: [turn off autoplay, stop after each episode]
              - choice: Skip forward;Jump ahead
                options: {15 s: [], 30 s: [], 60 s: []}
                wants: ["set skip forward to {v}", "each jump should be {v}"]
          - page: Downloads;Storage
            screen: storage
            wants: [open download options, manage offline listening]
            has:
              - switch: Wi-Fi only;Unmetered only
                enable: [download on Wi-Fi only, spare my data plan]
                disable: [turn off Wi-Fi only, fetch episodes on any connection]
              - choice: Delete played;Auto-delete
                options: {At once: [], After a week: [], Never: [keep everything I've heard]}
                wants: ["delete played episodes {v}", "clear finished ones {v}"]
              - fact: Space used
                values: [1.9 GB, 420 MB]
                wants: [check space used, see how much room episodes take]
                questions: ["How much storage do downloads use?"]
          - choice: Refresh;Check feeds
            options: {Hourly: [], Daily: [], Manually: []}
            wants: ["refresh feeds {v}", "look for new episodes {v}"]
      - action: Sign out;Log out
        icon: logout
        wants: [sign out, get my account off this phone]
