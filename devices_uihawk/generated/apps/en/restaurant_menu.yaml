app: Carte Keeper;Platewise
screen: food
has:
  - tab: Dishes;Food
    screen: food
    icon: food
    wants: [show the dishes, what is the kitchen serving]
    has:
      - form: Add dish;New item
        screen: form
        icon: add
        at: floating
        adds: dish
        submit: Add to menu;Save
        says: Dish added
        has:
          - field: Dish;Name
            values: [Smoked trout pate, Plum crumble, Barley risotto]
          - field: Price
            values: ["8.25", "17.50"]
          - choice: Course
            options: {Starters: [], Mains: [], Sides: [], Desserts: []}
        wants: ["add the dish {Dish} for {Price}", "chef is introducing {Dish} under {Course}", "put {Dish} in {Course} at {Price}"]
      - list: dish
        columns: [Dish, Course, Price, Allergens, Calories]
        rows: [[Leek soup, Starters, "6.50", Celery, "210"], [Lamb shank, Mains, "21.00", Sulphites, "880"], [Crab linguine, Mains, "18.75", Shellfish, "690"], [Rosemary fries, Sides, "4.20", Mustard, "430"], [Almond tart, Desserts, "7.40", Nuts, "520"], [Burrata salad, Starters, "9.80", Milk, "360"]]
        wants: ["open the dish {x}", "show me the entry for {x}"]
        search: ["search dishes for {v}", "do we cook anything matching {v}"]
        edit: {Dish: ["rename {x} to {v}", "{x} should read {v} on the menu"], Course: ["move {x} to {v}", "{x} belongs with the {v}"], Price: ["set the price of {x} to {v}", "diners pay {v} for {x} now"], Allergens: ["list {v} as the allergen of {x}", "the allergy warning on {x} should say {v}"], Calories: ["change the calories of {x} to {v}", "a plate of {x} has {v} kcal"]}
        screen: product
        has:
          - switch: Sold out;Unavailable
            enable: ["mark {x} sold out", "the kitchen has run out of {x}"]
            disable: ["{x} is no longer sold out", "we can serve {x} again"]
          - switch: Chef's special;Featured
            enable: ["make {x} a chef's special", "highlight {x} to diners"]
            disable: ["take {x} off the specials", "stop featuring {x}"]
          - action: Delete dish;Delete
            wants: ["delete the dish {x}", "{x} comes off the menu for good"]
            asks: Delete this dish?
            confirm: Delete;Yes
  - tab: Drinks;Bar
    screen: records
    icon: coffee
    wants: [go to drinks, what do we pour]
    has:
      - form: Add drink;New drink
        adds: drink
        submit: Save
        has:
          - field: Drink;Name
            values: [Quince spritz, Oat stout]
          - field: Size;Serving
            values: [200 ml, 440 ml]
          - field: Price
            values: ["5.10", "9.00"]
        wants: ["add the drink {Drink} at {Price}", "the bar now offers {Drink}, {Size} for {Price}"]
      - list: drink
        columns: [Drink, Size, Price, Supplier]
        rows: [[House red, 175 ml, "6.80", Vine Row], [Dry cider, 500 ml, "5.60", Orchard End], [Ginger fizz, 330 ml, "3.90", Popwell], [Cold brew, 250 ml, "4.10", Ember Roast], [Tawny port, 70 ml, "7.20", Vine Row]]
        wants: ["view the drink {x}", "open {x}"]
        search: ["look for {v} in the drinks", "does the bar have {v}"]
        edit: {Drink: ["rename the drink {x} to {v}", "list {x} as {v}"], Size: ["change the size of {x} to {v}", "pour {x} in {v} measures"], Price: ["price {x} at {v}", "a glass of {x} is {v} from tonight"], Supplier: ["set the supplier of {x} to {v}", "we buy {x} from {v} now"]}
        has:
          - switch: Happy hour
            enable: ["include {x} in happy hour", "{x} gets the happy hour discount"]
            disable: ["exclude {x} from happy hour", "{x} is always full price"]
          - action: Remove;Delete
            wants: ["remove {x}", "we've stopped pouring {x}"]
            asks: Take this drink off the list?
            confirm: Remove;OK
  - tab: Extras;Add-ons;Modifiers
    screen: records
    icon: tag
    wants: [open the extras, what can guests add to a plate]
    has:
      - list: extra
        columns: [Extra, Surcharge, Station]
        rows: [[Fried egg, "1.50", Grill], [Truffle oil, "2.80", Pass], [Avocado, "2.20", Larder], [Pepper sauce, "1.90", Sauce], [Clotted cream, "1.10", Pastry]]
        wants: ["open the extra {x}", "show the {x} add-on"]
        search: ["search extras for {v}", "can guests add {v}"]
        edit: {Extra: ["rename the extra {x} to {v}", "call {x} {v} instead"], Surcharge: ["set the surcharge for {x} to {v}", "adding {x} costs {v}"], Station: ["send {x} to the {v} station", "{v} prepares {x} from now on"]}
        each:
          - action: Delete
            icon: delete
            wants: ["delete the extra {x}", "guests can't add {x} any more"]
            asks: It will be removed from every dish.
            confirm: Delete;Continue
      - form: New extra;Add modifier
        icon: add
        adds: extra
        submit: Create;Save
        has:
          - field: Extra;Name
            values: [Crispy bacon, Chilli jam]
          - field: Surcharge
            values: ["0.90", "2.50"]
        wants: ["create the extra {Extra}", "let guests add {Extra} for {Surcharge}"]
  - menu: overflow
    has:
      - action: Print QR codes;Table codes
        wants: [print the QR codes, we need new scannable cards for the tables]
      - page: Settings;Menu settings
        screen: settings
        wants: [open settings, set up the restaurant]
        has:
          - field: Service charge;Gratuity
            values: ["10", "12.5"]
            wants: ["set the service charge to {v}", "add a {v} percent tip to every bill"]
          - page: Appearance;Menu design
            screen: display
            wants: [open appearance, change how the menu looks]
            has:
              - switch: Show photos;Dish photos
                enable: [show photos on the menu, let diners see pictures of the food]
                disable: [hide the photos, keep the menu text only]
              - choice: Layout
                options: {List: [], Grid: [arrange dishes as tiles], Booklet: []}
                wants: ["use the {v} layout", "lay the menu out as a {v}"]
