app: Pennywhistle;Tallyjar
screen: bank
has:
  - fact: Left to spend;Remaining
    values: [$412.30, $88.15]
    wants: [check what is left to spend, see if I can afford a treat]
    questions: ["How much is left this month?"]
  - form: Add expense;New entry
    icon: add
    at: floating
    adds: expense
    submit: Save;Add
    has:
      - field: Payee;Description
        values: [Bakery, Car wash, Vet]
      - field: Amount
        values: ["6.80", "14.00", "129.95"]
      - choice: Category
        options: {Food: [], Transport: [], Home: [], Fun: []}
    wants: ["add an expense of {Amount} for {Payee}", "I spent {Amount} at the {Payee}, count it as {Category}"]
  - list: expense
    columns: [Payee, Amount, Category, Date]
    rows: [[Supermarket, "54.12", Food, 9 May], [Petrol, "61.00", Transport, 8 May], [Bowling, "22.50", Fun, 6 May], [Hardware store, "17.35", Home, 4 May], [Coffee cart, "3.90", Food, 3 May]]
    wants: ["open the {x} expense", "what did {x} cost"]
    search: ["search expenses for {v}", "did I spend anything on {v}"]
    edit: {Amount: ["change the {x} amount to {v}", "{x} actually cost {v}"], Category: ["move {x} to {v}", "{x} belongs under {v}"]}
    screen: details
    has:
      - switch: Recurring;Repeat monthly
        enable: ["make {x} recurring", "I pay {x} every month"]
        disable: ["stop repeating {x}", "{x} was a one-off"]
      - action: Delete;Remove
        icon: delete
        at: bar
        wants: ["delete the {x} expense", "I entered {x} by mistake"]
        asks: Delete this entry?
        confirm: Yes;OK
  - menu: drawer
    has:
      - page: Budgets;Envelopes
        screen: records
        icon: wallet
        wants: [show my budgets, see my spending caps]
        has:
          - list: budget
            columns: [Name, Limit]
            rows: [[Groceries, "400"], [Eating out, "120"], [Clothes, "75"], [Gifts, "50"], [Utilities, "210"]]
            wants: ["open the {x} budget", "how am I doing on {x}"]
            edit: {Limit: ["set the {x} limit to {v}", "allow myself {v} for {x}"]}
            screen: details
            has:
              - switch: Roll over;Carry over
                enable: ["roll over {x}", "keep unspent {x} money for next month"]
                disable: ["don't roll over {x}", "{x} should start fresh each month"]
      - page: Goals;Savings
        screen: records
        icon: trophy
        wants: [show my goals, what am I putting money aside for]
        has:
          - form: New goal;Add goal
            icon: add
            at: bar
            adds: goal
            submit: Create;Save
            has:
              - field: Name
                values: [Piano, New roof]
              - field: Target
                values: ["1800", "6500"]
            wants: ["create a goal {Name} of {Target}", "I want to put {Target} aside for {Name}"]
          - list: goal
            columns: [Name, Target]
            rows: [[Holiday, "2200"], [Laptop, "1100"], [Rainy day, "5000"], [Wedding, "9000"], [Bike, "650"]]
            each:
              - action: Complete;Mark reached
                wants: ["complete the {x} goal", "I've saved enough for {x}"]
      - page: Reports;Insights
        screen: reports
        icon: chart
        wants: [open reports, where does my money go]
        has:
          - choice: Period;Range
            options: {Week: [], Month: [], Year: [show the last twelve months]}
            wants: ["report by {v}", "chart my spending over a {v}"]
          - fact: Daily average
            values: [$31.40, $47.85]
            wants: [check my daily average, see what a typical day costs]
            questions: ["What do I spend per day on average?"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, adjust the app]
        has:
          - section: General
            has:
              - field: Month starts on;Start day
                values: ["15", "25"]
                wants: ["start the month on day {v}", "I get paid on day {v}, count from there"]
              - choice: Currency
                options: {USD: [], EUR: [I've moved to the eurozone], AUD: []}
                wants: ["set the currency to {v}", "my money is in {v}"]
              - switch: Show cents;Decimals
                enable: [show cents, I want exact amounts]
                disable: [hide cents, whole numbers are enough]
          - page: Reminders;Alerts
            screen: notifications
            wants: [open reminders, choose my nudges]
            has:
              - switch: Overspend warning;Limit alerts
                enable: [warn me about overspending, tell me when I pass a cap]
                disable: [turn off overspend warnings, stop scolding me]
              - switch: Daily prompt;Evening reminder
                enable: [turn on the daily prompt, I keep forgetting to log purchases]
                disable: [turn off the daily prompt, I remember to log things myself]
          - page: Data;Backup and export
            screen: storage
            wants: [open data options, manage my stored records]
            has:
              - action: Export CSV;Export
                wants: [export a CSV, I want my figures in a spreadsheet]
              - switch: Auto backup;Cloud backup
                enable: [turn on auto backup, keep a safe copy online]
                disable: [turn off auto backup, my figures should stay on this phone]
              - action: Erase all;Reset data
                wants: [erase all data, I want to start from scratch]
                asks: Everything will be lost.
                confirm: Erase
  - action: Hide amounts;Privacy mode
    icon: eye_off
    at: bar
    wants: [hide the amounts, someone is looking over my shoulder]
