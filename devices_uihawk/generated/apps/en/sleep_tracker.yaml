app: Drowse;Nightledger
screen: health
has:
  - fact: Weekly average;Average sleep
    values: [7 h 05 min, 6 h 22 min]
    wants: [check my weekly average, how long do I usually sleep]
    questions: ["What is my average sleep this week?"]
  - list: sleep entry
    columns: [Label, Bedtime, Woke up]
    rows: [[Monday night, "23:10", "06:45"], [After the concert, "01:30", "09:00"], [Sunday nap, "14:20", "15:05"], [Night train, "22:40", "05:50"], [Friday night, "00:15", "08:30"], [Cabin weekend, "21:55", "07:10"]]
    wants: ["open the entry {x}", "see how I slept for {x}"]
    search: ["search my nights for {v}", "find entries with {v}"]
    edit: {Label: ["rename {x} to {v}", "relabel the entry {x} as {v}"], Bedtime: ["set the bedtime of {x} to {v}", "for {x} I turned in at {v}"], Woke up: ["change the wake time of {x} to {v}", "{x} really ended at {v}"]}
    screen: health
    has:
      - switch: Include in statistics;Count in averages
        enable: ["include {x} in the statistics", "{x} should count towards my average"]
        disable: ["exclude {x} from statistics", "don't let {x} skew my average"]
      - action: Delete;Discard
        icon: delete
        at: bar
        wants: ["delete the entry {x}", "erase {x}"]
        asks: Delete this sleep record?
        confirm: Delete
  - form: Log sleep;Add sleep
    icon: add
    at: floating
    adds: sleep entry
    submit: Save;Log
    has:
      - field: Label;Name
        values: [Hotel night, Sofa nap, Before the race]
      - field: Bedtime;Fell asleep
        values: ["22:25", "23:50"]
      - field: Woke up;Wake time
        values: ["06:05", "07:35"]
    wants: ["log {Label} from {Bedtime} to {Woke up}", "I slept from {Bedtime} until {Woke up}", "add the entry {Label} with bedtime {Bedtime}"]
  - menu: overflow
    has:
      - choice: Show;Filter
        options: {Everything: [list both naps and nights], Nights: [leave the naps out], Naps: [just my daytime dozes]}
        wants: ["show {v}", "filter the log to {v}"]
      - choice: Order;Sort
        options: {Newest first: [latest sleep on top], Oldest first: [], Longest first: [biggest sleeps at the top]}
        wants: ["sort by {v}", "list entries {v}"]
      - form: Export report;Create report
        submit: Create;Export
        has:
          - field: File name
            values: [sleep_for_clinic, nights-april]
          - choice: Range
            options: {7 days: [], 30 days: [], 90 days: []}
        wants: ["export a report named {File name}", "my doctor wants the last {Range} in a file called {File name}"]
      - form: Import data
        submit: Import
        has:
          - field: File name;Data file
            values: [wristband.json, sleep_old.csv]
        wants: ["import data from {File name}", "my earlier nights are in {File name}, load them"]
      - page: Settings
        screen: settings
        wants: [open the settings, change the tracker's options]
        has:
          - section: Goals;Schedule
            has:
              - field: Sleep goal (hours);Target hours
                values: [7, 7.5, 9]
                wants: ["set my sleep goal to {v} hours", "I aim for {v} hours a night"]
              - field: Bedtime reminder
                values: ["21:30", "22:45"]
                wants: ["move the bedtime reminder to {v}", "tell me to go to bed at {v}"]
              - switch: Show sleep debt;Sleep deficit
                enable: [display my sleep debt, show how many hours I'm behind]
                disable: [hide sleep debt, don't tell me how much sleep I owe]
          - section: Tracking;Sensors
            has:
              - choice: Movement sensor;Track with
                options: {Accelerometer: [], Microphone: [detect my movement by sound], Watch: [use the wearable on my wrist]}
                wants: ["track with the {v}", "movement should be sensed by the {v}"]
              - switch: Record snoring;Snore detection
                enable: [detect snoring, I want to find out if I snore]
                disable: [stop recording snores, don't listen for my snoring]
              - switch: Start automatically;Auto-detect sleep
                enable: [start tracking automatically, notice by itself when I fall asleep]
                disable: [turn off automatic start, I'll begin tracking by hand]
              - switch: Do not disturb while tracking;Silence phone
                enable: [enable do not disturb while tracking, no calls should ring while I sleep]
                disable: [disable do not disturb, let calls ring at night]
              - field: Stop below battery %;Battery cutoff
                values: [10, 15, 25]
                wants: ["set the battery cutoff to {v}", "quit tracking when charge drops under {v} percent"]
          - section: Waking;Alarm
            has:
              - switch: Smart wake-up;Smart alarm
                detail: Ring during light sleep
                enable: [turn on smart waking, wake me when I'm sleeping lightly]
                disable: [switch smart waking off, ring at the exact time regardless of sleep phase]
              - choice: Alarm sound;Wake-up tone
                options: {Birdsong: [], Harp: [], Waves: [wake me with the sound of the sea]}
                wants: ["use {v} as the alarm", "I'd like to wake to {v}"]
              - switch: Gradual volume;Fade in
                enable: [fade the alarm in, the alarm should start soft and get louder]
                disable: [disable gradual volume, ring at full loudness straight away]
              - switch: Morning rating;Ask how I slept
                enable: [enable the morning rating, let me score each night on waking]
                disable: [turn off morning ratings, stop asking how I slept]
      - page: About
        screen: about
        wants: [view About, who is behind this tracker]
        has:
          - page: Medical disclaimer;Health notice
            screen: terms
            wants: [read the disclaimer, see the legal note on health advice]
            has:
              - fact: Reviewed by
                values: [Dr Alma Reiss, Dr Tunde Hale]
                wants: [see who reviewed the disclaimer, which doctor checked the health notice]
                questions: ["Who reviewed the medical disclaimer?"]
