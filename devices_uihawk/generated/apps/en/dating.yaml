app: Emberly;Twofold
screen: people
has:
  - tab: Discover;Explore
    screen: people
    icon: compass
    wants: [open discover, show me new people]
    has:
      - action: Boost;Boost profile
        icon: rocket
        wants: [boost my profile, get me seen by more people tonight]
        says: You are boosted for 30 minutes
      - page: Filters;Preferences
        screen: filter
        icon: tune
        at: bar
        wants: [open filters, change who gets suggested to me]
        has:
          - choice: Maximum distance;Distance
            options: {5 km: [suggest only the very nearest people], 25 km: [], 50 km: [], 100 km: [search as far afield as possible]}
            wants: ["set the maximum distance to {v}", "nobody further than {v} away"]
          - field: Minimum age;Youngest
            values: ["27", "34", "41"]
            wants: ["set the minimum age to {v}", "don't suggest anyone under {v}"]
          - field: Maximum age;Oldest
            values: ["45", "52", "60"]
            wants: ["make the maximum age {v}", "nobody older than {v}"]
          - switch: Verified only;Verified profiles only
            enable: [show verified profiles only, hide people who haven't proved who they are]
            disable: [turn off verified only, include unverified people too]
  - tab: Matches;Connections
    screen: chats
    icon: heart
    wants: [open my matches, who liked me back]
    has:
      - list: match
        columns: [Name, Age, Note]
        rows: [[Imogen, "31", Loves climbing], [Tariq, "35", Plays the drums], [Solveig, "29", Has two cats], [Mateo, "38", Runs a bakery], [Priya, "33", Just moved here], [Callum, "40", Works nights]]
        wants: ["open my match {x}", "let me look at {x}"]
        search: ["search matches for {v}", "did I match with {v}"]
        edit: {Note: ["change my note on {x} to {v}", "jot down about {x}: {v}"]}
        screen: profile
        has:
          - form: Send message;Say hello
            screen: compose
            icon: chat
            submit: Send
            has:
              - field: Message
                values: ["Hi, how was your weekend?", That hike looks amazing!, Running ten minutes late.]
            wants: ["message {x} {Message}", "write to {x}: {Message}"]
          - form: Suggest a date;Invite out
            screen: booking
            submit: Send invite;Invite
            has:
              - field: Place;Where
                values: [Cafe Juniper, Riverside Gallery]
              - choice: Day;When
                options: {Thursday: [], Friday: [], Saturday: [], Sunday: []}
            wants: ["suggest a date with {x} at {Place}", "ask {x} out to {Place} on {Day}"]
          - switch: Mute;Mute messages
            enable: ["mute {x}", "no more pings from {x}"]
            disable: ["unmute {x}", "notify me again when {x} writes"]
          - menu: overflow
            has:
              - action: Unmatch;Remove match
                wants: ["unmatch {x}", "it didn't work out with {x}, remove them"]
                asks: Your conversation will be deleted too.
                confirm: Unmatch;Yes
              - form: Report;Report profile
                screen: form
                submit: Submit;Send report
                has:
                  - choice: Reason
                    options: {Fake photos: [], Harassment: [], Spam: []}
                wants: ["report {x} for {Reason}", "flag {x} to the moderators over {Reason}"]
  - tab: Profile;You
    screen: profile
    icon: profile
    wants: [go to my profile, see how I present myself]
    has:
      - fact: Likes this week;New likes
        values: ["14", "3", "27"]
        wants: [check my likes this week, see how many people liked me]
        questions: ["How many likes did I get this week?"]
      - page: Edit profile;Edit info
        screen: edit_profile
        icon: edit
        wants: [edit my profile, update what people read about me]
        has:
          - field: Bio;About me
            values: ["Keen cook, terrible dancer.", Looking for a quiz teammate.]
            wants: ["change my bio to {v}", "introduce me with {v}"]
          - field: Job title;Occupation
            values: [Midwife, Sound engineer]
            wants: ["set my job title to {v}", "say that I work as a {v}"]
          - choice: Looking for;Relationship goal
            options: {Long-term: [show that I want something serious], Casual: [show that I want nothing serious], Friendship: [say I'm only here to make friends]}
            wants: ["set looking for to {v}", "my relationship goal is {v}"]
      - page: Settings
        screen: settings
        icon: settings
        at: bar
        wants: [open settings, manage my account options]
        has:
          - switch: Pause profile;Snooze
            enable: [pause my profile, take me out of circulation for a while]
            disable: [unpause my profile, "my break is over, show me to people again"]
          - page: Privacy;Privacy and safety
            screen: privacy
            wants: [open privacy, control what others learn about me]
            has:
              - switch: Show my age
                enable: [display my age, people may see how old I am]
                disable: [hide my age, keep how old I am to myself]
              - switch: Read receipts
                enable: [enable read receipts, let matches know I've seen their messages]
                disable: [turn read receipts off, matches shouldn't know when I've read something]
          - action: Delete account;Close account
            wants: [delete my account, "I've met someone, erase my profile for good"]
            asks: All matches and messages will be lost.
            confirm: Delete;Continue
