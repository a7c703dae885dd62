app: Doorstep;Nestmap
screen: housing
has:
  - tab: Search;Homes
    screen: housing
    icon: search
    wants: [browse homes, see what is on the market]
    has:
      - choice: Looking to;Mode
        options: {Buy: [show places for sale], Rent: [I need a place to lease]}
        wants: ["switch to {v}", "I'm hoping to {v}"]
      - form: Filters;Criteria
        screen: filter
        at: bar
        submit: Show results;Apply
        has:
          - field: Area;Location
            values: [Eastfield, Old Town]
          - field: Max price;Budget
            values: ["350000", "520000"]
          - choice: Bedrooms;Beds
            options: {"1": [], "2": [], "3": [], "4": []}
          - switch: Garden;Outdoor space
        wants: ["filter for {Bedrooms} bedrooms in {Area}", "we can spend {Max price} on a place in {Area}"]
      - list: property
        columns: [Address, Price, Beds]
        rows: [[12 Larch Close, "$349,000", "3"], [7 Wharf Lofts, "$275,500", "1"], [90 Hill Crescent, "$610,000", "4"], [3 Abbey Mews, "$412,000", "2"], [58 Meadow Way, "$389,950", "3"]]
        wants: ["open {x}", "tell me about {x}"]
        search: ["search for {v}", "anything available around {v}"]
        each:
          - switch: Save;Favourite
            enable: ["save {x}", "{x} could be the one"]
            disable: ["unsave {x}", "we've decided against {x}"]
        screen: housing
        has:
          - form: Book viewing;Request tour
            screen: booking
            submit: Request;Send
            has:
              - field: Date
                values: [18 April, 2027-05-02]
              - choice: Time;Slot
                options: {Morning: [], Afternoon: [], Evening: []}
            wants: ["book a viewing of {x} on {Date}", "I'd like to look round {x} on {Date} in the {Time}"]
          - form: Contact agent;Enquire
            screen: compose
            submit: Send
            has:
              - field: Email;Your email
                values: [the.okoros@example.com, b.lindt@example.net]
              - field: Message
                values: [Please send the survey report., "We are cash buyers, ready to move."]
            wants: ["tell the agent of {x} {Message}, from {Email}", "write {Message} about {x}, replies to {Email}"]
          - fact: Floor area;Size
            values: [84.5 sq m, 132 sq m]
            wants: ["check the floor area of {x}", "see how big {x} is"]
            questions: ["What is the floor area of {x}?"]
          - action: Hide;Not for me
            icon: eye_off
            at: bar
            wants: ["hide {x}", "I never want to see {x} again"]
  - tab: Alerts;Saved searches
    screen: history
    icon: notifications
    wants: [show my saved searches, which hunts am I running]
    has:
      - list: saved search
        columns: [Name, Frequency]
        rows: [[Near school, Daily], [Seaside flats, Weekly], [Fixer-uppers, Instant], [City studios, Daily], [Bungalows, Weekly]]
        wants: ["open the {x} search", "what is new for {x}"]
        edit: {Frequency: ["set {x} to {v}", "I want {v} news on {x}"], Name: ["rename {x} to {v}", "{x} should be called {v}"]}
        each:
          - action: Delete;Remove
            icon: delete
            wants: ["delete the {x} search", "we've stopped looking at {x}"]
  - tab: More;Tools
    screen: menu
    icon: more
    wants: [open the other tools, see what else the app offers]
    has:
      - form: Mortgage calculator;Repayments
        screen: calculator
        submit: Calculate
        has:
          - field: Loan;Amount
            values: ["240000", "315000"]
          - field: Rate;Interest
            values: ["4.35", "5.1"]
          - choice: Term
            options: {15 years: [], 25 years: [], 30 years: []}
        wants: ["calculate a mortgage of {Loan} at {Rate}", "what would borrowing {Loan} over {Term} at {Rate} cost"]
      - form: Valuation;Value my home
        submit: Get estimate;Submit
        has:
          - field: Address
            values: [21 Rowan Road, 4 Chapel Yard]
        wants: ["get a valuation of {Address}", "how much could I sell {Address} for"]
      - page: Settings;Preferences
        screen: settings
        wants: [open settings, adjust the app]
        has:
          - page: Map;Map options
            screen: display
            wants: [open map options, change what is drawn around the houses]
            has:
              - choice: Map type;View
                options: {Street: [], Satellite: [I want to see roofs and gardens from above]}
                wants: ["use the {v} map", "switch to {v} view"]
              - switch: Schools
                enable: [show schools, I need to see where the kids could study]
                disable: [hide schools, we have no children so drop those pins]
              - switch: Flood risk;Flood zones
                enable: [show flood risk, mark areas that go under water]
                disable: [hide flood risk, remove the blue water shading]
          - choice: Area unit;Units
            options: {Square metres: [give sizes in metric], Square feet: [give sizes in imperial]}
            wants: ["show area in {v}", "I measure in {v}"]
          - field: Commute to;Work address
            values: [1 Exchange Square, County Hospital]
            wants: ["set my commute to {v}", "I travel to {v} every day"]
          - switch: Include sold;Under offer
            enable: [include sold homes, show places already taken too]
            disable: [exclude sold homes, only what I can still get]
          - section: Notifications;Alerts
            has:
              - switch: Price cuts;Reductions
                enable: [alert me to price cuts, tell me when a seller asks for less]
                disable: [mute price cuts, I don't care when sellers ask for less]
              - switch: Open houses;Open days
                enable: [notify me of open houses, tell me when I can just walk in]
                disable: [mute open houses, no invitations to public showings]
