app: Linehop;Valemouth Transit
screen: travel
has:
  - menu: drawer
    has:
      - page: Travel card;My card
        screen: bank
        icon: card
        wants: [open my travel card, look at the card I tap in with]
        has:
          - fact: Balance;Credit
            values: [€8.70, €31.25]
            wants: [check my card balance, see how much credit I have for rides]
            questions: ["How much is left on my travel card?"]
          - form: Top up;Add credit
            screen: transfer
            submit: Pay;Top up now
            has:
              - field: Amount
                values: ["15", "22.50", "40"]
            wants: ["top up by {Amount}", "put {Amount} euros on my travel card"]
          - switch: Auto top-up;Auto reload
            enable: [switch on auto top-up, refill my card whenever it runs low]
            disable: [cancel auto top-up, I'll add credit by hand from now on]
          - action: Block card;Report lost card
            wants: [block my travel card, my travel card was stolen so nobody should use it]
            asks: The card will stop working at all gates.
            confirm: Block;Continue
      - page: Help;Customer service
        screen: help
        icon: help
        wants: [open help, I need customer service]
        has:
          - form: Lost property;Report a lost item
            screen: form
            submit: Send report;Submit
            says: We will be in touch
            has:
              - field: Item;What did you lose
                values: [Grey rucksack, Reading glasses, Violin case]
              - field: Line;Route
                values: [Bus 27, Tram 4]
            wants: ["report my {Item} lost on {Line}", "I left my {Item} on {Line}, let them know"]
          - form: Delay refund;Claim compensation
            screen: form
            submit: Claim;Submit
            has:
              - field: Ticket number
                values: [VT-880412, VT-213957]
              - field: Minutes late;Delay in minutes
                values: ["25", "70"]
            wants: ["claim a delay refund on {Ticket number} for {Minutes late} minutes", "I arrived {Minutes late} minutes late with ticket {Ticket number} and want my money back"]
      - page: Settings;Options
        screen: settings
        icon: settings
        wants: [open the settings, change the app's preferences]
        has:
          - switch: Get-off alert;Stop reminder
            enable: [enable the get-off alert, nudge me just before my stop]
            disable: [disable the stop reminder, I don't need telling when to get off]
          - page: Route preferences;Journey options
            screen: settings
            wants: [open route preferences, change how journeys are worked out]
            has:
              - choice: Prefer;Optimise for
                options: {Fastest: [get me there as quickly as possible], Fewest changes: [keep transfers to a minimum], Least walking: [keep the distance on foot short]}
                wants: ["prefer routes by {v}", "optimise journeys for {v}"]
              - choice: Walking speed;Pace
                options: {Slow: [allow me extra time on foot], Normal: [], Brisk: [assume I walk quickly]}
                wants: ["set walking speed to {v}", "my pace is {v}"]
              - switch: Step-free access;Accessible routes
                enable: [only show step-free routes, plan for a wheelchair]
                disable: [turn off step-free access, routes with stairs are fine]
              - switch: Include ferries;Ferry
                enable: [include ferries, boats are fine in my journeys]
                disable: [exclude ferries, never send me by boat]
  - form: Plan a journey;Directions
    screen: search
    icon: route
    submit: Find routes;Go
    has:
      - field: From;Start
        values: [Guildhall, Cedar Park, North Docks]
      - field: To;Destination
        values: [Airport, Botanic Garden, Stadium]
      - field: Leave at;Departure time
        values: ["07:40", "18:05"]
    wants: ["plan a journey from {From} to {To}", "how do I get to {To} from {From}, leaving at {Leave at}"]
  - form: Buy ticket;Tickets
    screen: checkout
    icon: ticket
    submit: Buy;Pay now
    has:
      - choice: Ticket type;Ticket
        options: {Single: [], Day pass: [], Weekly pass: []}
      - choice: Passenger;Fare
        options: {Adult: [], Child: [], Senior: []}
    wants: ["buy a {Ticket type} at the {Passenger} fare", "get me a {Ticket type}"]
  - section: Saved stops;Favourite stops
    has:
      - form: Add stop;Save a stop
        screen: form
        icon: add
        adds: stop
        submit: Save
        has:
          - field: Name;Label
            values: [Dentist, Swimming pool]
          - field: Stop code;Code
            values: ["5528", "9043"]
        wants: ["save stop {Stop code} as {Name}", "add a stop called {Name} with the code {Stop code}"]
      - list: stop
        columns: [Name, Stop code, Line]
        rows: [[Office, "1184", Tram 2], [Nursery, "3307", Bus 15], [Market Hall, "2260", Bus 8], [Campus, "7712", Metro B], [Allotment, "6495", Bus 41], [Ferry pier, "8031", Tram 6]]
        wants: ["open the stop {x}", "show departures from {x}"]
        search: ["search my stops for {v}", "find a saved stop matching {v}"]
        edit: {Name: ["rename the stop {x} to {v}", "{x} should be labelled {v}"], Line: ["change the line of {x} to {v}", "I now catch {v} from {x}"]}
        screen: details
        has:
          - switch: Disruption alerts;Service alerts
            enable: ["turn on disruption alerts for {x}", "tell me about delays at {x}"]
            disable: ["mute alerts for {x}", "I don't care about delays at {x}"]
          - action: Remove;Delete stop
            icon: delete
            at: bar
            wants: ["remove the stop {x}", "I never travel from {x} now, drop it"]
            asks: Remove from your saved stops?
            confirm: Remove;Yes
