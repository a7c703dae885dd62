app: Stockroom;Tillpoint Admin
screen: reports
has:
  - fact: Sales today;Revenue
    values: ["$1,842.30", $607.15]
    wants: [check today's sales, see how much we took]
    questions: ["What are today's sales?"]
  - page: Products;Catalogue
    screen: records
    wants: [open products, see what we sell]
    has:
      - form: Add product;New product
        icon: add
        at: bar
        adds: product
        submit: Save;Create
        has:
          - field: Name
            values: [Cork coaster, Enamel jug]
          - field: Price
            values: ["4.95", "26.00"]
          - field: Stock;Quantity
            values: ["120", "15"]
        wants: ["add the product {Name} at {Price}", "we now carry {Name}, {Stock} units at {Price} each"]
      - list: product
        columns: [Name, Price, Stock]
        rows: [[Stone vase, "34.00", "12"], [Linen apron, "22.50", "48"], [Brass hook, "6.75", "230"], [Soy candle, "14.90", "0"], [Jute rug, "89.00", "5"]]
        wants: ["open {x}", "pull up the details of {x}"]
        search: ["search products for {v}", "do we carry {v}"]
        edit: {Price: ["set the price of {x} to {v}", "charge {v} for {x}"], Stock: ["set the stock of {x} to {v}", "I counted {v} of {x}"]}
        screen: product
        has:
          - switch: Published;Visible
            enable: ["publish {x}", "shoppers should see {x}"]
            disable: ["unpublish {x}", "keep {x} off the storefront for now"]
          - action: Duplicate;Clone
            wants: ["duplicate {x}", "I need another entry like {x}"]
          - action: Delete;Remove
            wants: ["delete {x}", "we've dropped {x} for good"]
            asks: Delete this product?
            confirm: Yes;OK
  - page: Orders;Sales
    screen: orders
    wants: [open orders, what have people bought]
    has:
      - action: Export;Download CSV
        at: bar
        wants: [export the orders, I need the sales in a spreadsheet]
      - list: order
        columns: [Number, Customer, Total]
        rows: [[SO-1041, Pia Lund, $56.50], [SO-1042, Ken Abara, $14.90], [SO-1043, Rosa Vidal, $123.00], [SO-1044, Ian Frost, $27.00], [SO-1045, Mei Tan, $89.00]]
        wants: ["open order {x}", "who placed {x}"]
        search: ["search orders for {v}", "is there a sale matching {v}"]
        screen: orders
        has:
          - form: Fulfil;Mark shipped
            submit: Confirm;Save
            has:
              - field: Tracking;Tracking number
                values: [RT55810234, GX90417766]
            wants: ["fulfil {x} with tracking {Tracking}", "{x} went out as {Tracking}"]
          - form: Refund
            submit: Issue refund;Confirm
            has:
              - field: Amount
                values: ["6.75", "14.90"]
              - field: Reason
                values: [Arrived chipped., "Wrong colour, our mistake."]
            wants: ["refund {Amount} on {x}", "give {Amount} back for {x}, noting {Reason}"]
          - action: Packing slip;Print
            wants: ["print the packing slip of {x}", "I need the paper for the {x} box"]
  - page: Discounts;Coupons
    screen: offers
    wants: [open discounts, which promotions are running]
    has:
      - form: New discount;Add coupon
        icon: add
        adds: discount
        submit: Save
        has:
          - field: Code
            values: [AUTUMN12, FRIENDS]
          - field: Percent
            values: ["12.5", "30"]
        wants: ["create the discount {Code} for {Percent} percent", "typing {Code} should take {Percent} percent off"]
      - list: discount
        columns: [Code, Percent, Ends]
        rows: [[HELLO10, "10", 31 May], [STAFF, "25", 31 December], [FLASH, "40", 2 June], [VIP15, "15", 30 June], [BULK5, "5", 1 August]]
        wants: ["open the discount {x}", "what are the terms of {x}"]
        edit: {Ends: ["make {x} end on {v}", "{x} should work until {v}"]}
        each:
          - action: Delete;Remove
            icon: delete
            wants: ["delete {x}", "{x} has leaked, get rid of it"]
  - page: Settings;Configuration
    screen: settings
    icon: settings
    wants: [open settings, configure the store]
    has:
      - field: Sender email;Store email
        values: [hello@example.com, orders@example.org]
        wants: ["set the sender email to {v}", "our mail should come from {v}"]
      - switch: Maintenance mode;Store offline
        enable: [turn on maintenance mode, close the site to visitors for now]
        disable: [turn off maintenance mode, let visitors back in]
      - page: Checkout;Payments
        screen: settings
        wants: [open checkout options, change how people pay]
        has:
          - switch: Guest checkout
            enable: [allow guest checkout, people can buy without registering]
            disable: [disable guest checkout, buyers must have an account]
          - switch: Backorders;Oversell
            enable: [allow backorders, keep selling when we run out]
            disable: [disallow backorders, never sell what we don't have]
          - choice: Capture;Charge cards
            options: {At order: [take the money straight away], At shipping: [take the money only once goods leave], Manual: []}
            wants: ["set capture to {v}", "card charging should be {v}"]
      - page: Tax and shipping;Rates
        screen: settings
        wants: [open tax and shipping, see the extras we add to a sale]
        has:
          - field: Tax rate;VAT
            values: ["8.25", "20"]
            wants: ["set the tax rate to {v}", "the state now levies {v} percent"]
          - field: Free shipping over;Free threshold
            values: ["50.00", "74.99"]
            wants: ["offer free shipping over {v}", "waive postage from {v}"]
          - choice: Weight unit
            options: {kg: [weigh parcels in metric], lb: [weigh parcels in pounds]}
            wants: ["set the weight unit to {v}", "our scales read {v}"]
  - action: Log out;Sign out
    icon: logout
    at: bar
    wants: [log out, my shift is over so end the session]
