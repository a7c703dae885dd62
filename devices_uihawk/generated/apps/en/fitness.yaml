app: Stridewell;Pacebook
screen: fitness
has:
  - tab: Today;Summary
    screen: fitness
    icon: home
    wants: [show today's summary, how active have I been]
    has:
      - fact: Steps
        values: ["7,412", "11,038"]
        wants: [check my steps, see how much I walked]
        questions: ["How many steps have I taken today?"]
      - action: Add water;Log a glass
        wants: [add a glass of water, I just had a drink]
        says: 250 ml added
      - form: Log weight;Weigh-in
        screen: health
        submit: Save
        has:
          - field: Weight
            values: ["72.4", "88.1"]
          - field: Date
            values: [4 March, 2027-01-10]
        wants: ["log my weight as {Weight}", "the scales said {Weight} on {Date}"]
  - tab: Workouts;Activities
    screen: fitness
    icon: fitness
    wants: [list my workouts, look back at my training]
    has:
      - form: Add workout;Manual entry
        icon: add
        at: floating
        adds: workout
        submit: Save;Done
        has:
          - field: Title;Name
            values: [Lunch loop, Canal tempo]
          - choice: Sport;Type
            options: {Run: [], Ride: [], Swim: [], Walk: []}
          - field: Distance
            values: ["5.2", "21.1"]
        wants: ["add a {Sport} called {Title} of {Distance} km", "I covered {Distance} km, record it as {Title}"]
      - list: workout
        columns: [Title, Sport, Distance]
        rows: [[Hill repeats, Run, "6.4"], [Coast road, Ride, "48.0"], [Pool drills, Swim, "1.5"], [Forest trail, Walk, "9.3"], [Park 5k, Run, "5.0"]]
        wants: ["open {x}", "how did {x} go"]
        edit: {Title: ["rename {x} to {v}", "{x} should be called {v}"], Distance: ["correct the distance of {x} to {v}", "{x} was really {v} km"]}
        screen: details
        has:
          - fact: Avg heart rate;Pulse
            values: [148 bpm, 121 bpm]
            wants: ["check my heart rate for {x}", "see how hard I worked in {x}"]
            questions: ["What was my average heart rate in {x}?"]
          - menu: overflow
            has:
              - action: Export GPX;Export route
                wants: ["export {x}", "I need the track of {x} as a file"]
              - action: Delete;Discard
                wants: ["delete {x}", "{x} was recorded by accident"]
                asks: Delete this workout?
                confirm: Yes;OK
  - tab: Challenges;Compete
    screen: fitness
    icon: trophy
    wants: [browse challenges, I need some motivation]
    has:
      - list: challenge
        columns: [Name, Ends]
        rows: [[100 km month, 31 May], [Daily plank, 14 June], [Stair climber, 20 June], [Bike to work, 30 June], [Sunrise streak, 7 July]]
        each:
          - switch: Joined;Take part
            enable: ["join {x}", "count me in for {x}"]
            disable: ["leave {x}", "{x} is too much for me"]
  - page: Settings;Preferences
    screen: settings
    icon: settings
    at: bar
    wants: [open settings, adjust the app]
    has:
      - field: Step goal;Daily target
        values: ["8000", "12000"]
        wants: ["set my step goal to {v}", "I'm aiming for {v} a day"]
      - choice: Units;Measurement
        options: {Metric: [use kilometres and kilos], Imperial: [I think in miles and pounds]}
        wants: ["switch to {v} units", "measure things in {v}"]
      - page: Recording;Tracking
        screen: settings
        wants: [open recording options, change how sessions are captured]
        has:
          - switch: Auto-pause
            detail: When you stop moving
            enable: [turn on auto-pause, don't count my waits at red lights]
            disable: [turn off auto-pause, keep the clock going when I stand still]
          - switch: Keep screen on;Stay awake
            enable: [keep the screen on, the display shouldn't sleep mid-run]
            disable: [let the screen turn off, the lit display drains my battery]
          - choice: Audio cues;Voice feedback
            options: {Never: [stop the voice interrupting my music], Every km: [], Every 5 min: []}
            wants: ["set audio cues to {v}", "announce my pace {v}"]
          - choice: GPS accuracy;Location mode
            options: {High: [trace my route as precisely as possible], Battery saver: [make my charge last on long hikes]}
            wants: ["set GPS to {v}", "use {v} positioning"]
      - page: Devices;Sensors
        screen: devices
        wants: [manage devices, see my connected gear]
        has:
          - action: Sync now;Sync watch
            wants: [sync my watch, pull in the latest from my wrist]
          - fact: Watch battery;Charge
            values: [64%, 18%]
            wants: [check the watch battery, see if my wearable needs charging]
            questions: ["How much battery does my watch have?"]
          - action: Unpair;Forget device
            wants: [unpair my watch, I sold my wearable]
            asks: Remove this device?
            confirm: Remove
      - page: Privacy;Visibility
        screen: privacy
        wants: [open privacy options, control who sees my training]
        has:
          - switch: Hide start and end;Privacy zone
            enable: [hide my start and end points, maps shouldn't reveal where I live]
            disable: [show start and end points, display my routes in full]
          - switch: Leaderboards;Rankings
            enable: [put me on leaderboards, I want to be compared with others]
            disable: [take me off leaderboards, I don't want to be compared]
      - switch: Move reminders;Inactivity alerts
        enable: [turn on move reminders, nudge me if I sit too long]
        disable: [turn off move reminders, quit telling me to stand up]
      - action: Log out;Sign out
        wants: [log out, get my account off this phone]
