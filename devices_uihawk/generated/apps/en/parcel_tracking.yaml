app: Parcelo;Boxtrail
screen: orders
has:
  - form: Track parcel;Add tracking
    icon: add
    at: floating
    adds: parcel
    submit: Track;Add
    has:
      - field: Name;Label
        values: [Winter boots, Printer ink]
      - field: Number;Tracking number
        values: [PX482910573, ZL00731942]
    wants: ["track {Number} as {Name}", "my {Name} shipped with {Number}, follow it"]
  - action: Scan label;Scan
    icon: scan
    at: bar
    wants: [scan a label, read the barcode so I needn't type it]
  - list: parcel
    columns: [Name, Status, Due]
    rows: [[Headphones, Out for delivery, Today], [Garden hose, In transit, 14 May], [School books, At depot, 13 May], [Coffee beans, Label created, 17 May], [Camera lens, In customs, 21 May]]
    wants: ["open the {x} parcel", "where has my {x} got to"]
    search: ["search parcels for {v}", "am I expecting {v}"]
    edit: {Name: ["rename {x} to {v}", "the {x} box is really {v}"]}
    screen: orders
    has:
      - fact: Weight
        values: [1.25 kg, 0.4 kg]
        wants: ["check the weight of {x}", "see how heavy {x} is"]
        questions: ["What does the {x} parcel weigh?"]
      - form: Reschedule;Change day
        submit: Confirm;Save
        has:
          - field: Date
            values: [22 May, 2027-06-03]
          - choice: Window;Time slot
            options: {Morning: [], Afternoon: [], Evening: []}
        wants: ["reschedule {x} to {Date}", "I'm only in on {Date} in the {Window} for {x}"]
      - choice: Redirect;Deliver to
        options: {Locker: [], Neighbour: [], Post office: []}
        wants: ["redirect {x} to the {v}", "I'll fetch {x} from the {v}"]
      - menu: overflow
        has:
          - action: Copy number;Copy
            wants: ["copy the number of {x}", "I need to paste the code for {x}"]
          - action: Archive
            wants: ["archive {x}", "get {x} out of my sight"]
          - form: Report problem;Claim
            screen: help
            submit: Submit
            has:
              - field: Details
                values: [It has not moved for nine days., "The address is wrong, it should be number 16."]
            wants: ["report a problem with {x}: {Details}", "complain about {x} saying {Details}"]
  - page: Send;Ship a parcel
    screen: menu
    icon: delivery
    wants: [open the sending options, I have something to post]
    has:
      - form: Buy label;New shipment
        screen: checkout
        submit: Pay;Create label
        has:
          - field: Recipient;To
            values: [Greta Holm, Ali Farouk]
          - field: Address
            values: ["6 Beacon Street, Hull", "310 Cedar Ave, Boise"]
          - field: Weight;Kg
            values: ["0.8", "4.5"]
          - switch: Insure;Add cover
        wants: ["buy a label for {Recipient} at {Address}", "ship {Weight} kg to {Recipient}, {Address}"]
      - list: drop-off point
        columns: [Name, Distance, Closes]
        rows: [[Mill News, 0.3 km, "20:00"], [Station lockers, 0.7 km, "23:59"], [Ray's Grocery, 1.1 km, "22:00"], [Main depot, 3.4 km, "18:00"], [Campus shop, 4.0 km, "17:30"]]
        wants: ["open {x}", "how late is {x} open"]
        screen: maps
        has:
          - action: Directions;Route
            wants: ["get directions to {x}", "how do I reach {x}"]
          - switch: Preferred;Default point
            enable: ["make {x} preferred", "{x} is the handiest for me"]
            disable: ["unmark {x} as preferred", "{x} is out of my way now"]
  - menu: overflow
    has:
      - choice: Sort;Order by
        options: {Due date: [put what arrives soonest first], Name: [], Last update: []}
        wants: ["sort parcels by {v}", "arrange them according to {v}"]
      - form: Sign in;Log in
        screen: sign_in
        submit: Continue;Log in
        has:
          - field: Email
            values: [g.holm@example.com, ali.f@example.net]
          - field: Password
            values: [Brown-tape6, crate19Owl]
        wants: ["sign in as {Email} with {Password}", "get into my account {Email}, password {Password}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open settings, adjust the app]
        has:
          - page: Delivery preferences;When I'm out
            screen: address
            wants: [open delivery preferences, say what drivers do if nobody answers]
            has:
              - choice: Safe place;Leave in
                options: {Porch: [], Shed: [], Garage: [], Nowhere: [never leave boxes unattended]}
                wants: ["set my safe place to {v}", "boxes can be left in the {v}"]
              - field: Gate code;Access code
                values: ["2580", "7714"]
                wants: ["set the gate code to {v}", "drivers get in with {v}"]
              - switch: Require signature;Signature
                enable: [require a signature, someone must sign for everything]
                disable: [don't require a signature, drop things off without paperwork]
              - switch: Holiday hold;Hold parcels
                enable: [turn on holiday hold, keep everything at the depot while I'm away]
                disable: [end the holiday hold, I'm home again so bring my things]
          - page: Notifications;Updates
            screen: notifications
            wants: [open notifications, choose what I hear about]
            has:
              - switch: Every scan;All updates
                enable: [notify me of every scan, I want each step of the journey]
                disable: [mute scan updates, only the big milestones please]
              - switch: Driver nearby;Arriving soon
                enable: [alert me when the driver is nearby, give me time to get to the door]
                disable: [mute driver nearby alerts, I don't need a heads-up about the van]
          - switch: Auto-archive;Hide delivered
            enable: [turn on auto-archive, tidy away what has arrived]
            disable: [turn off auto-archive, keep arrived items in view]
          - switch: Detect clipboard;Auto-paste
            enable: [detect numbers on the clipboard, pick up codes that I copy]
            disable: [turn off clipboard detection, stop reading what I copy]
