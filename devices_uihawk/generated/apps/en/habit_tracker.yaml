app: Everyday Oak;Streaklet
screen: tasks
has:
  - tab: Today;Habits
    screen: tasks
    icon: checklist
    wants: [show today's habits, what should I keep up today]
    has:
      - form: New habit;Add habit
        screen: form
        icon: add
        at: floating
        adds: habit
        submit: Save;Create
        has:
          - field: Name
            values: [Floss, Practise piano, Cold shower]
          - choice: Frequency;Repeat
            options: {Daily: [], Weekdays: [], Weekly: []}
          - field: Reminder;Remind at
            values: ["07:15", "21:30"]
        wants: ["add the habit {Name}", "I want to {Name} {Frequency}", "track {Name} and nudge me at {Reminder}"]
      - list: habit
        columns: [Name, Goal, Streak]
        rows: [[Drink water, 2.5 litres, 12 days], [Meditate, 10 minutes, 4 days], [Walk, 8000 steps, 31 days], [Read, 20 pages, 7 days], [Stretch, 5 minutes, 2 days]]
        wants: ["open {x}", "how am I doing with {x}"]
        edit: {Goal: ["set the goal of {x} to {v}", "I'm aiming for {v} on {x}"], Name: ["rename {x} to {v}"]}
        each:
          - switch: Done;Check in
            enable: ["check off {x}", "I managed {x} today"]
            disable: ["uncheck {x}", "I didn't actually do {x}"]
        screen: details
        has:
          - fact: Best streak;Record
            values: [46 days, 19 days]
            wants: ["check my best streak for {x}", "see my longest run of {x}"]
            questions: ["What is my record for {x}?"]
          - form: Log;Add entry
            icon: edit
            submit: Save
            has:
              - field: Amount
                values: ["1.5", "15"]
              - field: Date
                values: [Yesterday, 3 June]
            wants: ["log {Amount} for {x}", "I did {Amount} of {x} on {Date}"]
          - action: Skip today;Rest day
            wants: ["skip {x} today", "I'm ill, excuse me from {x}"]
          - menu: overflow
            has:
              - choice: Time of day
                options: {Morning: [], Afternoon: [], Evening: []}
                wants: ["move {x} to the {v}", "{x} suits me better in the {v}"]
              - action: Archive
                wants: ["archive {x}", "shelve {x} but keep its record"]
              - action: Reset progress;Start over
                wants: ["reset {x}", "give me a clean slate on {x}"]
                asks: Erase all check-ins?
                confirm: Reset
  - tab: Progress;Stats
    screen: reports
    icon: chart
    wants: [show my progress, am I sticking to things]
    has:
      - choice: Period;Range
        options: {Week: [], Month: [], Year: []}
        wants: ["show stats by {v}", "how did I do over the {v}"]
      - fact: Completion rate;Success rate
        values: [82%, 64.5%]
        wants: [check my completion rate, see how consistent I am]
        questions: ["What is my completion rate?"]
      - action: Share
        icon: share
        at: bar
        wants: [share my progress, I want to show off my results]
  - tab: Challenges;Discover
    screen: fitness
    icon: trophy
    wants: [browse challenges, I need something to push me]
    has:
      - list: challenge
        columns: [Name, Length]
        rows: [[No sugar, 14 days], [Early riser, 21 days], [Daily sketch, 30 days], [Plank a day, 28 days], [Screen-free nights, 7 days]]
        wants: ["show the {x} challenge", "what does {x} involve"]
        has:
          - action: Join;Start
            wants: ["join {x}", "count me in for {x}"]
          - form: Invite;Invite a friend
            submit: Send
            has:
              - field: Email
                values: [tess@post.example, ali@mail.example]
            wants: ["invite {Email} to {x}", "I want {Email} to do {x} with me"]
  - page: Settings;Preferences
    screen: settings
    icon: settings
    at: bar
    wants: [open habit settings, adjust the app]
    has:
      - switch: Vacation mode;Pause all
        enable: [turn on vacation mode, protect my streaks while I'm away]
        disable: [turn off vacation mode, I'm back from my trip]
      - choice: Day ends at;Day rollover
        options: {Midnight: [], 2 am: [], 4 am: []}
        wants: ["end my day at {v}", "check-ins before {v} count for the day before"]
      - switch: Hide completed
        enable: [hide completed habits, show only what's still to do]
        disable: [show completed habits, keep finished ones in view]
      - page: Reminders;Notifications
        screen: notifications
        wants: [open reminders, change how I get nudged]
        has:
          - switch: Streak at risk;Streak warnings
            enable: [turn on streak warnings, tell me before I break a run]
            disable: [turn off streak warnings, the last-minute alerts stress me]
          - switch: Weekly report
            enable: [send a weekly report, sum things up each Sunday]
            disable: [stop the weekly report, no Sunday recap]
          - field: Motto;Reminder text
            values: [Small steps still count., "Come on, two minutes!"]
            wants: ["set my motto to {v}", "my nudges should say {v}"]
      - page: Data;Backup
        screen: storage
        wants: [open data options, keep my records safe]
        has:
          - action: Export CSV;Export
            wants: [export to CSV, I want my check-ins in a spreadsheet]
          - switch: Health sync;Import steps
            enable: [turn on health sync, fill in my walking automatically]
            disable: [turn off health sync, I'll enter my walking myself]
          - action: Restore backup;Import
            wants: [restore my backup, bring over my records from the old phone]
