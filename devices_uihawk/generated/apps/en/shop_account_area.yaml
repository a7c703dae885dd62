app: My Wrenfield;Oakmere Account
screen: profile
has:
  - fact: Store credit;Credit balance
    values: [$18.00, $52.35]
    wants: [check my store credit, see how much credit I can spend]
    questions: ["How much store credit do I have?"]
  - page: Orders;Order history
    screen: orders
    icon: bag
    wants: [open my orders, what have I bought here]
    has:
      - choice: Period;Placed in
        options: {Last 30 days: [show only the past month's purchases], This year: [], All time: [list everything I ever ordered]}
        wants: ["show orders from {v}", "set the order period to {v}"]
      - list: order
        columns: [Item, Placed, Total]
        rows: [[Wool overcoat, Jan 8, $189.00], [Trail shoes, Feb 17, $94.50], [Linen duvet, Mar 3, $120.00], [Desk lamp, Mar 29, $46.90], [Canvas tote, Apr 12, $24.00]]
        wants: ["open the order for {x}", "where has my {x} got to"]
        search: ["search my orders for {v}", "did I ever buy {v}"]
        screen: orders
        has:
          - form: Return item;Start a return
            screen: form
            submit: Get return label;Submit
            has:
              - choice: Reason
                options: {Damaged: [], Wrong size: [], Not as described: []}
              - choice: Refund to
                options: {Original card: [], Store credit: []}
            wants: ["return {x} as {Reason}", "send {x} back, {Reason}, with the money to {Refund to}"]
          - form: Write a review;Rate item
            screen: reviews
            submit: Post;Publish
            has:
              - choice: Rating
                options: {1 star: [], 3 stars: [], 4 stars: [], 5 stars: []}
              - field: Comment;Review
                values: ["Well made, arrived early.", The colour is darker than pictured.]
            wants: ["rate {x} {Rating}", "give {x} {Rating} and say {Comment}"]
          - action: Buy again;Reorder
            wants: ["buy {x} again", "I'd like another {x}"]
          - action: Invoice;Download invoice
            icon: download
            at: bar
            wants: ["download the invoice for {x}", "I need proof of purchase for {x}"]
  - page: Addresses;Address book
    screen: address
    icon: location
    wants: [open my addresses, where can parcels be sent]
    has:
      - list: address
        columns: [Label, Street, City]
        rows: [[Apartment, 14 Heron Walk, Dunmore], [Office, 300 Foundry Avenue, Kessler], [Parents, 9 Birch Hollow, Alton Falls], [Cabin, 2 Loon Point, Greywater], [Studio, 71 Dyer Street, Marlow]]
        wants: ["open the address {x}", "show what's saved under {x}"]
        search: ["search addresses for {v}", "have I saved an address with {v}"]
        edit: {Label: ["rename the address {x} to {v}", "relabel {x} as {v}"], Street: ["change the street of {x} to {v}", "parcels for {x} should go to {v}"], City: ["set the city of {x} to {v}", "{x} is actually in {v}"]}
        screen: address
        has:
          - switch: Leave at door;No signature needed
            enable: ["allow leaving at the door for {x}", "couriers can drop parcels at {x} when nobody's in"]
            disable: ["turn off leave at door for {x}", "someone must sign for parcels at {x}"]
          - action: Set as default;Make default
            wants: ["make {x} my default address", "ship to {x} unless I say otherwise"]
          - action: Delete address;Remove
            wants: ["delete the address {x}", "I'll never ship to {x} again"]
            asks: Delete this address?
            confirm: Delete;OK
      - form: Add address;New address
        screen: address
        icon: add
        adds: address
        submit: Save address;Save
        has:
          - field: Label
            values: [Dorm, Workshop]
          - field: Street;Address line 1
            values: [55 College Green, 8 Kiln Yard]
          - field: City
            values: [Ravenna, Stowbridge]
        wants: ["add the address {Label} at {Street}, {City}", "save {Street} under the label {Label}"]
  - form: Redeem gift card;Enter voucher
    screen: offers
    icon: gift
    submit: Redeem;Apply
    has:
      - field: Code
        values: [GC-7741-PLUM, WF-2093-KITE]
    wants: ["redeem the gift card {Code}", "I was given the voucher {Code}, add it to my account"]
  - page: Account settings;Login and preferences
    screen: settings
    icon: settings
    wants: [open account settings, manage my sign-in and preferences]
    has:
      - field: Email;Email address
        values: [t.rask@example.com, dalia.m@example.net]
        wants: ["change my email to {v}", "write to me at {v} from now on"]
      - switch: Two-step verification;Two-factor sign-in
        enable: [enable two-step verification, ask for a code as well as my password]
        disable: [disable two-factor sign-in, my password alone should be enough]
      - page: Communication;Email preferences
        screen: notifications
        wants: [open communication preferences, control what the shop sends me]
        has:
          - choice: Offers;Promotional emails
            options: {Daily: [], Weekly: [], Never: [stop all marketing emails]}
            wants: ["set promotional emails to {v}", "I want to hear about deals {v}"]
          - switch: Back in stock alerts;Restock alerts
            enable: [turn on restock alerts, tell me when sold-out things return]
            disable: [turn off back in stock alerts, I don't care when things are available again]
  - action: Sign out;Log out
    icon: logout
    wants: [sign out, "this is a shared computer, end my session"]
