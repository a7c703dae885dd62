app: Crewline;Backchannel
screen: chats
has:
  - list: channel
    columns: [Name, Topic, Unread]
    rows: [[general, Company news, "4"], [design, Mockups and critique, "0"], [support, Customer escalations, "17"], [releases, What ships this week, "2"], [lunch, Where to eat, "9"], [hiring, Open roles, "1"]]
    wants: ["open the {x} channel", "catch me up on {x}"]
    search: ["search for {v}", "where did we discuss {v}"]
    edit: {Topic: ["set the topic of {x} to {v}", "{x} is now about {v}"]}
    screen: chats
    has:
      - form: Message;Write
        screen: compose
        icon: send
        submit: Send
        has:
          - field: Text
            values: ["Running ten minutes late, start without me.", Build 4.2 is ready for testing.]
        wants: ["send {Text} to {x}", "let everyone in {x} know {Text}"]
      - action: Start call;Huddle
        icon: phone
        at: bar
        wants: ["start a call in {x}", "I want to talk out loud with {x}"]
      - menu: overflow
        has:
          - switch: Mute;Silence
            enable: ["mute {x}", "{x} is too noisy"]
            disable: ["unmute {x}", "I want to hear from {x} again"]
          - form: Add people;Invite
            screen: people
            submit: Add;Invite
            has:
              - field: Email
                values: [priya@example.com, j.moreau@example.org]
            wants: ["add {Email} to {x}", "{Email} should be part of {x}"]
          - action: Leave;Leave channel
            wants: ["leave {x}", "I don't belong in {x} any more"]
            asks: Leave this channel?
            confirm: Yes;OK
  - form: New channel;Create channel
    icon: add
    at: floating
    adds: channel
    submit: Create
    has:
      - field: Name
        values: [offsite, q3-planning]
      - field: Topic;Purpose
        values: [Travel and agenda, Goals for the autumn]
      - switch: Private;Invite only
    wants: ["create a channel called {Name}", "we need a room {Name} about {Topic}"]
  - menu: drawer
    has:
      - field: Status;Set status
        values: [Out for lunch, Back on 6 June]
        wants: ["set my status to {v}", "colleagues should see {v} by my name"]
      - choice: Pause notifications;Do not disturb
        options: {30 minutes: [], 2 hours: [], Until tomorrow: [leave me in peace for the rest of the day]}
        wants: ["pause notifications: {v}", "no interruptions, make it {v}"]
      - page: Directory;Members
        screen: people
        icon: people
        wants: [open the directory, who works here]
        has:
          - list: member
            columns: [Name, Title]
            rows: [[Asha Rao, Designer], [Ben Tilley, Engineer], [Carmen Ruiz, Recruiter], [Dan Eze, Support lead], [Elke Brandt, Analyst]]
            wants: ["open the profile of {x}", "what does {x} do"]
            search: ["find the member {v}", "do we have a colleague called {v}"]
            screen: profile
            has:
              - fact: Local time
                values: ["09:15", "17:40"]
                wants: ["check the local time for {x}", "see whether {x} would be awake"]
                questions: ["What time is it for {x}?"]
              - action: Video call;Call
                icon: video
                wants: ["video call {x}", "I need to see {x} face to face"]
      - page: Preferences;Settings
        screen: settings
        icon: settings
        wants: [open preferences, tune the app]
        has:
          - page: Notifications;Alerts
            screen: notifications
            wants: [open notification options, decide what pings me]
            has:
              - choice: Notify me about;Trigger
                options: {All messages: [I must not miss a thing], Mentions: [only ping me when I am named], Nothing: []}
                wants: ["notify me about {v}", "limit pings to {v}"]
              - field: Keywords;Highlight words
                values: [outage, invoice]
                wants: ["set my keyword to {v}", "ping me whenever someone says {v}"]
              - switch: Previews;Show message text
                enable: [show previews, let me read texts on the lock screen]
                disable: [hide previews, people can read my lock screen]
              - switch: Thread replies;Followed threads
                enable: [notify me of thread replies, tell me when someone answers me]
                disable: [mute thread replies, side discussions shouldn't ping me]
          - page: Appearance;Display
            screen: display
            wants: [open appearance, change the look]
            has:
              - choice: Theme
                options: {Light: [], Dark: [the white background hurts my eyes], System: [match my phone's colours]}
                wants: ["use the {v} theme", "switch the look to {v}"]
              - switch: Compact mode;Dense layout
                enable: [turn on compact mode, fit more on the screen]
                disable: [turn off compact mode, things look cramped]
              - switch: Animate GIFs;Animations
                enable: [animate GIFs, let pictures move]
                disable: [stop animating GIFs, moving pictures distract me]
          - page: Advanced
            screen: settings
            wants: [open advanced options, see the expert controls]
            has:
              - switch: Enter to send;Return sends
                enable: [send with Enter, the return key should post my text]
                disable: [turn off Enter to send, I keep posting half-written lines]
              - action: Reset cache;Clear cache
                wants: [reset the cache, free up some space]
      - form: Add workspace;Sign in to another team
        screen: sign_in
        submit: Sign in;Continue
        has:
          - field: Email;Work email
            values: [lee@example.com, t.novak@example.net]
          - field: Password
            values: [Maple-desk7, orbit55Lamp]
        wants: ["add a workspace as {Email} with {Password}", "get me into my other team using {Email} and {Password}"]
  - action: Mark all read;Clear unread
    icon: check
    at: bar
    wants: [mark everything read, get rid of all those badges]
