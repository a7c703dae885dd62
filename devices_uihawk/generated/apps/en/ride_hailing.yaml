app: Hopcab;Kerbside
screen: ride
has:
  - form: Request ride;Ride now
    screen: ride
    icon: car
    submit: Request;Confirm
    says: Finding a driver
    has:
      - field: Destination;Where to
        values: [Central Station, 72 Orchard Road, Riverside Clinic]
      - choice: Vehicle;Ride type
        options: {Economy: [], Comfort: [], Van: []}
    wants: ["request a {Vehicle} ride to {Destination}", "I have to get to {Destination} right away"]
  - form: Schedule;Book ahead
    screen: booking
    icon: calendar
    submit: Reserve;Set pickup
    has:
      - field: Pickup;From
        values: [5 Mill Lane, Grand Hotel]
      - field: Date
        values: [9 March, 2027-01-22]
      - field: Time
        values: ["05:45", "18:30"]
    wants: ["schedule a ride from {Pickup} on {Date} at {Time}", "have a car waiting at {Pickup} at {Time} on {Date}"]
  - menu: drawer
    has:
      - page: Your trips;Ride history
        screen: history
        icon: history
        wants: [show my trips, where have I been driven]
        has:
          - list: trip
            columns: [Destination, Date, Fare]
            rows: [[North Terminal, 8 May, $41.20], [Elm Theatre, 5 May, $12.85], [Union Market, 30 April, $9.40], [City Stadium, 22 April, $18.10], [Bay College, 17 April, $14.65]]
            wants: ["open the {x} trip", "what did getting to {x} cost"]
            screen: details
            has:
              - choice: Rate driver;Stars
                options: {"1": [], "2": [], "3": [], "4": [], "5": []}
                wants: ["rate the {x} driver {v}", "the journey to {x} deserves a {v}"]
              - action: Resend receipt;Email receipt
                wants: ["resend the receipt for {x}", "I need to expense the {x} journey"]
              - form: Lost item;Left something
                screen: help
                submit: Send;Submit
                has:
                  - field: Description
                    values: [A blue umbrella on the back seat., "Two keys, on a red ring."]
                wants: ["report a lost item on the {x} trip: {Description}", "I forgot something going to {x}, say {Description}"]
      - page: Wallet;Payment
        screen: bank
        icon: wallet
        wants: [open my wallet, see how I pay]
        has:
          - choice: Default method;Pay with
            options: {Card: [], Cash: [I'll hand the driver notes], Company account: [bill my employer]}
            wants: ["pay by {v} by default", "charge rides to {v}"]
          - fact: Ride credit;Balance
            values: [$6.50, $22.00]
            wants: [check my ride credit, see how much is prepaid]
            questions: ["How much credit do I have?"]
          - form: Top up;Add funds
            submit: Add;Pay
            has:
              - field: Amount
                values: ["15.00", "37.50"]
            wants: ["top up {Amount}", "load another {Amount} onto my account"]
      - page: Saved places;Favourites
        screen: address
        wants: [show saved places, see the addresses I keep]
        has:
          - form: Add place;New place
            icon: add
            at: floating
            adds: place
            submit: Save
            has:
              - field: Name;Label
                values: [Dentist, Pool]
              - field: Address
                values: [19 Quay Street, 300 Lake Drive]
            wants: ["save {Address} as {Name}", "remember that the {Name} is at {Address}"]
          - list: place
            columns: [Name, Address]
            rows: [[Home, 5 Mill Lane], [Office, 88 King Street], [Gym, 2 Forge Way], [Grandma, 61 Holly Close], [School, 10 Park Rise]]
            wants: ["open the place {x}", "what address is stored for {x}"]
            edit: {Address: ["change the {x} address to {v}", "{x} has moved to {v}"]}
            each:
              - action: Remove;Delete
                icon: delete
                wants: ["remove {x} from my places", "I never go to {x} now"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, adjust the app]
        has:
          - page: Safety;Safety tools
            screen: privacy
            wants: [open safety options, I want to feel more secure in the car]
            has:
              - switch: Verify with PIN;Ride code
                enable: [turn on PIN verification, make sure I get in the right car]
                disable: [turn off PIN verification, I'm tired of reading digits to drivers]
              - switch: Share trips;Live location
                enable: [share my trips automatically, let my family follow my journeys]
                disable: [stop sharing my trips, nobody should follow where I go]
              - field: Emergency contact;Trusted number
                values: [555-0142, 555-0178]
                wants: ["set my emergency contact to {v}", "ring {v} if something happens to me"]
          - page: Ride preferences;Comfort
            screen: settings
            wants: [open ride preferences, say how I like to be driven]
            has:
              - switch: Quiet ride;No conversation
                enable: [ask for quiet rides, I hate small talk]
                disable: [turn off quiet rides, I'm happy to chat]
              - switch: Wheelchair access;Accessible vehicle
                enable: [require wheelchair access, I need a car with a ramp]
                disable: [turn off wheelchair access, I no longer need a ramp]
              - choice: Temperature;Climate
                options: {Cool: [I overheat in cars], Warm: [I'm always freezing], No preference: []}
                wants: ["set the temperature to {v}", "my climate choice is {v}"]
          - switch: Show traffic;Traffic layer
            enable: [show traffic on the map, let me see the jams]
            disable: [hide traffic, I don't need congestion colours]
      - fact: Rider rating;My rating
        values: ["4.87", "4.62"]
        wants: [check my rating, see what drivers think of me]
        questions: ["What is my rider rating?"]
