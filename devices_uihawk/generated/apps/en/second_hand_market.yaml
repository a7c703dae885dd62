app: Swapyard;Twice Loved
screen: shop
has:
  - tab: Browse;Nearby
    screen: shop
    icon: search
    wants: [browse listings, what are people getting rid of]
    has:
      - choice: Distance;Radius
        options: {2 km: [only what I can walk to], 10 km: [], 50 km: []}
        wants: ["set the distance to {v}", "I'd travel up to {v}"]
      - list: item
        columns: [Title, Price, Condition]
        rows: [[Road bike, $180, Good], [Pine bookcase, $35, Fair], [Record player, $60, Like new], [Baby carrier, $22.50, Good], [Camping stove, $15, Worn]]
        wants: ["open the {x}", "let me look at that {x}"]
        search: ["search for {v}", "is anyone selling {v}"]
        each:
          - switch: Watch;Favourite
            enable: ["watch the {x}", "I'm tempted by the {x}, remember it"]
            disable: ["unwatch the {x}", "I found a {x} elsewhere"]
        screen: product
        has:
          - form: Make offer;Bid
            submit: Send offer;Send
            has:
              - field: Amount;Your price
                values: ["12.50", "28.00"]
              - field: Message
                values: [I can collect tonight., "Cash in hand, any time on Saturday."]
            wants: ["offer {Amount} for the {x}", "I'd pay {Amount} for the {x}, tell them {Message}"]
          - fact: Seller rating;Feedback
            values: ["4.9", "3.7"]
            wants: ["check the seller rating for the {x}", "see if the owner of the {x} is trustworthy"]
            questions: ["How is the seller of the {x} rated?"]
          - action: Report;Flag
            icon: flag
            at: bar
            wants: ["report the {x}", "I think that {x} is stolen"]
  - tab: Selling;My listings
    screen: records
    icon: tag
    wants: [show my listings, what have I put up for sale]
    has:
      - form: Sell item;New listing
        icon: add
        at: floating
        adds: listing
        submit: Publish;Post
        has:
          - field: Title
            values: [Yoga mat, Cordless drill]
          - field: Price
            values: ["8.50", "42.00"]
          - choice: Condition
            options: {Like new: [], Good: [], Fair: []}
          - field: Description
            values: ["Used twice, no marks.", Comes with the original box.]
        wants: ["list a {Title} for {Price}", "I want {Price} for my {Title} in {Condition} shape, write {Description}"]
      - list: listing
        columns: [Title, Price, Views]
        rows: [[Denim jacket, "18.00", "41"], [Chess set, "12.50", "9"], [Office chair, "45.00", "73"], [Ski boots, "55.00", "22"], [Fish tank, "30.00", "16"]]
        wants: ["open my {x} listing", "how is my {x} ad doing"]
        edit: {Price: ["change the price of {x} to {v}", "I'd let the {x} go for {v}"]}
        screen: product
        has:
          - action: Mark sold;Sold
            wants: ["mark the {x} as sold", "somebody bought my {x}"]
          - switch: Reserved;On hold
            enable: ["reserve the {x}", "I promised the {x} to someone"]
            disable: ["unreserve the {x}", "the buyer of the {x} never showed up"]
          - menu: overflow
            has:
              - action: Boost;Bump
                wants: ["boost the {x}", "get more eyes on my {x}"]
              - action: Delete;Take down
                wants: ["delete the {x} listing", "I'm keeping the {x}"]
                asks: Delete this listing?
                confirm: Yes;OK
  - tab: Offers;Inbox
    screen: chats
    icon: inbox
    wants: [show my offers, has anyone bid on my things]
    has:
      - list: offer
        columns: [Buyer, Item, Amount]
        rows: [[Karin, Ski boots, $48], [Moses, Office chair, $40], [Tilly, Denim jacket, $15], [Raj, Fish tank, $20], [Enzo, Chess set, $11]]
        each:
          - action: Accept
            wants: ["accept the offer from {x}", "tell {x} it's a deal"]
          - action: Decline;Reject
            wants: ["decline the offer from {x}", "{x} bid too low"]
  - tab: Profile;Me
    screen: profile
    icon: profile
    wants: [open my profile, see my own page]
    has:
      - fact: Earnings;Balance
        values: [$64.20, $212.75]
        wants: [check my earnings, see what my sales brought in]
        questions: ["How much have I earned?"]
      - action: Withdraw;Cash out
        wants: [withdraw my earnings, move the money to my bank]
      - page: Settings;Preferences
        screen: settings
        wants: [open settings, adjust the app]
        has:
          - switch: Holiday mode;Away
            enable: [turn on holiday mode, hide my ads while I travel]
            disable: [turn off holiday mode, I'm back and ready to sell]
          - page: Shipping;Handover
            screen: settings
            wants: [open shipping options, decide how buyers get their goods]
            has:
              - switch: Local pickup;Collection
                enable: [allow local pickup, buyers may come to my door]
                disable: [turn off local pickup, no strangers at my house]
              - choice: Postage paid by;Who pays
                options: {Buyer: [], Seller: [I'll cover the stamps myself]}
                wants: ["have postage paid by the {v}", "the {v} covers delivery"]
              - choice: Bundle discount;Multi-buy
                options: {None: [], 10%: [], 20%: []}
                wants: ["set the bundle discount to {v}", "take {v} off for several things"]
          - page: Privacy;Safety
            screen: privacy
            wants: [open privacy options, control what buyers learn about me]
            has:
              - switch: Exact location;Show street
                enable: [show my exact location, let buyers see where I live]
                disable: [hide my exact location, only reveal my rough area]
              - field: Contact email;Email
                values: [attic.finds@example.com, jo.marsh@example.org]
                wants: ["change my contact email to {v}", "reach me at {v}"]
