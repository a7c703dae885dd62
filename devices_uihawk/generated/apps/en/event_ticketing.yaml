app: Stubline Organiser;Doorlist
screen: reports
has:
  - fact: Tickets sold;Sold this month
    values: ["1,274", "386"]
    wants: [check ticket sales, see how many seats have gone]
    questions: ["How many tickets were sold?"]
  - page: Events;My events;Shows
    screen: records
    icon: calendar
    wants: [open my events, what are we putting on]
    has:
      - form: Create event;New event
        screen: form
        icon: add
        at: floating
        adds: event
        submit: Create;Save draft
        has:
          - field: Title;Event name
            values: [Poetry by Lamplight, Winter Folk Night]
          - field: Venue;Location
            values: [Tram Shed, St Orla's Hall]
          - field: Date
            values: [14 November, 6 December]
        wants: ["create the event {Title}", "we're hosting {Title} at {Venue}", "set up {Title} on {Date} at {Venue}"]
      - list: event
        columns: [Title, Venue, Date, Doors, Capacity]
        rows: [[Harbour Jazz, Pier Pavilion, 7 June, "19:00", "320"], [Comedy Cellar, The Vaults, 13 June, "20:30", "90"], [Makers Fair, Corn Exchange, 28 June, "10:00", "800"], [Rooftop Cinema, Mill Terrace, 11 July, "21:15", "140"], [Brass Gala, Town Hall, 2 August, "18:00", "550"]]
        wants: ["manage the event {x}", "open {x}"]
        search: ["search events for {v}", "have we got a show matching {v}"]
        edit: {Title: ["rename the event {x} to {v}", "bill {x} as {v}"], Venue: ["change the venue of {x} to {v}", "{x} will be held at {v}"], Date: ["move {x} to {v}", "{x} is rescheduled for {v}"], Doors: ["doors for {x} open at {v}", "let people into {x} from {v}"], Capacity: ["set {x}'s capacity to {v}", "we can fit {v} people into {x}"]}
        screen: details
        has:
          - switch: On sale;Sales open
            enable: ["put {x} on sale", "let people buy tickets for {x}"]
            disable: ["close sales for {x}", "stop selling {x}"]
          - switch: Adults only;18+
            enable: ["make {x} adults only", "no minors at {x}"]
            disable: ["lift the age limit on {x}", "children are welcome at {x}"]
          - action: Delete event;Delete
            wants: ["delete the event {x}", "{x} isn't happening, remove it"]
            asks: Buyers will be refunded. Delete the event?
            confirm: Delete;Yes
  - page: Ticket types;Price tiers
    screen: offers
    icon: ticket
    wants: [show the ticket types, what kinds of admission do we sell]
    has:
      - form: Add ticket type;New tier
        adds: ticket type
        submit: Add;Save
        has:
          - field: Name
            values: [Family bundle, Standing]
          - field: Price
            values: ["11.50", "58.00"]
          - field: Quantity;Allocation
            values: ["35", "250"]
        wants: ["add a ticket type {Name} at {Price}", "release {Quantity} tickets of a new kind, {Name}, for {Price} each"]
      - list: ticket type
        columns: [Name, Price, Quantity, Max per order]
        rows: [[Early bird, "14.00", "100", "4"], [General, "22.00", "400", "10"], [Concession, "12.00", "60", "2"], [Balcony, "30.00", "80", "6"], [Backstage, "75.00", "15", "1"]]
        wants: ["open the ticket type {x}", "show the terms of {x} tickets"]
        search: ["search ticket types for {v}", "is there a tier like {v}"]
        edit: {Name: ["rename the {x} tier to {v}", "{x} tickets should be called {v}"], Price: ["reprice {x} to {v}", "{x} tickets cost {v} from today"], Quantity: ["set the quantity of {x} to {v}", "there should be {v} {x} tickets in all"], Max per order: ["cap {x} at {v} per order", "one buyer may take {v} {x} tickets at most"]}
        each:
          - action: Remove;Delete
            icon: delete
            wants: ["delete the ticket type {x}", "we're scrapping {x} tickets"]
            asks: Remove this ticket type?
            confirm: Remove;OK
  - page: Attendees;Guest list
    screen: people
    icon: people
    wants: [view attendees, who is coming]
    has:
      - action: Export;Download list
        icon: download
        at: bar
        wants: [export the attendees, I need the guests in a spreadsheet]
      - form: Add attendee;Add guest
        adds: attendee
        submit: Add
        has:
          - field: Name
            values: [Farah Linden, Joss Merriman]
          - field: Seat
            values: [B12, H3]
        wants: ["add {Name} to the guest list", "give seat {Seat} to a new guest, {Name}"]
      - list: attendee
        columns: [Name, Email, Seat]
        rows: [[Alma Reyes, alma@example.net, A4], [Piet Novak, piet@example.org, C9], [Suki Doran, suki@example.com, D15], [Gil Amadi, gil@example.net, F2], [Maud Erskine, maud@example.org, G7], [Tariq Wells, tariq@example.com, J11]]
        wants: ["open the attendee {x}", "pull up {x}'s booking"]
        search: ["search attendees for {v}", "is {v} on the guest list"]
        edit: {Name: ["change the name on {x}'s ticket to {v}", "rename attendee {x} to {v}"], Email: ["correct the email of {x} to {v}", "{x} gets mail at {v}"], Seat: ["move {x} to seat {v}", "{x} will sit in {v}"]}
        has:
          - switch: Checked in;Arrived
            enable: ["check {x} in", "{x} just came through the door"]
            disable: ["undo the check-in of {x}", "{x} hasn't turned up after all"]
          - action: Resend ticket
            wants: ["resend the ticket to {x}", "{x} lost the ticket email"]
            says: Ticket sent
          - action: Remove attendee;Delete
            wants: ["remove {x}", "strike {x} off the guest list"]
            asks: Their ticket will be void.
            confirm: Remove;Confirm
  - page: Organiser profile;Account
    screen: edit_profile
    icon: profile
    wants: [open the organiser profile, see our own account details]
    has:
      - field: Organiser name;Public name
        values: [Lantern Nights, Quayside Live]
        wants: ["set the organiser name to {v}", "buyers should know us as {v}"]
      - choice: Booking fee;Service fee
        options: {Buyer pays: [pass the fee on to customers], Organiser pays: [absorb the fee ourselves], Split: [share the fee with buyers]}
        wants: ["set the booking fee to {v}", "fees should be {v}"]
