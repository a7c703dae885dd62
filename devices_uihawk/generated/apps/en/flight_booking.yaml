app: Skylark Fares;Wingway
screen: travel
has:
  - tab: Book;Flights
    screen: travel
    icon: airplane
    wants: [start booking a flight, I need to fly somewhere]
    has:
      - form: Find flights;New search
        screen: search
        submit: Search;Show fares
        has:
          - field: From;Origin
            values: [Dublin, Denver, Oslo]
          - field: To;Destination
            values: [Madrid, Toronto, Nairobi]
          - field: Depart;Date
            values: [14 June, 2027-03-08]
          - choice: Cabin;Class
            options: {Economy: [], Premium: [], Business: []}
          - switch: Direct only;Nonstop
        wants: ["find flights from {From} to {To} on {Depart}", "I need a {Cabin} seat to {To} out of {From}"]
      - list: deal
        columns: [City, Fare, Month]
        rows: [[Porto, $89.00, April], [Vienna, $112.40, May], [Reykjavik, $204.99, June], [Athens, $131.00, October], [Tallinn, $76.50, March]]
        wants: ["open the {x} deal", "how cheaply can I get to {x}"]
        each:
          - switch: Track price;Watch
            enable: ["track fares to {x}", "tell me if {x} gets cheaper"]
            disable: ["stop tracking {x}", "I've given up on going to {x}"]
  - tab: Trips;Bookings
    screen: travel
    icon: ticket
    wants: [show my trips, where am I going next]
    has:
      - form: Add booking;Retrieve trip
        icon: add
        at: bar
        submit: Find;Retrieve
        has:
          - field: Reference;Booking code
            values: [QX7L2M, HB94TD]
          - field: Surname;Last name
            values: [Navarro, Whitlock]
        wants: ["add booking {Reference} for {Surname}", "my agent reserved {Reference} under {Surname}, pull it in"]
      - list: trip
        columns: [Destination, Date, Flight, Seat]
        rows: [[Rome, 4 April, SK 218, 14A], [Chicago, 19 May, SK 901, 32C], [Lisbon, 2 July, SK 344, 7F], [Seoul, 8 September, SK 770, 41D], [Geneva, 20 December, SK 126, 9B]]
        wants: ["open my {x} trip", "when do I leave for {x}"]
        edit: {Seat: ["change my seat to {v} for {x}", "I'd like to sit in {v} going to {x}"]}
        screen: details
        has:
          - action: Check in;Online check-in
            wants: ["check in for {x}", "I need my boarding pass for {x}"]
            says: You are checked in
          - choice: Checked bags;Luggage
            options: {No bags: [], 1 bag: [], 2 bags: []}
            wants: ["set luggage to {v} for {x}", "I'm taking {v} to {x}"]
          - choice: Meal;Special meal
            options: {Standard: [], Vegetarian: [], Kosher: []}
            wants: ["request a {v} meal for {x}", "I want {v} food on the way to {x}"]
          - fact: Gate
            values: [B12, C4, A27]
            wants: ["check the gate for {x}", "see where I board for {x}"]
            questions: ["Which gate does the {x} flight use?"]
          - menu: overflow
            has:
              - action: Add to calendar;Export
                wants: ["add {x} to my calendar", "block out my diary for {x}"]
              - action: Cancel booking;Cancel trip
                wants: ["cancel the {x} booking", "I can't go to {x} any more"]
                asks: A fee may apply.
                confirm: Confirm;Continue
  - tab: Profile;Account
    screen: profile
    icon: profile
    wants: [open my profile, see my traveller details]
    has:
      - fact: Miles;Points
        values: ["18,240", "3,905"]
        wants: [check my miles, see how close I am to a free trip]
        questions: ["How many miles do I have?"]
      - form: Passport;Travel document
        screen: edit_profile
        submit: Save
        has:
          - field: Number;Document number
            values: [P4471902, X0938215]
          - field: Expires;Expiry date
            values: [2032-05-17, 09/11/2030]
        wants: ["save passport {Number} expiring {Expires}", "my new ID is {Number}, valid until {Expires}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, change how the app behaves]
        has:
          - field: Home airport;Default origin
            values: [Manchester, Boston]
            wants: ["set my home airport to {v}", "I usually leave from {v}"]
          - choice: Seat preference;Preferred seat
            options: {Window: [I like to look outside], Aisle: [I need to get up often], Any: []}
            wants: ["set my seat preference to {v}", "default to {v} seats"]
          - page: Flight alerts;Notifications
            screen: notifications
            wants: [manage flight alerts, choose what I am warned about]
            has:
              - switch: Delays;Schedule changes
                enable: [turn on delay alerts, tell me if the plane is late]
                disable: [turn off delay alerts, don't tell me when planes run late]
              - switch: Check-in reminder;Check-in opens
                enable: [remind me to check in, nudge me once boarding passes are ready]
                disable: [no check-in reminders, skip the nudge about boarding passes]
              - switch: Partner offers;Promotions
                enable: [send me partner offers, I'd like car and hotel discounts]
                disable: [stop partner offers, no ads from other companies]
          - page: Region;Language and units
            screen: language
            wants: [open region options, adapt the app to my country]
            has:
              - choice: Currency
                options: {USD: [price things in dollars], EUR: [I pay in euros], CAD: []}
                wants: ["switch currency to {v}", "show fares in {v}"]
              - switch: 24-hour time;24h clock
                enable: [use 24-hour time, AM and PM confuse me]
                disable: [turn off 24-hour time, I prefer AM and PM]
      - form: Link loyalty account;Member sign-in
        screen: sign_in
        submit: Sign in;Log in
        has:
          - field: Email
            values: [ines.n@example.com, gwhitlock@example.org]
          - field: Password
            values: [Cloud9-runway, tailFin42]
        wants: ["sign in as {Email} with {Password}", "connect my frequent flyer login {Email}, password {Password}"]
