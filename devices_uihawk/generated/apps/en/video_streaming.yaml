app: Reelhouse;Lantern Play
screen: video
has:
  - tab: Home;Browse
    screen: video
    icon: home
    wants: [browse titles, I need something to watch]
    has:
      - choice: Genre;Category
        options: {Comedy: [I need a laugh], Drama: [], Horror: [scare me], Documentary: []}
        wants: ["show {v} titles", "I'm in the mood for {v}"]
      - list: title
        columns: [Name, Year, Length]
        rows: [[The Salt Road, "2021", 1h 52m], [Night Ferry, "2019", 2 seasons], [Paper Kings, "2023", 1h 38m], [Deep Orchard, "2020", 4 seasons], [Wild Estuary, "2022", 55m], [Second Helpings, "2024", 1 season]]
        wants: ["open {x}", "what is {x} about"]
        search: ["search for {v}", "do they have {v}"]
        screen: video
        has:
          - action: Play;Watch now
            wants: ["play {x}", "put {x} on"]
          - action: Trailer;Preview
            wants: ["play the trailer of {x}", "give me a taste of {x}"]
          - switch: My list;Watchlist
            enable: ["add {x} to my list", "keep {x} for the weekend"]
            disable: ["remove {x} from my list", "I'll never get round to {x}"]
          - choice: Rate;Your rating
            options: {Loved it: [], Liked it: [], Not for me: []}
            wants: ["rate {x} as {v}", "my verdict on {x} is {v}"]
          - fact: Age rating;Maturity
            values: [12+, 16+]
            wants: ["check the age rating of {x}", "see if {x} suits children"]
            questions: ["What is the age rating of {x}?"]
  - tab: Downloads;Offline
    screen: storage
    wants: [open downloads, what can I watch without internet]
    has:
      - list: download
        columns: [Name, Size]
        rows: [[Glass Harbour, 1.4 GB], [Tiny Giants, 620 MB], [The Understudy, 2.1 GB], [Cold Front, 980 MB], [Moth Season, 1.1 GB]]
        each:
          - action: Delete;Remove
            icon: delete
            wants: ["delete the download of {x}", "I've seen {x}, free its space"]
      - fact: Space used;Storage
        values: [6.2 GB, 14.8 GB]
        wants: [check the space used, see how much room my films take]
        questions: ["How much space do downloads use?"]
  - page: Account;Profile
    screen: profile
    icon: profile
    at: bar
    wants: [open my account, see my membership details]
    has:
      - form: Add profile;New viewer
        submit: Create;Save
        has:
          - field: Name
            values: [Milo, Auntie Jean]
          - choice: Type;Audience
            options: {Adult: [], Teen: [], Kids: []}
        wants: ["add a {Type} profile named {Name}", "{Name} needs a space of their own"]
      - page: Subscription;Plan and billing
        screen: subscription
        wants: [open my subscription, see what I am paying]
        has:
          - choice: Plan;Tier
            options: {Basic: [move me to the cheapest offer], Standard: [], Ultra: [I want 4K]}
            wants: ["switch to the {v} plan", "I'd rather pay for {v}"]
          - field: Billing email;Receipts to
            values: [dana.f@example.com, household@example.net]
            wants: ["change the billing email to {v}", "invoices should go to {v}"]
          - action: Cancel subscription;End membership
            wants: [cancel my subscription, stop charging me every month]
            asks: You can watch until the period ends.
            confirm: Confirm;Finish
      - form: Link TV;Activate device
        screen: sign_in
        submit: Activate;Link
        has:
          - field: Code
            values: [K7PD-42, ZM31-QA]
        wants: ["link my TV with {Code}", "the telly shows {Code}, get it signed in"]
      - page: App settings;Settings
        screen: settings
        icon: settings
        wants: [open the settings, adjust the app]
        has:
          - page: Playback;Video
            screen: settings
            wants: [open playback options, change how shows run]
            has:
              - switch: Autoplay next;Continuous play
                enable: [autoplay the next episode, I want to binge without tapping]
                disable: [turn off autoplay, stop when an episode ends]
              - switch: Skip intros;Auto-skip
                enable: [skip intros, I'm sick of theme songs]
                disable: [don't skip intros, I enjoy the opening credits]
              - choice: Quality;Data usage
                options: {Auto: [], Data saver: [my mobile allowance is nearly gone], Best: [give me the sharpest picture]}
                wants: ["set quality to {v}", "stream on {v}"]
          - page: Subtitles;Captions
            screen: display
            wants: [open subtitle options, change the text under the picture]
            has:
              - choice: Language
                options: {English: [], Spanish: [], Polish: []}
                wants: ["set subtitles to {v}", "I read {v} best"]
              - choice: Size;Text size
                options: {Small: [], Medium: [], Large: [I can't read the dialogue from the sofa]}
                wants: ["make subtitles {v}", "use {v} lettering"]
              - switch: Background;Shaded box
                enable: [give subtitles a background, the words vanish in bright scenes]
                disable: [remove the subtitle background, the black box covers too much]
          - page: Parental controls;Restrictions
            screen: privacy
            wants: [open parental controls, limit what the children see]
            has:
              - choice: Max rating;Age limit
                options: {7+: [], 12+: [], 18+: []}
                wants: ["set the max rating to {v}", "allow nothing above {v}"]
              - field: PIN;Profile lock
                values: ["4826", "9051"]
                wants: ["set the PIN to {v}", "lock the kids out with {v}"]
          - switch: Wi-Fi only;Download on Wi-Fi
            enable: [download on Wi-Fi only, don't save films over cellular]
            disable: [turn off Wi-Fi only, let me save films over cellular]
          - action: Clear watch history;Clear history
            wants: [clear my watch history, forget what I have seen]
      - action: Sign out everywhere;Log out all devices
        wants: [sign out everywhere, my ex is still using my login]
        asks: Every device will be signed out.
        confirm: Continue;OK
