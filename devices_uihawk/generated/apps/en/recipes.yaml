app: Ladle;Thyme Table
screen: recipes
has:
  - tab: Recipes;Cookbook
    screen: recipes
    icon: book
    wants: [browse my recipes, I need an idea for dinner]
    has:
      - choice: Sort;Order by
        at: bar
        options: {Name: [list dishes alphabetically], Time: [put the quickest meals first], Rating: []}
        wants: ["sort recipes by {v}", "arrange dishes according to {v}"]
      - form: Import;Add from web
        icon: link
        at: floating
        submit: Fetch;Save
        has:
          - field: Link;URL
            values: [example.com/plum-cake, example.org/best-ramen]
        wants: ["import {Link}", "keep the dish I found at {Link}"]
      - list: recipe
        columns: [Name, Time, Servings]
        rows: [[Lentil soup, 40 min, "4"], [Mushroom risotto, 35 min, "2"], [Banana bread, 70 min, "8"], [Shakshuka, 25 min, "3"], [Chicken pie, 90 min, "6"], [Pad thai, 20 min, "2"]]
        wants: ["open {x}", "how do I make {x}"]
        search: ["search for {v}", "what can I cook with {v}"]
        edit: {Servings: ["scale {x} to {v} servings", "I'm making {x} for {v} people"]}
        each:
          - switch: Favourite;Star
            enable: ["favourite {x}", "{x} is a keeper"]
            disable: ["unfavourite {x}", "we're bored of {x}"]
        screen: recipes
        has:
          - action: Add ingredients;Add to list
            wants: ["add the ingredients of {x} to my list", "I need to shop for {x}"]
          - fact: Calories;Energy
            values: [420 kcal, 615 kcal]
            wants: ["check the calories in {x}", "see how heavy {x} is"]
            questions: ["How many calories are in {x}?"]
          - choice: Plan for;Schedule
            options: {Monday: [], Wednesday: [], Friday: [], Sunday: []}
            wants: ["plan {x} for {v}", "we're eating {x} on {v}"]
          - field: My note;Tips
            values: ["Use half the salt, and add lemon.", Needs ten more minutes in our oven.]
            wants: ["note on {x}: {v}", "next time I make {x}, remind me {v}"]
          - menu: overflow
            has:
              - action: Print
                wants: ["print {x}", "I want {x} on paper"]
              - action: Delete;Remove
                wants: ["delete {x}", "I'll never cook {x} again"]
                asks: Delete this recipe?
                confirm: Yes;OK
  - tab: Groceries;Shopping list
    screen: tasks
    icon: checklist
    wants: [open the grocery list, what do I have to buy]
    has:
      - form: Add item;New item
        icon: add
        adds: grocery
        submit: Add;Save
        has:
          - field: Item
            values: [Butter, Brown rice]
          - field: Amount;Quantity
            values: [0.5 kg, 2 packs]
        wants: ["add {Amount} of {Item}", "we're out of {Item}"]
      - list: grocery
        columns: [Item, Amount]
        rows: [[Eggs, "12"], [Carrots, 1 kg], [Coconut milk, 2 tins], [Parmesan, 150 g], [Olive oil, 0.75 l]]
        each:
          - switch: Bought;Got it
            enable: ["tick off {x}", "I've picked up the {x}"]
            disable: ["untick {x}", "I still need {x} after all"]
      - action: Clear checked;Remove bought
        icon: sweep
        at: bar
        wants: [clear the checked items, leave only what I still need]
  - tab: More;Settings
    screen: settings
    icon: settings
    wants: [open the settings, adjust the app]
    has:
      - page: Diet;Food preferences
        screen: settings
        wants: [open diet options, say what I can eat]
        has:
          - choice: Eating style;Diet type
            options: {Anything: [], Vegetarian: [I've given up meat and fish], Vegan: [no animal products for me], Low carb: []}
            wants: ["set my diet to {v}", "suggest {v} meals"]
          - section: Allergies;Exclude
            has:
              - switch: Nut-free;No nuts
                enable: [only nut-free recipes, my son reacts to almonds]
                disable: [turn off nut-free, almonds and cashews are fine]
              - switch: Dairy-free;No dairy
                enable: [only dairy-free recipes, I'm lactose intolerant]
                disable: [turn off dairy-free, I can have milk again]
          - field: Dislikes;Avoid
            values: [coriander, olives]
            wants: ["put {v} in my dislikes", "I can't stand {v}"]
      - page: Cooking;Kitchen
        screen: settings
        wants: [open cooking options, set things up for my stove]
        has:
          - choice: Measures;Units
            options: {Metric: [I weigh in grams], US: [give me cups and ounces]}
            wants: ["use {v} measures", "convert amounts to {v}"]
          - choice: Oven;Temperature
            options: {Celsius: [], Fahrenheit: [], Gas mark: []}
            wants: ["show oven heat in {v}", "my cooker uses {v}"]
          - switch: Keep screen on;Stay awake
            enable: [keep the screen on, the phone sleeps while my hands are floury]
            disable: [don't keep the screen on, let the display sleep as usual]
          - switch: Read steps aloud;Voice guide
            enable: [read steps aloud, I want to listen as I cook]
            disable: [stop reading steps aloud, silence the narrator]
      - form: Sign in;Log in to sync
        screen: sign_in
        submit: Continue;Log in
        has:
          - field: Email
            values: [cook.jo@example.com, r.bianchi@example.net]
          - field: Password
            values: [Basil-pot31, whisk8Rye]
        wants: ["sign in as {Email} with {Password}", "get my saved dishes back, I'm {Email} and the password is {Password}"]
      - action: Export cookbook;Backup
        wants: [export my cookbook, I want all my dishes in one file]
      - fact: Version
        values: [3.8.0, "5.2"]
        wants: [check the version, see which release I have]
        questions: ["Which version is installed?"]
