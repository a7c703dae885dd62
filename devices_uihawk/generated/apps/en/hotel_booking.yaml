app: Pillowpost;Roomfinch
screen: travel
has:
  - form: Where to;Search stays
    screen: search
    icon: search
    submit: Search;Find rooms
    has:
      - field: City;Destination
        values: [Bruges, Kyoto, Santa Fe]
      - field: Check-in;Arrival
        values: [12 August, 2027-02-19]
      - field: Nights
        values: ["2", "5"]
    wants: ["search {City} from {Check-in} for {Nights} nights", "I need a bed in {City} on {Check-in}"]
  - page: Filter;Refine
    screen: filter
    at: bar
    wants: [open the filters, narrow down the results]
    has:
      - field: Max price;Nightly budget
        values: ["120", "89.50"]
        wants: ["set the max price to {v}", "I can't afford over {v} a night"]
      - section: Amenities;Facilities
        has:
          - switch: Breakfast;Breakfast included
            enable: [only stays with breakfast, I want to be fed in the morning]
            disable: [drop the breakfast filter, I'll get my morning meal elsewhere]
          - switch: Pets allowed;Pet friendly
            enable: [filter for pets allowed, my dog is coming along]
            disable: [remove the pets filter, the dog is staying home]
          - switch: Parking
            enable: [require parking, I need somewhere to leave the car]
            disable: [don't require parking, we are coming by train after all]
      - action: Reset;Clear all
        at: bar
        wants: [reset the filters, show everything again]
  - list: hotel
    columns: [Name, Price, Score]
    rows: [[The Alder House, $142, "8.9"], [Harbour Lights Inn, $98, "8.1"], [Casa Mirto, $176, "9.3"], [Station Lodge, $64, "7.2"], [Villa Serrano, $210, "9.0"]]
    wants: ["open {x}", "what is {x} like"]
    search: ["search for {v}", "is {v} listed"]
    each:
      - switch: Save;Shortlist
        enable: ["save {x}", "{x} is a contender, remember it"]
        disable: ["unsave {x}", "we've ruled out {x}"]
    screen: details
    has:
      - form: Reserve;Book now
        screen: booking
        submit: Confirm;Book
        says: Room reserved
        has:
          - field: Guest;Full name
            values: [Hana Petrov, Luis Camara]
          - choice: Room;Room type
            options: {Single: [], Double: [], Suite: []}
          - field: Requests;Special requests
            values: ["A quiet room, away from the lift.", We will arrive after midnight.]
        wants: ["reserve a {Room} at {x} for {Guest}", "put {Guest} up at {x} and mention {Requests}"]
      - fact: Check-out time;Leave by
        values: ["11:00", "10:30"]
        wants: ["see the check-out time at {x}", "find out how late I can sleep at {x}"]
        questions: ["When is check-out at {x}?"]
      - action: Share;Send link
        icon: share
        at: bar
        wants: ["share {x}", "my partner should see {x}"]
  - page: Account;Profile
    screen: profile
    icon: profile
    at: bar
    wants: [open my account, see my own details]
    has:
      - page: Reservations;My stays
        screen: booking
        wants: [show my reservations, where am I due to sleep]
        has:
          - list: reservation
            columns: [Property, Arrival, Guests]
            rows: [[Dune Cottage, 6 May, "2"], [Hotel Marlin, 21 June, "1"], [Old Mill Rooms, 3 July, "4"], [Pension Edel, 15 October, "2"], [Cityloft, 1 December, "3"]]
            wants: ["open my {x} reservation", "when am I expected at {x}"]
            edit: {Arrival: ["change arrival at {x} to {v}", "we now get to {x} on {v}"], Guests: ["set guests at {x} to {v}", "there will be {v} of us at {x}"]}
            screen: details
            has:
              - action: Call property;Phone
                icon: phone
                wants: ["call {x}", "I need to speak to reception at {x}"]
              - action: Cancel stay;Cancel reservation
                wants: ["cancel {x}", "we aren't going to {x} after all"]
                asks: Release this room?
                confirm: Yes;Confirm
      - fact: Reward nights;Free nights
        values: ["2", "7"]
        wants: [check my reward nights, see what my loyalty has earned]
        questions: ["How many reward nights do I have?"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, adjust the app]
        has:
          - choice: Price display;Show prices
            options: {Per night: [show what each night costs], Total stay: [show the cost of the whole visit]}
            wants: ["display prices as {v}", "I want {v} amounts"]
          - switch: Include taxes;Taxes and fees
            enable: [include taxes in prices, no surprise charges at the end]
            disable: [exclude taxes, show just the base rate]
          - choice: Distance;Units
            options: {Kilometres: [go metric], Miles: [use imperial measures]}
            wants: ["show distance in {v}", "I think in {v}"]
          - page: Emails;Communication
            screen: notifications
            wants: [manage emails, control what lands in my inbox]
            has:
              - field: Send to;Address
                values: [hana.p@example.com, lcamara@example.net]
                wants: ["send emails to {v}", "confirmations should reach {v}"]
              - switch: Review invites;Feedback requests
                enable: [turn on review invites, ask me how each visit went]
                disable: [turn off review invites, quit asking me to rate places]
              - switch: Travel ideas;Inspiration
                enable: [send me travel ideas, suggest places for my next holiday]
                disable: [stop the travel ideas, I need no holiday suggestions]
          - action: Clear searches;Clear history
            wants: [clear my searches, the trip is a surprise so hide what I looked up]
      - form: Contact support;Help
        screen: help
        submit: Send
        has:
          - field: Message
            values: [I was charged twice for one room., My confirmation never arrived.]
        wants: ["tell support {Message}", "let customer service know {Message}"]
