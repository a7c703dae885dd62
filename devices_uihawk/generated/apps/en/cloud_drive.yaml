app: Nimbox;Loft Drive
screen: files
has:
  - action: Upload;Add file
    icon: upload
    at: floating
    wants: [upload a file, put something from my phone online]
  - form: New folder;Create folder
    icon: new_folder
    at: bar
    submit: Create
    has:
      - field: Name
        values: [Client work, Taxes 2025]
    wants: ["create a folder {Name}", "I need somewhere to keep {Name}"]
  - menu: drawer
    has:
      - page: Shared with me;Shared
        screen: files
        icon: people
        wants: [show files shared with me, what have others sent over]
        has:
          - list: shared file
            columns: [Name, Owner]
            rows: [[Rota, Gail], [Trip costs, Marco], [Brand guide, Suki], [Minutes, Idris], [Set list, Bea]]
            each:
              - action: Make a copy;Save a copy
                icon: copy
                wants: ["make a copy of {x}", "I want my own version of {x}"]
              - action: Leave;Remove
                wants: ["leave {x}", "{x} has nothing to do with me"]
      - form: File request;Request files
        icon: inbox
        submit: Send
        has:
          - field: Title
            values: [Party photos, Signed contracts]
          - field: From;Email
            values: [gail@firm.example, marco@post.example]
        wants: ["request {Title} from {From}", "{From} needs to hand in {Title}"]
      - page: Storage;Plan and usage
        screen: storage
        icon: cloud
        wants: [show my storage, am I running out of room]
        has:
          - fact: Used;Space used
            values: [13.7 GB, 182 GB]
            wants: [check space used, see how full my account is]
            questions: ["How much storage have I used?"]
          - action: Empty trash
            wants: [empty the trash, purge what I deleted]
            asks: Delete 31 items forever?
            confirm: Empty
          - action: Upgrade;Get more space
            icon: crown
            wants: [upgrade my plan, I need more room]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open drive settings, adjust the app]
        has:
          - page: Camera uploads;Photo backup
            screen: storage
            wants: [open camera uploads, see how my photos are backed up]
            has:
              - switch: Auto upload
                enable: [turn on auto upload, keep every shot safe online]
                disable: [turn off auto upload, my shots should stay on the phone]
              - switch: Include videos
                enable: [include videos, back up my clips too]
                disable: [exclude videos, back up stills only]
              - switch: While charging only
                enable: [upload only while charging, backups drain my battery]
                disable: [upload without charging, don't wait for a plug]
          - section: Notifications;Notify me about
            has:
              - switch: Comments
                enable: [notify me of comments, tell me when someone gives feedback]
                disable: [mute comments, feedback pings distract me]
              - switch: Access requests
                enable: [notify me of access requests, tell me when someone asks to get in]
                disable: [mute access requests, don't ping me when people ask to get in]
          - choice: Transfer over;Data usage
            options: {Wi-Fi: [spare my mobile allowance], Any network: []}
            wants: ["transfer over {v}", "sync using {v}"]
          - action: Clear cache
            wants: [clear the cache, this app takes too much phone space]
            says: Cache cleared
  - list: file
    columns: [Name, Size, Modified]
    rows: [[Pitch deck, 14.2 MB, Today], [Floor plan, 3.1 MB, Monday], [Expenses, 88 KB, 6 May], [Showreel, 420 MB, 2 April], [Insurance policy, 1.6 MB, 8 January]]
    wants: ["open {x}", "let me see {x}"]
    search: ["search my drive for {v}", "where did I keep {v}"]
    edit: {Name: ["rename {x} to {v}", "{x} should be called {v}"]}
    screen: details
    has:
      - form: Share;Add people
        screen: share
        icon: add_person
        at: bar
        submit: Send;Share
        has:
          - field: Email;People
            values: [suki@studio.example, idris@firm.example]
          - choice: Role;Permission
            options: {Viewer: [], Commenter: [], Editor: []}
        wants: ["share {x} with {Email}", "make {Email} a {Role} on {x}"]
      - switch: Available offline;Offline
        enable: ["make {x} available offline", "I'll need {x} without signal"]
        disable: ["remove the offline copy of {x}", "{x} can live online only"]
      - page: Link settings;Manage link
        screen: share
        icon: link
        wants: ["open link settings for {x}", "control who can reach {x}"]
        has:
          - choice: Access
            options: {Invited only: [], My team: [], Anyone: ["make {x} public"]}
            wants: ["set access to {x} to {v}", "{x} should be open to {v}"]
          - field: Expires;Expiry date
            values: [30 June, 2025-12-01]
            wants: ["expire the link to {x} on {v}", "nobody should reach {x} after {v}"]
          - action: Copy link
            wants: ["copy the link to {x}", "I need the address of {x}"]
      - menu: overflow
        has:
          - choice: Move;Move to
            options: {Work: [], Personal: [], Archive: []}
            wants: ["move {x} to {v}", "{x} belongs in {v}"]
          - action: Restore previous version;Revert
            wants: ["revert {x}", "the last edit ruined {x}"]
          - action: Delete;Move to trash
            wants: ["delete {x}", "{x} can go"]
