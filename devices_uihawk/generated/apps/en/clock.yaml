app: Tickery;Early Bell
screen: clock
has:
  - menu: overflow
    has:
      - action: Night display;Screen saver
        wants: [start the night display, turn this into a bedside clock]
      - page: Settings;Preferences
        screen: settings
        wants: [open clock settings, adjust the app]
        has:
          - section: Clock;Display
            has:
              - choice: Style;Clock face
                options: {Analog: [I want a face with hands], Digital: [show the time as digits]}
                wants: ["use the {v} style", "make the face {v}"]
              - switch: 24-hour format;24-hour time
                enable: [use 24-hour time, get rid of am and pm]
                disable: [turn off 24-hour time, I prefer am and pm]
          - page: Alarms;Alarm options
            screen: sound
            wants: [open alarm options, change how I get woken]
            has:
              - choice: Snooze length;Snooze
                options: {5 minutes: [], 10 minutes: [], 20 minutes: []}
                wants: ["set snooze to {v}", "let me doze {v} more each time"]
              - switch: Gradual volume;Fade in
                enable: [fade alarms in, wake me gently]
                disable: [no gradual volume, ring at full blast at once]
              - choice: Volume buttons;Side keys
                options: {Snooze: [], Dismiss: [], Do nothing: []}
                wants: ["volume buttons should {v}", "make the side keys {v}"]
              - choice: Silence after;Auto-stop
                options: {1 minute: [], 15 minutes: [], Never: [keep ringing until I get up]}
                wants: ["silence alarms after {v}", "give up ringing after {v}"]
  - tab: Alarm;Alarms
    screen: clock
    icon: alarm
    wants: [show my alarms, when am I being woken]
    has:
      - form: Add alarm;New alarm
        icon: add
        at: floating
        adds: alarm
        submit: Save;OK
        has:
          - field: Label;Name
            values: [Airport, Bins out, Early shift]
          - field: Time
            values: ["05:45", "7:20 am"]
          - choice: Repeat;Days
            options: {Once: [], Weekdays: [], Weekends: []}
        wants: ["wake me at {Time}", "add an alarm {Label} for {Time}", "ring at {Time} on {Repeat}"]
      - list: alarm
        columns: [Label, Time]
        rows: [[Work, "06:50"], [Gym, "05:30"], [School run, "08:10"], [Tablets, "21:00"], [Lie-in, "09:30"]]
        wants: ["open the {x} alarm", "see how {x} is set"]
        edit: {Time: ["change {x} to {v}", "{x} should go off at {v}"]}
        each:
          - switch: Enabled;Active
            enable: ["turn on the {x} alarm", "I need {x} to ring"]
            disable: ["turn off the {x} alarm", "don't let {x} ring"]
        has:
          - choice: Sound;Tone
            options: {Birdsong: [], Beeps: [], Harp: []}
            wants: ["set the sound of {x} to {v}", "{x} should play {v}"]
          - action: Skip next;Skip once
            wants: ["skip the next {x}", "no {x} tomorrow, just this once"]
          - action: Delete
            icon: delete
            wants: ["delete the {x} alarm", "I'll never need {x} again"]
  - tab: World;World clock
    screen: clock
    icon: globe
    wants: [open the world clock, what time is it abroad]
    has:
      - form: Add city
        icon: add
        adds: city
        submit: Add
        has:
          - field: City;City name
            values: [Lima, Seoul, Accra]
        wants: ["add the city {City}", "I need to know the hour in {City}"]
      - list: city
        columns: [City, Offset]
        rows: [[Sydney, +10 h], [Mumbai, +5.5 h], [Denver, -7 h], [Oslo, +1 h], [Nairobi, +3 h]]
        each:
          - action: Remove
            icon: delete
            wants: ["remove {x}", "I don't follow the time in {x} any more"]
  - tab: Timer;Countdown
    screen: clock
    icon: clock
    wants: [open the timer, I need to count down]
    has:
      - form: New timer;Set timer
        submit: Start
        has:
          - field: Minutes;Length
            values: [3, 12, 45]
          - field: Name;Label
            values: [Eggs, Laundry]
        wants: ["start a {Minutes} minute timer", "tell me when {Name} has had {Minutes} minutes"]
      - switch: Vibrate;Timer vibration
        enable: [vibrate for timers, buzz when time is up]
        disable: [no timer vibration, don't buzz when time is up]
  - tab: Stopwatch
    screen: clock
    icon: history
    wants: [open the stopwatch, I want to time something]
    has:
      - action: Start
        icon: play
        wants: [start the stopwatch, begin timing me]
      - action: Lap;Split
        wants: [record a lap, note that I finished a circuit]
      - action: Reset
        wants: [reset the stopwatch, go back to zero]
      - fact: Best lap;Fastest
        values: ["1:12.40", "0:58.07"]
        wants: [check my best lap, see my quickest circuit]
        questions: ["What was my fastest lap?"]
      - action: Share laps;Send results
        icon: share
        wants: [share my laps, my coach wants these times]
      - switch: Keep screen on;Stay awake
        enable: [keep the screen on, don't let the display sleep while timing]
        disable: [stop keeping the screen on, the display may sleep while timing]
      - action: Stop;Pause
        wants: [stop the stopwatch, freeze the count]
