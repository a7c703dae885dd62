app: Roundtable;Convena
screen: calls
has:
  - form: Join;Join a meeting
    screen: calls
    icon: video
    submit: Join now;Connect
    has:
      - field: Meeting ID;Meeting code
        values: [482 119 306, 750 264 881]
      - field: Passcode
        values: [maple42, "903817"]
      - switch: Camera off;Join without video
    wants: ["join meeting {Meeting ID}", "get me into call {Meeting ID}, the passcode is {Passcode}"]
  - form: Schedule;Plan a meeting
    screen: calendar
    icon: add_event
    adds: meeting
    submit: Save;Create
    says: Meeting scheduled
    has:
      - field: Topic;Title
        values: [Hiring debrief, Launch rehearsal, Vendor intro]
      - field: Starts;Start time
        values: ["10:45", "15:15"]
      - choice: Length;Duration
        options: {15 min: [], 30 min: [], 60 min: []}
    wants: ["schedule {Topic} at {Starts}", "set up a {Length} call named {Topic}", "we need {Length} for {Topic}, beginning at {Starts}"]
  - list: meeting
    columns: [Topic, Starts, Host]
    rows: [[Design critique, "09:30", Yara Nassar], [Sales forecast, "11:00", Owen Pryce], [Onboarding, "13:30", Lucia Marin], [Board prep, "14:00", Dev Kapoor], [Retrospective, "16:30", Hanne Berg]]
    wants: ["open the meeting {x}", "who is coming to {x}"]
    search: ["search meetings for {v}", "is there a call matching {v}"]
    edit: {Topic: ["rename {x} to {v}", "retitle {x} as {v}"], Starts: ["move {x} to {v}", "{x} should begin at {v}"], Host: ["make {v} the host of {x}", "{v} is running {x} now"]}
    screen: details
    has:
      - form: Invite;Add participants
        screen: form
        icon: add_person
        submit: Send invitation;Send
        has:
          - field: Email
            values: [r.amato@example.com, finance@example.org]
        wants: ["invite {Email} to {x}", "{Email} should attend {x} too"]
      - switch: Waiting room;Lobby
        enable: ["enable the waiting room for {x}", "guests of {x} should wait until admitted"]
        disable: ["disable the lobby for {x}", "let people straight into {x}"]
      - switch: Record automatically;Auto-record
        enable: ["record {x} automatically", "we'll want a replay of {x}"]
        disable: ["turn off auto-record for {x}", "{x} must not be taped"]
      - action: Copy link;Copy invite link
        icon: link
        at: bar
        wants: ["copy the link to {x}", "put the address of {x} on my clipboard"]
      - action: Delete meeting;Cancel meeting
        wants: ["delete the meeting {x}", "{x} is called off"]
        asks: Participants will be notified.
        confirm: Delete;Yes
  - menu: overflow
    has:
      - page: Recordings;Replays
        screen: video
        wants: [open recordings, rewatch past calls]
        has:
          - fact: Storage used;Cloud storage
            values: [3.8 GB, 920 MB]
            wants: [check the storage used, see how much room recordings take]
            questions: ["How much space do my recordings use?"]
          - choice: Keep for;Retention
            options: {30 days: [], 1 year: [], Forever: [never delete my recordings]}
            wants: ["set recording retention to {v}", "hold on to replays for {v}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open settings, configure my calls]
        has:
          - field: Display name;Your name
            values: [Noor (Legal), Ben Castellan]
            wants: ["change my display name to {v}", "others should see me as {v}"]
          - page: Audio;Sound
            screen: sound
            icon: microphone
            wants: [open audio settings, adjust my microphone options]
            has:
              - switch: Mute on join;Join muted
                enable: [mute me on joining, nobody should hear me when I first come in]
                disable: [turn off mute on join, enter calls with my mic live]
              - choice: Noise suppression;Noise removal
                options: {"Off": [leave my sound unfiltered], Low: [], High: [block as much background noise as possible]}
                wants: ["set noise suppression to {v}", "noise filtering should be {v}"]
          - page: Video;Camera
            screen: settings
            icon: camera
            wants: [open video settings, change how I look on calls]
            has:
              - choice: Background;Virtual background
                options: {None: [show my real room], Blur: [make the room behind me fuzzy], Office: [], Beach: [put me by the sea]}
                wants: ["set my background to {v}", "use {v} as my backdrop"]
              - switch: Mirror my video;Mirror
                enable: [mirror my video, flip my picture left to right]
                disable: [stop mirroring my video, my picture shouldn't be flipped]
          - switch: Live captions;Subtitles
            enable: [turn on live captions, write out what people say]
            disable: [hide captions, I don't need speech shown as text]
      - form: Send feedback;Report a problem
        screen: form
        submit: Submit
        has:
          - field: Description
            values: [Screen sharing freezes., "There is an echo, even with headphones."]
        wants: ["send the feedback {Description}", "let the developers know: {Description}"]
