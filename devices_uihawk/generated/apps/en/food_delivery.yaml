app: Forkrun;Supper Dash
screen: food
has:
  - field: Deliver to;Address
    values: [8 Canal Walk, "41 Birch Avenue, Floor 2"]
    wants: ["deliver to {v}", "I'm at {v} tonight"]
  - page: Filters;Refine
    screen: filter
    at: bar
    wants: [open the filters, narrow down the places to eat]
    has:
      - switch: Free delivery;No fee
        enable: [show only free delivery, I won't pay extra to have it brought]
        disable: [drop the free delivery filter, I don't mind a courier charge]
      - switch: Open now
        enable: [only places open now, hide kitchens that are shut]
        disable: [turn off the open now filter, include kitchens that are shut]
      - choice: Dietary;Diet
        options: {Any: [], Vegan: [I eat no animal products], Halal: [], Gluten-free: [I can't have wheat]}
        wants: ["filter by {v}", "I need {v} food"]
  - list: restaurant
    columns: [Name, Cuisine, Time]
    rows: [[Saffron Yard, Indian, 35 min], [Noodle Dock, Chinese, 20 min], [Forno Rosa, Pizza, 30 min], [Cedar Grill, Lebanese, 25 min], [Green Bowl, Salads, 15 min], [Taco Norte, Mexican, 40 min]]
    wants: ["open {x}", "what does {x} serve"]
    search: ["search for {v}", "I'm craving {v}"]
    each:
      - switch: Favourite;Save
        enable: ["favourite {x}", "I love {x}, remember it"]
        disable: ["unfavourite {x}", "I've gone off {x}"]
    screen: food
    has:
      - fact: Minimum order;Min. spend
        values: [$10.00, $14.50]
        wants: ["check the minimum order at {x}", "see how little I can buy from {x}"]
        questions: ["What is the minimum order at {x}?"]
      - form: Order set meal;Meal deal
        screen: checkout
        submit: Place order;Order
        says: Order sent to the kitchen
        has:
          - choice: Size;Portion
            options: {Small: [], Regular: [], Family: []}
          - field: Note;Instructions
            values: ["No onions, please.", Put the sauce on the side.]
          - switch: Cutlery;Utensils
        wants: ["order a {Size} set meal from {x}", "get me a {Size} dinner from {x} and tell them {Note}"]
  - menu: drawer
    has:
      - page: Orders;Past orders
        screen: orders
        icon: receipt
        wants: [show past orders, what have I eaten lately]
        has:
          - list: order
            columns: [Dish, Date, Total]
            rows: [[Lamb biryani, 2 June, $17.40], [Margherita, 29 May, $12.90], [Falafel wrap, 24 May, $9.25], [Dan dan noodles, 18 May, $13.60], [Fish tacos, 10 May, $15.10]]
            wants: ["open my {x} order", "what did the {x} cost me"]
            each:
              - action: Reorder;Order again
                wants: ["reorder the {x}", "I fancy that {x} once more"]
            screen: orders
            has:
              - form: Add tip;Tip courier
                submit: Send;Pay
                has:
                  - field: Amount;Tip
                    values: ["2.50", "4.00"]
                wants: ["tip {Amount} for the {x}", "the rider who brought the {x} deserves {Amount}"]
              - form: Get help;Report issue
                screen: help
                submit: Submit;Send
                has:
                  - choice: Problem;Reason
                    options: {Missing item: [], Cold food: [], Late: []}
                  - field: Details
                    values: [The bag was torn open., "I waited over an hour, and nobody called."]
                wants: ["report {Problem} for the {x}", "complain about the {x} saying {Details}"]
      - form: Promotions;Redeem code
        screen: offers
        icon: ticket
        submit: Apply;Redeem
        has:
          - field: Code;Promo code
            values: [HUNGRY10, LUNCH3]
        wants: ["redeem {Code}", "I got a voucher that reads {Code}"]
      - page: Membership;Delivery pass
        screen: subscription
        icon: crown
        wants: [open my membership, see the plan I pay for]
        has:
          - fact: Renews on;Next payment
            values: [14 July, 1 August]
            wants: [check when my pass renews, see when I am billed next]
            questions: ["When does my membership renew?"]
          - action: End membership;Cancel pass
            wants: [end my membership, I'm tired of the monthly charge]
            asks: You will lose free delivery.
            confirm: End;Confirm
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, adjust the app]
        has:
          - section: Delivery;Drop-off
            has:
              - switch: Leave at door;Contact-free
                enable: [have orders left at the door, I'd rather not meet the rider]
                disable: [stop leaving orders at the door, hand the food to me in person]
              - field: Courier note;Directions
                values: ["Ring twice, the bell is quiet.", Use the side gate.]
                wants: ["set my courier note to {v}", "riders should always be told {v}"]
              - choice: Default tip;Gratuity
                options: {None: [don't add anything for the rider], 10%: [], 15%: [], 20%: []}
                wants: ["make the default tip {v}", "always give riders {v}"]
          - page: Notifications;Alerts
            screen: notifications
            wants: [manage notifications, decide what buzzes my phone]
            has:
              - switch: SMS updates;Text messages
                enable: [turn on SMS updates, text me when the food is near]
                disable: [turn off SMS updates, quit texting me]
              - switch: Offers;Deals
                enable: [notify me of offers, I want to hear about discounts]
                disable: [mute offers, no more advertising]
          - action: Delete account;Close account
            wants: [delete my account, erase me from this service for good]
            asks: This cannot be undone.
            confirm: Delete
      - action: Log out;Sign out
        icon: logout
        wants: [log out, my flatmate wants to use her own profile]
