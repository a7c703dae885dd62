app: Basketry;Marlow Market
screen: shop
has:
  - tab: Shop;Home;Browse
    screen: shop
    icon: home
    wants: [see what is for sale, I feel like browsing]
    has:
      - choice: Sort;Sort by
        at: bar
        options: {Relevance: [], Lowest price: [put the cheapest things first], Top rated: [start with what buyers liked most], Newest: []}
        wants: ["sort the products by {v}", "I want the goods in {v} order"]
      - list: product
        columns: [Name, Price, Rating]
        rows: [[Linen duvet cover, $64.90, "4.6"], [Cast iron skillet, $32.50, "4.8"], [Desk lamp, $27.99, "4.1"], [Wool socks, $12.00, "4.4"], [Travel mug, $18.75, "3.9"]]
        wants: ["show the {x}", "tell me more about the {x}"]
        search: ["search for {v}", "do they sell {v}"]
        each:
          - switch: Wishlist;Favourite
            enable: ["put the {x} on my wishlist", "I might want the {x} some day"]
            disable: ["take the {x} off my wishlist", "I've lost interest in the {x}"]
        screen: product
        has:
          - action: Add to cart;Add to basket
            wants: ["add the {x} to my cart", "I'll take the {x}"]
            says: Added
          - form: Write a review;Rate item
            screen: reviews
            submit: Post;Submit
            has:
              - choice: Stars;Rating
                options: {"1": [], "2": [], "3": [], "4": [], "5": []}
              - field: Review;Comment
                values: ["Well made, but smaller than I expected.", Arrived early and looks great.]
            wants: ["give the {x} {Stars} stars and say {Review}", "review the {x} with {Review}"]
  - tab: Cart;Basket
    screen: cart
    wants: [open my cart, what am I about to buy]
    has:
      - list: cart item
        columns: [Item, Quantity, Price]
        rows: [[Bath towel, "2", $29.00], [Tea lights, "1", $4.25], [Oak tray, "1", $22.40], [Hand soap, "3", $11.85], [Door mat, "1", $16.00]]
        wants: ["show the {x} in my cart", "check the {x} I picked"]
        edit: {Quantity: ["change the quantity of {x} to {v}", "I need {v} of the {x}"]}
        each:
          - action: Remove;Delete
            icon: delete
            wants: ["remove the {x} from my cart", "I'm not buying the {x} after all"]
      - form: Checkout;Buy now
        screen: checkout
        submit: Place order;Pay
        says: Order placed
        has:
          - field: Email;Receipt email
            values: [nora.bell@example.com, k.adeyemi@example.org]
          - field: Promo code;Voucher
            values: [SPRING15, WELCOME5]
          - choice: Shipping;Delivery
            options: {Standard: [], Express: [], Store pickup: []}
        wants: ["check out with {Shipping} shipping and the receipt to {Email}", "pay for my things using the code {Promo code}"]
  - tab: Account;Me
    screen: profile
    icon: profile
    wants: [open my account, see my own details]
    has:
      - page: Orders;Purchases
        screen: orders
        icon: receipt
        wants: [show my orders, what have I bought before]
        has:
          - list: order
            columns: [Number, Date, Status]
            rows: [[A-20417, 3 March, Packing], [A-20388, 1 March, Packing], [A-20251, 27 February, Paid], [A-19960, 20 February, Delayed], [A-19702, 9 February, Delayed]]
            wants: ["open order {x}", "how is {x} coming along"]
            screen: orders
            has:
              - action: Cancel order;Cancel
                wants: ["cancel {x}", "I don't want {x} sent any more"]
                asks: Cancel this order?
                confirm: Yes;Confirm
              - action: Invoice;Download receipt
                wants: ["get the invoice for {x}", "I need proof that I paid for {x}"]
      - form: Add address;New address
        screen: address
        submit: Save
        has:
          - field: Street;Address line 1
            values: [14 Alder Row, "220 Pine Street, Apt 3"]
          - field: Postcode;ZIP
            values: ["97205", LS6 2QT]
        wants: ["add the address {Street}, {Postcode}", "I also get parcels at {Street} in {Postcode}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open the settings, adjust how the app behaves]
        has:
          - choice: Currency;Prices in
            options: {USD: [show prices in dollars], EUR: [I pay in euros], GBP: [I think in pounds]}
            wants: ["set the currency to {v}", "show amounts in {v}"]
          - page: Notifications;Alerts
            screen: notifications
            wants: [manage notifications, choose what I get pinged about]
            has:
              - switch: Price drops;Price alerts
                enable: [turn on price drop alerts, tell me when something gets cheaper]
                disable: [turn off price drop alerts, I don't care when things get cheaper]
              - switch: Back in stock;Restocks
                enable: [enable back in stock alerts, tell me when sold-out things return]
                disable: [disable back in stock alerts, stop telling me that things are available again]
              - switch: Newsletter;Marketing emails
                enable: [subscribe to the newsletter, mail me the weekly deals]
                disable: [unsubscribe from the newsletter, I get too much advertising in my inbox]
          - page: Privacy;Your data
            screen: privacy
            wants: [open privacy options, control what the shop knows about me]
            has:
              - switch: Personalised ads;Ad targeting
                enable: [allow personalised ads, match the promotions to my taste]
                disable: [turn off personalised ads, stop profiling me for marketing]
              - action: Clear browsing history;Clear viewed items
                wants: [clear my browsing history, nobody should see what I looked at]
                says: History cleared
      - fact: Store credit;Gift balance
        values: [$12.50, $0.00, $40.00]
        wants: [check my store credit, see what is left of my gift card]
        questions: ["How much store credit do I have?"]
      - action: Sign out;Log out
        icon: logout
        wants: [sign me out, someone else needs to shop on this phone]
  - action: Scan barcode;Scan
    icon: scan
    at: bar
    wants: [scan a barcode, look up the thing in my hand by its label]
