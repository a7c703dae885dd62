app: Recallo;Cardloft
screen: learning
has:
  - list: deck
    columns: [Name, Subject, Cards per day]
    rows: [[Irregular verbs, Languages, 20], [Bones of the hand, Anatomy, 8], [River capitals, Geography, 12], [Key signatures, Music, 5], [Amino acids, Chemistry, 10], [Road signs, Driving, 25]]
    wants: ["open {x}", "show the deck {x}"]
    search: ["find decks matching {v}", "do I have cards on {v}"]
    edit: {Name: ["rename the deck {x} to {v}", "call {x} {v} instead"], Subject: ["set the subject of {x} to {v}", "file {x} under {v}"], Cards per day: ["give {x} {v} cards per day", "I want to do {v} of {x} daily"]}
    screen: learning
    has:
      - switch: Suspended;Pause deck
        enable: ["suspend {x}", "I'm taking a break from {x}"]
        disable: ["unsuspend the deck {x}", "resume studying {x}"]
      - form: Add card;New card
        submit: Add;Save
        has:
          - field: Front;Question
            values: [scaphoid, to swim, glycine]
          - field: Back;Answer
            values: [wrist bone, "swam, swum", Gly]
        wants: ["add a card to {x} with front {Front} and back {Back}", "{x} should ask {Front} and expect {Back}"]
      - menu: overflow
        has:
          - action: Reset progress;Start over
            wants: ["reset my progress in {x}", "I want to learn {x} from scratch"]
          - action: Delete deck;Delete
            wants: ["delete the deck {x}", "the exam is over so get rid of {x}"]
            asks: All cards in this deck will be deleted.
            confirm: Delete;OK
  - form: New deck;Create deck
    icon: add
    at: floating
    adds: deck
    submit: Create;OK
    has:
      - field: Name;Deck name
        values: [Cloud types, Kitchen Italian, Knots]
      - field: Subject;Topic
        values: [Weather, Travel, Sailing]
      - field: Cards per day;Daily cards
        values: [6, 15, 30]
    wants: ["create a deck named {Name}", "start a {Subject} deck called {Name}", "I want to learn {Name} at {Cards per day} cards a day"]
  - menu: overflow
    has:
      - choice: Sort decks;Sort
        options: {Name: [put the decks in A to Z order], Cards due: [decks with most due go on top], Last studied: []}
        wants: ["sort decks by {v}", "order the list by {v}"]
      - action: Check database;Repair collection
        wants: [run a database check, my collection seems corrupted so fix it]
        says: No problems found
      - form: Import cards;Import
        submit: Import
        has:
          - field: File name;Source file
            values: [vocab_unit4.csv, pharma.tsv]
          - choice: Separator;Delimiter
            options: {Comma: [], Tab: [], Semicolon: []}
        wants: ["import cards from {File name}", "load {File name}, its columns are split by {Separator}"]
      - form: Export collection;Export
        submit: Export
        has:
          - field: File name
            values: [all_decks, term2-cards]
        wants: ["export the collection as {File name}", "save all my cards in a file called {File name}"]
      - page: Settings;Options
        screen: settings
        wants: [go to settings, adjust how the app works]
        has:
          - section: Scheduling
            has:
              - field: Maximum reviews;Review limit
                values: [80, 150, 300]
                wants: ["set maximum reviews to {v}", "never give me more than {v} reviews"]
              - field: Next day starts at;Day rollover
                values: ["03:00", "05:30"]
                wants: ["start the next day at {v}", "my study day should roll over at {v}"]
              - choice: New card position;New cards
                options: {Before reviews: [show unseen cards first], After reviews: [leave unseen cards until last], Mixed in: []}
                wants: ["put new cards {v}", "fresh material should come {v}"]
              - switch: Shuffle cards;Random order
                enable: [shuffle my cards, the sequence should be unpredictable]
                disable: [stop shuffling, ask the cards in their fixed order]
          - section: Reviewing;Study screen
            has:
              - switch: Type the answer;Typed answers
                enable: [enable typing answers, make me spell out each answer]
                disable: [turn off typed answers, I don't want to key in answers]
              - switch: Show timer;Answer timer
                enable: [display the timer, let me see how long I take on a card]
                disable: [hide the timer, take the ticking clock off the cards]
              - switch: Read aloud;Text to speech
                enable: [read cards aloud, I want to hear the words spoken]
                disable: [disable speech, the cards should stop talking]
              - choice: Answer buttons;Grading
                options: {Two: [grade with just right or wrong], Three: [], Four: []}
                wants: ["use {v} answer buttons", "give me {v} grades to pick from"]
              - switch: Shake to undo
                enable: [undo by shaking, a shake should take back my last answer]
                disable: [turn off shake to undo, ignore it when the phone gets jolted]
          - section: Motivation;Reminders
            has:
              - switch: Show streak
                enable: [show my streak, count the days I study in a row]
                disable: [hide the streak, don't show consecutive days]
              - field: Reminder time;Remind me at
                values: ["07:45", "19:00", "21:15"]
                wants: ["set the reminder to {v}", "nudge me to study at {v}"]
              - switch: Due count on icon;Icon badge
                enable: [enable the icon badge, put the number due on the app icon]
                disable: [remove the badge, no number on the app icon]
      - page: About
        screen: about
        wants: [open About, show information on the app]
        has:
          - page: Contributors;Credits
            screen: people
            wants: [view the contributors, who helped build this]
            has:
              - fact: Lead developer
                values: [Ines Barrow, Kofi Madsen]
                wants: [look up the lead developer, who is the main programmer]
                questions: ["Who is the lead developer?"]
