app: Basketful;Aisle Nine
screen: cart
has:
  - form: Add item;New item
    icon: add
    at: floating
    adds: item
    submit: Add;Done
    has:
      - field: Item;Product
        values: [Chickpeas, Baking paper, Limes, Ricotta]
      - field: Quantity;Amount
        values: [3, 250 g, 2 packs]
      - choice: Shop;Store
        options: {Supermarket: [], Corner shop: [], Farm stand: []}
    wants: ["put {Item} on the list", "we need {Quantity} of {Item}", "add {Item} to buy at the {Shop}"]
  - menu: overflow
    has:
      - choice: Group by;Arrange by
        options: {Aisle: [keep things from the same shelves together], Shop: [split the list by where I buy things], Nothing: [show one ungrouped list]}
        wants: ["group items by {v}", "arrange the groceries by {v}"]
      - action: Clear bought items;Remove checked
        wants: [clear the bought items, drop everything I have ticked off]
        asks: Remove all checked items?
        confirm: Remove;Yes
      - action: Uncheck all;Reset list
        wants: [uncheck everything, take all the ticks off for next week]
      - form: Save list to file;Export list
        submit: Save
        has:
          - field: File name
            values: [weekly_shop, barbecue.txt]
          - choice: Format
            options: {Plain text: [], CSV: []}
        wants: ["export the list as {File name}", "I need the groceries as {Format} in a file named {File name}"]
      - form: Load list from file;Import list
        submit: Load;Import
        has:
          - field: File name
            values: [staples.txt, camping_food.csv]
        wants: ["load the list {File name}", "pull in the items from {File name}"]
      - page: Settings
        screen: settings
        wants: [open settings, change my preferences]
        has:
          - section: While shopping;In the store
            has:
              - switch: Keep screen on;Stay awake
                enable: [keep the screen on, the display must not sleep while I shop]
                disable: [stop keeping the screen on, let the display time out]
              - choice: Bought items;Checked items
                options: {Strike through: [cross out what I've bought], Move to bottom: [ticked things should sink to the end], Hide: [make ticked things disappear]}
                wants: ["set bought items to {v}", "once something is ticked, {v}"]
              - switch: Vibrate on check;Haptic feedback
                enable: [vibrate when checking items, buzz when I tick something]
                disable: [turn vibration off, ticking shouldn't buzz]
              - switch: Large checkboxes
                enable: [use large checkboxes, the tick boxes are too small to hit]
                disable: [disable large checkboxes, shrink the tick boxes again]
          - section: Prices;Money
            has:
              - switch: Show running total;Basket total
                enable: [show the total, add up the cost as I go]
                disable: [hide the total, I don't need the sum of the basket]
              - field: Weekly budget;Spending limit
                values: [65, 90.50, 140]
                wants: ["set the budget to {v}", "we can spend {v} a week on food"]
              - choice: Currency
                options: {Euro: [], Pound: [show prices in sterling], Dollar: [], Krona: []}
                wants: ["switch the currency to {v}", "we pay in {v} now"]
          - section: Adding items;Input
            has:
              - switch: Suggest past items;Autocomplete
                enable: [turn on suggestions, offer things I bought before as I type]
                disable: [disable autocomplete, stop guessing what I'm typing]
              - switch: Merge duplicates
                enable: [merge duplicate items, adding milk twice should give one line]
                disable: [don't merge duplicates, repeated items get their own lines]
              - switch: Capitalise names
                enable: [capitalise item names, start each item with a capital letter]
                disable: [stop capitalising, leave my lower case alone]
              - field: Default aisle
                values: [Pantry, Other, Chilled]
                wants: ["make {v} the default aisle", "new things go under {v} unless I say otherwise"]
              - choice: Insert new items;New item position
                options: {At the top: [additions should come first], At the bottom: [append additions to the end]}
                wants: ["insert new items {v}", "what I add should land {v}"]
      - page: About
        screen: about
        wants: [see the about screen, who publishes this app]
        has:
          - page: Privacy policy;Privacy
            screen: terms
            wants: [read the privacy policy, what happens to my data]
            has:
              - fact: Last revised
                values: [4 January, 19 October]
                wants: [check when the policy was revised, how recent is the privacy text]
                questions: ["When was the privacy policy last revised?"]
  - list: item
    columns: [Item, Quantity, Aisle]
    rows: [[Oat milk, 2 l, Dairy], [Red onions, 1 kg, Produce], [Rye bread, 1, Bakery], [Dish soap, 2, Household], [Frozen peas, 500 g, Freezer], [Eggs, 12, Dairy], [Basmati rice, 2 kg, Dry goods]]
    wants: ["show the details of {x}", "open the item {x}"]
    search: ["is {v} on the list", "search for {v}"]
    edit: {Item: ["rename {x} to {v}", "make it {v} instead of {x}"], Quantity: ["change the quantity of {x} to {v}", "we actually need {v} of {x}"], Aisle: ["set the aisle of {x} to {v}", "they shelve {x} in {v} now"]}
    each:
      - switch: Bought;In basket
        enable: ["tick off {x}", "I've picked up {x}"]
        disable: ["untick {x}", "we still need {x} after all"]
    screen: details
    has:
      - switch: Repeat weekly;Weekly staple
        enable: ["repeat {x} weekly", "we buy {x} every week"]
        disable: ["stop repeating {x}", "{x} is not a staple any more"]
      - action: Delete;Remove
        icon: delete
        at: bar
        wants: ["delete the item {x}", "take {x} off the list"]
        asks: Remove this item?
        confirm: Remove;OK
