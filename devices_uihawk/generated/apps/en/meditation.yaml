app: Stillwater;Quiet Hour
screen: health
has:
  - tab: Today;Home
    screen: health
    icon: sun
    wants: [go to today, see today's practice]
    has:
      - fact: Streak;Days in a row
        values: [12 days, 47 days]
        wants: [check my streak, see how long I've kept it up]
        questions: ["How many days in a row have I meditated?"]
      - action: Play daily session;Start today's meditation
        icon: play
        wants: [play the daily session, begin today's meditation]
      - form: Mood check-in;How are you feeling
        screen: form
        icon: emoji
        submit: Save;Check in
        has:
          - choice: Mood
            options: {Calm: [], Anxious: [], Tired: [], Grateful: []}
          - field: Note;Reflection
            values: [Slept badly again., "Long walk, clear head."]
        wants: ["check in as {Mood}", "record that I feel {Mood}, with the note {Note}"]
      - form: Join a live class;Book live session
        screen: booking
        icon: live
        submit: Reserve;Book my place
        has:
          - choice: Class
            options: {Yoga nidra: [], Breathwork: [], Loving kindness: []}
          - choice: Day
            options: {Monday: [], Wednesday: [], Sunday: []}
        wants: ["book the live {Class} class on {Day}", "save me a place in {Class}"]
  - tab: Timers;Unguided
    screen: clock
    icon: hourglass
    wants: [open my timers, see my presets for sitting without a guide]
    has:
      - form: New timer;Add preset
        screen: form
        icon: add
        at: floating
        adds: timer
        submit: Create;Save
        has:
          - field: Name
            values: [Train ride, Before exams]
          - field: Minutes;Length
            values: ["8", "35"]
          - choice: Bell
            options: {Gong: [], Chime: [], Singing bowl: []}
        wants: ["create a timer {Name} of {Minutes} minutes", "I want a preset called {Name} that ends with a {Bell}"]
      - list: timer
        columns: [Name, Minutes, Bell]
        rows: [[Dawn sit, "20", Gong], [Lunch pause, "5", Chime], [Body scan, "30", Singing bowl], [Walking, "15", Wood block], [Wind down, "10", Chime], [Long retreat, "60", Gong]]
        wants: ["open the timer {x}", "show how {x} is set up"]
        search: ["search timers for {v}", "find my preset {v}"]
        edit: {Name: ["rename {x} to {v}", "call the timer {x} {v}"], Minutes: ["set {x} to {v} minutes", "{x} should last {v} minutes"], Bell: ["change the bell of {x} to {v}", "end {x} with a {v}"]}
        screen: details
        has:
          - switch: Halfway bell;Interval bell
            enable: ["add a halfway bell to {x}", "signal the midpoint of {x}"]
            disable: ["turn off the halfway bell in {x}", "no ringing in the middle of {x}"]
          - action: Delete;Delete timer
            icon: delete
            at: bar
            wants: ["delete the timer {x}", "I never use {x}, bin it"]
            asks: Delete this timer?
            confirm: Delete;Yes
  - tab: Sleep;Bedtime
    screen: music
    icon: moon
    wants: [open sleep, find something to drift off to]
    has:
      - choice: Soundscape;Sleep sound
        options: {Rain: [], Ocean: [I want to fall asleep to waves], Campfire: [play crackling logs at night], Forest: []}
        wants: ["set the soundscape to {v}", "drift off to {v}"]
      - choice: Stop after;Sleep timer
        options: {20 minutes: [], 45 minutes: [], Never: [keep the sound going all night]}
        wants: ["set the sleep timer to {v}", "sleep sound cut-off should be {v}"]
      - switch: Fade out
        enable: [enable fade out, let the sound die away gently]
        disable: [disable fade out, keep the volume steady until the end]
  - tab: Profile;Me
    screen: profile
    icon: profile
    wants: [open my profile, see my account]
    has:
      - form: Send a guest pass;Gift a week
        screen: share
        icon: gift
        submit: Send
        has:
          - field: Email;Friend's email
            values: [oskar@example.net, lin.adair@example.com]
        wants: ["send a guest pass to {Email}", "let {Email} try the app for free"]
      - page: Settings
        screen: settings
        icon: settings
        wants: [open settings, change the app's options]
        has:
          - choice: Guide voice;Narrator
            options: {Anika: [], Rowan: [], Emeka: []}
            wants: ["set the guide voice to {v}", "I'd like {v} to talk me through sessions"]
          - switch: Silence notifications;Do not disturb
            detail: During sessions
            enable: [silence notifications during sessions, nothing should interrupt me while I sit]
            disable: [turn off do not disturb, let calls through while I meditate]
          - page: Reminders
            screen: notifications
            wants: [open reminders, change when I'm prompted to practise]
            has:
              - field: Reminder time;Remind me at
                values: ["06:50", "21:30"]
                wants: ["set the reminder time to {v}", "prompt me to meditate at {v}"]
              - switch: Include weekends;Weekends
                enable: [include weekends in reminders, prompt me on Saturday and Sunday too]
                disable: [no reminders at weekends, only prompt me on working days]
          - action: Reset progress;Clear statistics
            wants: [reset my progress, start my stats again from zero]
            asks: Your streak and totals will be erased.
            confirm: Reset;OK
