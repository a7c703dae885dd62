app: Shelfmark;Westbrook Libraries
screen: books
has:
  - choice: Format;Material
    options: {Print: [only paper copies], E-book: [], Audiobook: [I'd rather listen than read]}
    wants: ["filter by {v}", "I'm after {v} editions"]
  - switch: Available now;On shelf
    enable: [show only what is available now, I don't want to wait for a copy]
    disable: [turn off available now, include titles that are checked out]
  - list: book
    columns: [Title, Author, Year]
    rows: [[The Tin Orchard, Maud Ellery, "2018"], [Rivers of Ice, Per Solheim, "2009"], [Small Engines, Ray Tuck, "2015"], [A Quiet Coup, Nadia Karam, "2022"], [Bees at Home, Una Pryce, "2020"]]
    wants: ["open {x}", "tell me about {x}"]
    search: ["search the catalogue for {v}", "does the library have {v}"]
    screen: books
    has:
      - form: Place hold;Reserve
        submit: Confirm;Request
        has:
          - choice: Pickup;Branch
            options: {Central: [], Northside: [], Harbour: []}
          - field: Needed by;Expires
            values: [30 June, 2027-04-15]
        wants: ["place a hold on {x} at {Pickup}", "have {x} waiting at {Pickup} before {Needed by}"]
      - fact: Call number;Shelf
        values: [823.92 ELL, 638.1 PRY]
        wants: ["check the call number of {x}", "see where {x} stands"]
        questions: ["What is the call number of {x}?"]
      - switch: For later;Reading list
        enable: ["save {x} for later", "I'd like to read {x} one day"]
        disable: ["take {x} off my list", "{x} no longer appeals"]
      - action: Cite;Copy citation
        wants: ["cite {x}", "I need {x} for my bibliography"]
  - page: My account;My library
    screen: profile
    icon: profile
    at: bar
    wants: [open my account, see my borrower details]
    has:
      - page: Loans;Checked out
        screen: records
        wants: [show my loans, what have I borrowed]
        has:
          - action: Renew all
            at: bar
            wants: [renew all my loans, I need longer with everything]
          - list: loan
            columns: [Title, Due]
            rows: [[Winter Post, 4 May], [Knots Explained, 4 May], [The Last Tram, 11 May], [Easy Welsh, 18 May], [Owl Country, 25 May]]
            wants: ["open the loan {x}", "when must {x} go back"]
            each:
              - action: Renew;Extend
                wants: ["renew {x}", "I haven't finished {x} yet"]
            screen: details
            has:
              - action: Report lost;Declare lost
                wants: ["report {x} lost", "I left {x} on a train"]
                asks: A replacement fee applies.
                confirm: Continue;OK
      - page: Holds;Reservations
        screen: records
        wants: [show my holds, what am I queuing for]
        has:
          - list: hold
            columns: [Title, Position]
            rows: [[Marsh Light, "1"], [The Ninth Guest, "14"], [Clay Basics, "3"], [Red Canyon, "7"], [Plain Money, "2"]]
            each:
              - action: Cancel;Remove
                wants: ["cancel my hold on {x}", "I bought {x}, give up my place"]
              - switch: Freeze;Suspend
                enable: ["freeze the hold on {x}", "I'm not ready for {x} but keep my place"]
                disable: ["unfreeze {x}", "I'm ready for {x} now"]
      - fact: Fines;Fees owed
        values: [$1.80, $6.25]
        wants: [check my fines, see what being late has cost me]
        questions: ["How much do I owe?"]
      - page: Preferences;Settings
        screen: settings
        wants: [open preferences, adjust my membership options]
        has:
          - field: Email
            values: [reader.em@example.com, w.tanaka@example.org]
            wants: ["change my email to {v}", "send notices to {v}"]
          - switch: Borrowing history;Keep history
            enable: [keep my borrowing history, remember what I have read]
            disable: [turn off borrowing history, keep no trace of what I read]
          - page: Notices;Notifications
            screen: notifications
            wants: [open notices, choose how the library contacts me]
            has:
              - choice: Due reminder;Courtesy notice
                options: {1 day: [], 3 days: [], 1 week: []}
                wants: ["set the due reminder to {v}", "warn me {v} before books go back"]
              - switch: Hold ready;Pickup alerts
                enable: [turn on hold ready notices, tell me when my request arrives]
                disable: [turn off hold ready notices, no message when requests arrive]
              - switch: Events;What's on
                enable: [send me event news, I'd like to hear of author talks]
                disable: [stop event news, I never attend the talks]
  - menu: overflow
    has:
      - form: Add card;Sign in
        screen: sign_in
        submit: Log in;Continue
        has:
          - field: Card number;Barcode
            values: ["2900417735", "2900862014"]
          - field: PIN
            values: ["3917", "6042"]
        wants: ["add card {Card number} with PIN {PIN}", "log my daughter in with {Card number} and {PIN}"]
      - form: Suggest a purchase;Request title
        submit: Send
        has:
          - field: Title
            values: [The Glass Acre, Moss Gardens]
          - field: Author
            values: [Ida Renn, Koji Mori]
        wants: ["suggest {Title} by {Author}", "the library ought to buy {Title} from {Author}"]
      - form: Study room;Book a room
        screen: booking
        submit: Book
        has:
          - field: Date
            values: [8 March, 21 October]
          - field: Time
            values: ["10:00", "15:30"]
        wants: ["book a study room on {Date} at {Time}", "I need a quiet desk at {Time} on {Date}"]
      - page: Hours;Visit us
        screen: about
        wants: [show the opening hours, when can I drop in]
        has:
          - fact: Saturday
            values: [9:00 to 16:00, 10:00 to 14:00]
            wants: [check Saturday hours, see when the doors open at the weekend]
            questions: ["What are the hours on Saturday?"]
