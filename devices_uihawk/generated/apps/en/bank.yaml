app: Fernhill Bank;Northgate Mobile
screen: bank
has:
  - fact: Available balance;Balance
    values: ["$2,418.07", $356.90, "$11,040.25"]
    wants: [check my balance, see how much I can spend]
    questions: ["How much money is available?"]
  - form: Transfer;Send money
    screen: transfer
    icon: swap
    submit: Send;Confirm
    says: Payment sent
    has:
      - field: Recipient;To
        values: [Lena Hart, Oakwood Lettings, Dev Raman]
      - field: Amount
        values: ["42.50", "875.00", "19.99"]
      - field: Reference;Memo
        values: [March rent, Thanks for the tickets]
    wants: ["transfer {Amount} to {Recipient}", "I owe {Recipient} {Amount}, settle it with the note {Reference}"]
  - list: transaction
    columns: [Merchant, Amount, Date, Category]
    rows: [[Corner Grocer, -$38.14, 12 May, Food], [City Transit, -$2.75, 11 May, Travel], [Brightwater Energy, -$91.60, 9 May, Bills], [Lumen Cinema, -$24.00, 7 May, Leisure], [Pike Pharmacy, -$13.49, 4 May, Health]]
    wants: ["open the {x} transaction", "what did I pay at {x}"]
    search: ["find payments matching {v}", "was I charged for {v}"]
    edit: {Category: ["file the {x} payment under {v}", "{x} should count as {v}"]}
    screen: details
    has:
      - action: Dispute;Report a problem
        wants: ["dispute the {x} charge", "I never bought anything from {x}"]
        asks: Open a dispute?
        confirm: Continue;Yes
  - menu: drawer
    has:
      - page: Cards;My card
        screen: bank
        icon: card
        wants: [manage my card, see the controls for my plastic]
        has:
          - switch: Freeze card;Lock card
            enable: [freeze my card, I can't find my wallet so block all spending]
            disable: [unfreeze my card, I found my wallet and need to pay again]
          - switch: Contactless;Tap to pay
            enable: [enable contactless, let me pay by touching the reader]
            disable: [disable contactless, I always want to insert the chip]
          - switch: Use abroad;Foreign payments
            enable: [allow card use abroad, I need to pay in Portugal next week]
            disable: [block foreign payments, my card should only work in this country]
          - field: ATM limit;Daily cash limit
            values: ["200", "350", "500"]
            wants: ["set the ATM limit to {v}", "let me withdraw at most {v} a day"]
          - action: Replace card;Order new card
            wants: [order a replacement card, my chip is cracked]
            asks: Your current card will stop working.
            confirm: Order;Continue
      - page: Payees;Recipients
        screen: contacts
        icon: people
        wants: [list my payees, who do I usually send money to]
        has:
          - form: Add payee;New recipient
            icon: add
            at: bar
            adds: payee
            submit: Save;Add
            has:
              - field: Name
                values: [Ruth Amsel, Greenway Nursery]
              - field: Account;Account number
                values: ["40118273", "77520914"]
            wants: ["add payee {Name} with account {Account}", "remember that {Name} banks under {Account}"]
          - list: payee
            columns: [Name, Account]
            rows: [[Lena Hart, "10293847"], [Dev Raman, "56473829"], [Oakwood Lettings, "90817263"], [Hill Dental, "33445061"], [Paul Ortiz, "72619405"]]
            each:
              - action: Delete;Remove
                icon: delete
                wants: ["delete the payee {x}", "I won't be paying {x} again"]
      - page: Statements;Documents
        screen: files
        icon: document
        wants: [open my statements, find the monthly summaries]
        has:
          - switch: Paperless;Online only
            enable: [go paperless, stop posting me letters]
            disable: [turn paperless off, I want printed copies by post]
          - action: Download latest;Get PDF
            wants: [download the latest statement, my landlord needs last month's account record]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, change how the app works]
        has:
          - field: Email;Contact email
            values: [r.voss@example.com, amira.k@example.net]
            wants: ["change my email to {v}", "the bank should write to {v}"]
          - page: Security;Login and security
            screen: privacy
            wants: [open security options, check how my account is protected]
            has:
              - switch: Biometric login;Fingerprint
                enable: [turn on biometric login, let me in with my thumb]
                disable: [turn off biometric login, always ask for my passcode]
              - choice: Auto-lock;Timeout
                options: {Immediately: [lock as soon as I leave the app], 1 minute: [], 5 minutes: []}
                wants: ["set auto-lock to {v}", "make the idle timeout {v}"]
              - form: Change passcode;New PIN
                screen: password
                submit: Update;Save
                has:
                  - field: Current;Old passcode
                    values: ["482913", "700152"]
                  - field: New;New passcode
                    values: ["916044", "253871"]
                wants: ["change my passcode from {Current} to {New}", "I want to get in with {New} instead of {Current}"]
          - page: Alerts;Notifications
            screen: notifications
            wants: [manage alerts, choose what the bank tells me about]
            has:
              - switch: Low balance;Balance warning
                enable: [turn on low balance alerts, warn me before I run out of money]
                disable: [turn off low balance alerts, stop telling me that I am broke]
              - switch: Deposits;Money in
                enable: [alert me to deposits, I want to know when my salary lands]
                disable: [mute deposit alerts, no need to announce incoming cash]
      - fact: Routing number;Branch code
        values: ["074512390", "118204576"]
        wants: [look up the routing number, payroll needs the code of my branch]
        questions: ["What is my routing number?"]
      - action: Log out;Sign out
        icon: logout
        wants: [log me out, end my banking session]
