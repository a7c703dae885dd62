app: Sipwell;Gulp Count
screen: health
has:
  - form: Add drink;Log a drink
    icon: add
    at: floating
    adds: drink
    submit: Add;Log
    says: Drink logged
    has:
      - field: Drink;Beverage
        values: [Coconut water, Rooibos, Lemonade]
      - field: Amount (ml);Millilitres
        values: [180, 330, 600]
      - field: Time
        values: ["10:20", "16:45"]
    wants: ["log {Amount (ml)} ml of {Drink}", "I had {Drink} at {Time}", "add {Drink}, {Amount (ml)} ml at {Time}"]
  - list: drink
    columns: [Drink, Amount, Time]
    rows: [[Tap water, 300, "07:05"], [Flat white, 160, "08:30"], [Mint tea, 250, "11:00"], [Sparkling water, 500, "12:40"], [Apple juice, 200, "15:10"], [Gym bottle, 750, "18:25"]]
    wants: ["open {x}", "show the drink {x}"]
    search: ["did I log any {v}", "search drinks for {v}"]
    edit: {Drink: ["rename {x} to {v}", "that was {v}, not {x}"], Amount: ["set the amount of {x} to {v}", "I drank {v} ml of the {x}"], Time: ["change the time of {x} to {v}", "I had the {x} at {v}"]}
    screen: details
    has:
      - switch: Quick-add shortcut;Favourite
        enable: ["give {x} a quick-add shortcut", "make {x} a favourite"]
        disable: ["remove the shortcut for {x}", "{x} is no longer a favourite"]
      - action: Log again;Repeat
        wants: ["log {x} again", "I just had another {x}"]
      - action: Delete;Remove
        wants: ["remove the drink {x}", "I never drank the {x}"]
        asks: Remove this drink from today?
        confirm: Remove;Yes
  - menu: overflow
    has:
      - action: Pause reminders today;Mute for today
        wants: [pause today's reminders, leave me alone until tomorrow]
        says: Reminders resume tomorrow
      - choice: Sort drinks;Sort
        options: {Time: [list drinks in the order I had them], Amount: [rank my drinks by size], Name: []}
        wants: ["sort drinks by {v}", "order today's log by {v}"]
      - action: Reset today;Clear today
        wants: [reset today's intake, start the day from zero]
        asks: Clear everything logged today?
        confirm: Clear;Reset
      - form: Export history;Save history
        submit: Export;Save
        has:
          - field: File name
            values: [hydration_july, intake.csv, water-diary]
        wants: ["export my history as {File name}", "put my past intake in a file named {File name}"]
      - page: Settings;Options
        screen: settings
        wants: [show the settings, personalise the app]
        has:
          - section: Goal;Daily target
            has:
              - field: Daily goal (ml);Target intake
                values: [1800, 2400, 3000]
                wants: ["set the daily goal to {v}", "I should drink {v} ml a day"]
              - field: Body weight;Weight
                values: [58, 72.5, 91]
                wants: ["update my weight to {v}", "the scales say {v} kg now"]
              - choice: Activity level
                options: {Sedentary: [I sit at a desk and don't exercise], Moderate: [], Athlete: [I train hard every day]}
                wants: ["set my activity level to {v}", "class me as {v}"]
              - switch: Adjust for hot weather
                enable: [adjust for hot weather, raise my target during a heatwave]
                disable: [no weather adjustment, same target whatever the temperature]
              - switch: Count caffeinated drinks
                enable: [count caffeinated drinks, coffee should add to my total]
                disable: [stop counting caffeine drinks, leave coffee out of my total]
          - section: Reminders;Alerts
            has:
              - choice: Remind every;Interval
                options: {30 minutes: [remind me twice an hour], 1 hour: [hourly reminders please], 90 minutes: [], 2 hours: []}
                wants: ["remind me every {v}", "leave {v} between nudges"]
              - field: First reminder;Start at
                values: ["06:30", "09:00"]
                wants: ["first reminder at {v}", "no nudges before {v}"]
              - field: Last reminder;End at
                values: ["20:00", "22:30"]
                wants: ["set the last reminder to {v}", "no nudges after {v}"]
              - switch: Stop when goal is reached
                enable: [stop reminding at the goal, go quiet once I've had enough]
                disable: [don't stop at the goal, keep nudging even after I hit my target]
              - switch: Remind on weekends;Weekends
                enable: [enable weekend reminders, nudge me on Saturday and Sunday too]
                disable: [no weekend reminders, remind me on weekdays only]
          - section: Display
            has:
              - switch: Progress in status bar;Ongoing notification
                enable: [show progress in the status bar, keep my intake in a permanent notification]
                disable: [hide status bar progress, get rid of the permanent notification]
              - switch: Celebration animation;Confetti
                enable: [enable the celebration, throw confetti when I reach my target]
                disable: [turn off the celebration, no confetti please]
      - page: About
        screen: about
        wants: [go to About, learn about this app]
        has:
          - page: Contact us;Support
            screen: help
            wants: [open the contact page, how do I reach the developers]
            has:
              - fact: Support email
                values: [sip@example.com, care@example.org]
                wants: [find the support email, which address do I write to for help]
                questions: ["What is the support email address?"]
