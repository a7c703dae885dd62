app: Murmur;Porchlight
screen: feed
has:
  - tab: Feed;Home
    screen: feed
    icon: home
    wants: [open my feed, see what friends are up to]
    has:
      - form: New post;Compose
        screen: compose
        icon: edit
        at: floating
        submit: Post;Publish
        has:
          - field: Text;Your post
            values: ["Ran my first 10k today, and I can still walk!", Does anyone know a good plumber nearby]
          - choice: Audience;Visible to
            options: {Everyone: [], Friends: [], Only me: []}
        wants: ["post {Text}", "share {Text} with the audience {Audience}"]
      - list: post
        columns: [Author, Text, Posted]
        rows: [[Ivy Chen, Sunrise from the ridge, 2h], [Omar Said, New job starts Monday, 3h], [Beth Kowal, Sourdough attempt four, 5h], [Nico Ferri, Gig tickets going spare, 9h], [Ada Mensah, We adopted a cat, 1d]]
        wants: ["open the post by {x}", "what did {x} write"]
        search: ["search posts for {v}", "is anyone talking about {v}"]
        each:
          - switch: Like;Heart
            enable: ["like the post by {x}", "show {x} that I enjoyed it"]
            disable: ["unlike the post by {x}", "take back the heart I gave {x}"]
        screen: feed
        has:
          - form: Comment;Reply
            screen: compose
            submit: Send;Post
            has:
              - field: Message
                values: ["Congratulations, well deserved!", This made my day.]
            wants: ["comment {Message} on the post by {x}", "answer {x} with {Message}"]
          - menu: overflow
            has:
              - action: Copy link;Get link
                wants: ["copy the link to the post by {x}", "I need the web address of what {x} wrote"]
              - action: Mute author;Snooze
                wants: ["mute {x}", "I need a break from {x}"]
              - action: Report;Flag
                wants: ["report the post by {x}", "moderators should see what {x} wrote"]
                asks: Send this to moderators?
                confirm: Send;Yes
  - tab: Requests;People
    screen: contacts
    icon: people
    wants: [show friend requests, who wants to connect with me]
    has:
      - list: request
        columns: [Name, Mutual friends]
        rows: [[Joel Park, "12"], [Rina Das, "3"], [Sam Oduya, "0"], [Clara Weiss, "8"], [Theo Blanc, "1"]]
        each:
          - action: Accept;Confirm
            wants: ["accept {x}", "I'd like to be friends with {x}"]
          - action: Decline;Ignore
            wants: ["decline {x}", "I don't know {x}, say no"]
  - tab: Profile;Me
    screen: profile
    icon: profile
    wants: [open my profile, see how I look to others]
    has:
      - fact: Followers
        values: ["412", "1,096"]
        wants: [check my follower count, see how big my audience is]
        questions: ["How many followers do I have?"]
      - page: Edit profile;Edit details
        screen: edit_profile
        wants: [edit my profile, update what it says about me]
        has:
          - field: Bio;About
            values: ["Baker, cyclist, tired parent.", Mostly pictures of birds.]
            wants: ["set my bio to {v}", "describe me as {v}"]
          - field: Username;Handle
            values: [wren_84, milo.draws]
            wants: ["change my username to {v}", "people should find me as {v}"]
      - page: Settings;Settings and privacy
        screen: settings
        icon: settings
        at: bar
        wants: [open settings, change how the app works]
        has:
          - page: Privacy;Audience
            screen: privacy
            wants: [open privacy options, control who sees me]
            has:
              - switch: Private account;Protect posts
                enable: [make my account private, strangers shouldn't see my photos]
                disable: [make my account public, let anybody read what I write]
              - switch: Activity status;Show when online
                enable: [show my activity status, let friends know when I'm around]
                disable: [hide my activity status, I want to browse unnoticed]
              - choice: Tagging;Who can tag me
                options: {Everyone: [], Friends: [], Nobody: [keep my name off other people's photos]}
                wants: ["allow tags from {v}", "set tagging to {v}"]
              - page: Blocked;Blocked accounts
                screen: people
                wants: [show blocked accounts, who have I shut out]
                has:
                  - list: blocked account
                    columns: [Name, Since]
                    rows: [[Rex Dalton, March], [coin_tips, April], [Mia Storr, April], [promo_king, June], [Gus Lowe, July]]
                    each:
                      - action: Unblock
                        wants: ["unblock {x}", "I've forgiven {x}"]
          - page: Media;Data usage
            screen: display
            wants: [open media options, control how clips load]
            has:
              - choice: Autoplay;Play videos
                options: {Always: [], Wi-Fi only: [don't start clips on mobile data], Never: [stop clips from starting by themselves]}
                wants: ["set autoplay to {v}", "make automatic playback {v}"]
              - switch: Blur sensitive;Content warnings
                enable: [blur sensitive media, shield me from graphic pictures]
                disable: [stop blurring media, show every picture uncovered]
          - switch: Birthdays;Birthday reminders
            enable: [remind me of birthdays, tell me when a friend turns a year older]
            disable: [turn off birthday reminders, I don't care who turns a year older]
          - field: Muted words;Hidden terms
            values: [spoilers, election]
            wants: ["mute the word {v}", "I'm sick of reading about {v}"]
          - action: Download my data;Export archive
            wants: [download my data, I want a copy of everything I ever shared]
          - action: Deactivate;Deactivate account
            wants: [deactivate my account, I want to vanish for a while]
            asks: Your profile will be hidden.
            confirm: Continue;Yes
