app: Marquee Cinemas;Lumen Screens
screen: video
has:
  - tab: Films;What's on
    screen: video
    icon: movie
    wants: [see what's on, browse the films showing]
    has:
      - choice: Cinema;Location
        icon: location
        options: {Canal Quarter: [], Old Exchange: [], Northfield Park: []}
        wants: ["change the cinema to {v}", "show what's playing at {v}"]
      - page: Filters;Refine
        screen: filter
        icon: filter
        at: bar
        wants: [open filters, narrow down the screenings]
        has:
          - choice: Genre
            options: {Comedy: [only list funny films], Horror: [only list scary films], Family: [find films to take the kids to], Drama: []}
            wants: ["filter by {v}", "I only want {v} films"]
          - switch: Subtitled;Captioned screenings
            enable: [show subtitled screenings only, I need the dialogue written on screen]
            disable: [remove the subtitled filter, include screenings without captions]
      - list: film
        columns: [Title, Genre, Runtime]
        rows: [[The Salt Orchard, Drama, 124 min], [Uncle Overboard, Comedy, 96 min], [Hollow Stair, Horror, 103 min], [Pip and the Comet, Family, 88 min], [Ninth Meridian, Thriller, 137 min], [A Winter in Varda, Romance, 112 min]]
        wants: ["open the film {x}", "what is {x} about"]
        search: ["search films for {v}", "are you showing {v}"]
        screen: details
        has:
          - form: Book tickets;Get tickets
            screen: booking
            icon: ticket
            submit: Book;Pay
            says: Enjoy the film
            has:
              - choice: Showtime;Time
                options: {"14:10": [], "17:30": [], "20:45": []}
              - field: Tickets;Number of seats
                values: ["2", "3", "5"]
            wants: ["book {Tickets} tickets for {x} at {Showtime}", "{Tickets} of us want to see {x}"]
          - action: Play trailer;Trailer
            icon: play
            wants: ["play the trailer of {x}", "let me see a preview of {x}"]
          - switch: Watchlist;Want to see
            enable: ["add {x} to my watchlist", "remember that I want to see {x}"]
            disable: ["take {x} off my watchlist", "I've lost interest in {x}"]
  - tab: Tickets;Bookings
    screen: orders
    icon: ticket
    wants: [open my tickets, see what I've booked]
    has:
      - list: booking
        columns: [Film, Showing, Seats]
        rows: [[Glass Harbour, Fri 19:15, F7 F8], [Dog Days Inn, Sat 11:00, C3 C4], [The Last Lamplighter, Sat 21:00, J12], [Red Tundra, Sun 16:20, H5 H6], [Paper Kings, Tue 18:40, D9]]
        wants: ["open my booking for {x}", "show the entry code for {x}"]
        search: ["search bookings for {v}", "do I have tickets matching {v}"]
        edit: {Showing: ["change the showing of {x} to {v}", "we'd rather see {x} on {v}"], Seats: ["change my seats for {x} to {v}", "we want to sit in {v} at {x}"]}
        screen: orders
        has:
          - form: Order snacks;Add food and drink
            screen: food
            submit: Add to booking;Order
            has:
              - choice: Snack;Item
                options: {Sweet popcorn: [], Salted popcorn: [], Nachos: []}
              - choice: Size
                options: {Small: [], Regular: [], Large: []}
            wants: ["order {Size} {Snack} for {x}", "have {Snack} waiting when we see {x}"]
          - action: Refund tickets;Cancel booking
            wants: ["cancel my booking for {x}", "we can't make {x}, get the money back"]
            asks: Your seats will be released.
            confirm: Refund;Yes
  - tab: Club;Membership
    screen: profile
    icon: crown
    wants: [open my membership, see my cinema club perks]
    has:
      - fact: Points;Reward points
        values: ["1,260", "385"]
        wants: [check my points, see how close I am to a reward]
        questions: ["How many points do I have?"]
      - form: Send a gift card;Buy gift card
        screen: checkout
        icon: gift
        submit: Buy;Send gift
        has:
          - field: Recipient;Recipient's email
            values: [aunt.vi@example.com, kofi@example.org]
          - field: Amount
            values: ["20", "45"]
        wants: ["send a gift card of {Amount} to {Recipient}", "treat {Recipient} to {Amount} worth of cinema"]
      - page: Preferences;Settings
        screen: settings
        icon: settings
        wants: [open preferences, change my booking defaults]
        has:
          - switch: Newsletter;Weekly listings email
            enable: [subscribe to the newsletter, email me each week's films]
            disable: [unsubscribe from the newsletter, stop the weekly emails]
          - page: Seating;Seat preferences
            screen: settings
            wants: [open seating preferences, choose where I usually sit]
            has:
              - choice: Preferred rows;Area
                options: {Front: [seat me close to the screen], Middle: [], Back: [seat me as far from the screen as possible]}
                wants: ["prefer {v} rows", "I like sitting in the {v}"]
              - switch: Aisle seat
                enable: [prefer aisle seats, put me at the end of a row]
                disable: [turn off the aisle preference, I needn't be at the end of a row]
