app: Billfold;Duly Paid
screen: bank
has:
  - fact: Outstanding;Unpaid total
    values: ["$7,340.50", $980.00]
    wants: [check the outstanding total, see how much I'm owed]
    questions: ["How much is outstanding?"]
  - page: Invoices;Sales
    screen: records
    wants: [open invoices, see what I've billed]
    has:
      - form: New invoice;Create invoice
        icon: add
        at: floating
        submit: Save;Create
        has:
          - field: Client;Bill to
            values: [Ash Joinery, Moor Cafe]
          - field: Amount
            values: ["640.00", "1287.50"]
          - field: Description;Item
            values: ["Logo design, two rounds", Site visit and report]
        wants: ["invoice {Client} for {Amount}", "{Client} owes me {Amount} for {Description}"]
      - list: invoice
        columns: [Number, Client, Total, Due]
        rows: [[INV-201, Ash Joinery, $450.00, 5 May], [INV-202, Moor Cafe, $128.40, 12 May], [INV-203, Pell Dental, $2100.00, 20 May], [INV-204, Rook Media, $775.25, 1 June], [INV-205, Sable Tours, $96.00, 9 June]]
        wants: ["open {x}", "what was {x} for"]
        search: ["search invoices for {v}", "have I billed {v}"]
        edit: {Due: ["change the due date of {x} to {v}", "give them until {v} for {x}"]}
        screen: details
        has:
          - form: Record payment;Add payment
            submit: Save
            has:
              - field: Amount
                values: ["96.00", "50.50"]
              - choice: Method
                options: {Cash: [], Card: [], Transfer: []}
            wants: ["record a payment of {Amount} on {x}", "{Amount} came in by {Method} for {x}"]
          - action: Send reminder;Remind
            wants: ["send a reminder for {x}", "chase them about {x}"]
          - menu: overflow
            has:
              - action: Download PDF;PDF
                wants: ["download {x}", "I need {x} as a file"]
              - action: Void;Cancel invoice
                wants: ["void {x}", "{x} should never have been issued"]
                asks: Void this invoice?
                confirm: Yes;Confirm
  - page: Clients;Customers
    screen: contacts
    wants: [open clients, who do I work for]
    has:
      - form: Add client;New customer
        icon: add
        at: bar
        adds: client
        submit: Save
        has:
          - field: Name
            values: [Tern Books, Vale Gym]
          - field: Email
            values: [accounts@example.org, pay@example.net]
        wants: ["add the client {Name} with {Email}", "I've started working for {Name}, bills go to {Email}"]
      - list: client
        columns: [Name, Email]
        rows: [[Ash Joinery, ash@example.com], [Moor Cafe, moor@example.org], [Pell Dental, pell@example.net], [Rook Media, rook@example.com], [Sable Tours, sable@example.org]]
        wants: ["open {x}", "what do I have on {x}"]
        edit: {Email: ["change the email of {x} to {v}", "bills for {x} go to {v} now"]}
        screen: profile
        has:
          - switch: Tax exempt;No tax
            enable: ["mark {x} tax exempt", "{x} pays no VAT"]
            disable: ["remove the exemption of {x}", "{x} must pay VAT again"]
          - action: Delete;Remove
            wants: ["delete {x}", "I've parted ways with {x}"]
  - page: Items;Price list
    screen: records
    wants: [open items, see what I charge for things]
    has:
      - list: item
        columns: [Name, Rate]
        rows: [[Consulting hour, "85.00"], [Call-out, "45.00"], [Mileage, "0.58"], [Hosting, "19.90"], [Workshop day, "620.00"]]
        wants: ["open the item {x}", "what do I ask for {x}"]
        edit: {Rate: ["set the rate of {x} to {v}", "{x} costs {v} from now on"]}
        each:
          - action: Delete;Remove
            icon: delete
            wants: ["delete the item {x}", "I no longer offer {x}"]
  - page: Settings;Preferences
    screen: settings
    icon: settings
    at: bar
    wants: [open settings, set up my billing]
    has:
      - field: Tax ID;VAT number
        values: [GB204817365, 84-2910476]
        wants: ["set my tax ID to {v}", "the revenue office registered me as {v}"]
      - page: Defaults;Invoice defaults
        screen: settings
        wants: [open the defaults, change what new bills start with]
        has:
          - choice: Terms;Payment terms
            options: {On receipt: [clients should pay immediately], Net 14: [], Net 30: [give clients a month to pay]}
            wants: ["set terms to {v}", "new bills should be {v}"]
          - field: Footer;Note
            values: [Thank you for your business., "Please quote the number, or we cannot match your payment."]
            wants: ["set the footer to {v}", "every bill should end with {v}"]
          - choice: Template;Layout
            options: {Classic: [], Modern: [], Compact: []}
            wants: ["use the {v} template", "my bills should look {v}"]
          - switch: Show logo;Logo
            enable: [show my logo, put my brand on the bills]
            disable: [hide my logo, leave the brand image off]
      - page: Overdue;Late payments
        screen: settings
        wants: [open overdue options, decide how slow payers are treated]
        has:
          - switch: Auto reminders;Automatic chasing
            enable: [turn on auto reminders, nag slow payers for me]
            disable: [turn off auto reminders, I'll chase people myself]
          - field: Late fee;Penalty percent
            values: ["1.5", "4"]
            wants: ["set the late fee to {v}", "slow payers owe {v} percent extra"]
      - switch: Card payments;Pay online
        enable: [accept card payments, let clients settle through a link]
        disable: [turn off card payments, bank transfers only]
      - switch: Copy me;BCC myself
        enable: [copy me on emails, I want each outgoing bill in my inbox]
        disable: [stop copying me, my own bills clog my inbox]
  - action: Export ledger;Export
    wants: [export the ledger, my accountant wants the year's figures]
