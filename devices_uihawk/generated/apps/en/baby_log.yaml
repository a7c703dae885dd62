app: Wee Days;Cradlebook
screen: health
has:
  - menu: drawer
    has:
      - page: Growth;Measurements
        screen: reports
        icon: trend
        wants: [open growth, see how big the baby is getting]
        has:
          - fact: Weight percentile;Percentile
            values: [62nd, 35th]
            wants: [check the weight percentile, see how her weight compares with other babies]
            questions: ["Which weight percentile is the baby in?"]
          - form: Add measurement;New measurement
            screen: form
            submit: Save
            has:
              - field: Weight
                values: ["6.85", "8.2"]
              - field: Length;Height
                values: ["64", "70.5"]
            wants: ["add a measurement with weight {Weight} and length {Length}", "she weighed in at {Weight} today"]
      - page: First foods;Solids
        screen: food
        icon: food
        wants: [open first foods, what has the baby tasted so far]
        has:
          - form: Add food;New food
            screen: form
            icon: add
            at: bar
            adds: food
            submit: Add;Done
            has:
              - field: Food
                values: [Mango, Lentils, Parsnip]
              - choice: Reaction
                options: {Loved it: [], Unsure: [], Refused: []}
            wants: ["add the food {Food}", "she tried {Food} today, put it down as {Reaction}"]
          - list: food
            columns: [Food, First tried, Reaction]
            rows: [[Avocado, 3 March, Loved it], [Broccoli, 7 March, Refused], [Egg, 15 March, Rash], [Porridge, 18 March, Loved it], [Yoghurt, 26 March, Unsure], [Peanut butter, 2 April, Unsure]]
            wants: ["open the food {x}", "how did {x} go down"]
            search: ["search foods for {v}", "has she had {v} yet"]
            edit: {Food: ["rename {x} to {v}", "the {x} entry was really {v}"], First tried: ["change the date of {x} to {v}", "she first had {x} on {v}"], Reaction: ["set the reaction to {x} to {v}", "put {x} down as {v}"]}
            screen: details
            has:
              - switch: Possible allergy;Allergen
                enable: ["mark {x} as a possible allergy", "she may be allergic to {x}"]
                disable: ["clear the allergy flag on {x}", "the doctor says {x} is safe"]
              - action: Delete;Remove entry
                wants: ["delete the food {x}", "I logged {x} by mistake"]
                asks: Delete this entry?
                confirm: Delete;OK
      - page: Caregivers;Family sharing
        screen: people
        icon: people
        wants: [open caregivers, who else can see the log]
        has:
          - form: Invite caregiver;Add person
            screen: form
            submit: Send invite;Invite
            has:
              - field: Email
                values: [nana.ruth@example.com, sitter@example.net]
              - choice: Access;Role
                options: {Viewer: [], Editor: []}
            wants: ["invite {Email} as {Access}", "share the baby's log with {Email}"]
          - switch: Notify me of entries;Activity alerts
            enable: [notify me of caregivers' entries, tell me whenever the sitter logs something]
            disable: [turn off activity alerts, stop telling me what others log]
      - action: Export report;Create PDF
        icon: pdf
        wants: [export a report, I need a summary to take to the paediatrician]
      - page: Settings;Options
        screen: settings
        icon: settings
        wants: [open settings, adjust the tracker's options]
        has:
          - field: Baby's name;Child's name
            values: [Elsie, Noa, Marisol]
            wants: ["set the baby's name to {v}", "our daughter is called {v}"]
          - switch: Night mode;Dim screen
            enable: [turn on night mode, keep the screen dark for 3 am feeds]
            disable: [turn off night mode, go back to the bright screen]
          - page: Units
            screen: settings
            wants: [open units, change what things are measured in]
            has:
              - choice: Volume;Bottle unit
                options: {ml: [measure bottles in millilitres], oz: [measure bottles in ounces]}
                wants: ["set the volume unit to {v}", "our bottles are marked in {v}"]
              - choice: Temperature
                options: {Celsius: [], Fahrenheit: []}
                wants: ["show temperatures in {v}", "our thermometer reads {v}"]
  - fact: Last feed;Last fed
    values: [2 h 10 min ago, 35 min ago]
    wants: [check the last feed, see when the baby last ate]
    questions: ["How long ago was the last feed?"]
  - form: Bottle;Log bottle
    screen: form
    submit: Save;Log
    has:
      - field: Amount
        values: ["90", "150", "185"]
      - choice: Milk;Type
        options: {Formula: [], Breast milk: []}
    wants: ["log a bottle of {Amount}", "she just drank {Amount} of {Milk}"]
  - form: Nappy;Diaper
    screen: form
    submit: Save
    has:
      - choice: Contents;Kind
        options: {Wet: [], Dirty: [], Dry: []}
      - field: Time
        values: ["04:20", "13:55"]
    wants: ["log a {Contents} nappy", "I changed her at {Time} and it was {Contents}"]
  - action: Start sleep;Start nap timer
    icon: moon
    wants: [start the sleep timer, she has just dozed off]
    says: Timing sleep
  - choice: Feed reminder;Remind to feed
    options: {Every 2 hours: [], Every 3 hours: [], Every 4 hours: []}
    wants: ["set the feed reminder to {v}", "prompt me to feed her {v}"]
