app: Potting Bench;Rootstock Office
screen: menu
has:
  - page: Plants;Stock;Inventory
    screen: records
    icon: leaf
    wants: [open the plant stock, what are we growing]
    has:
      - form: Add plant;New stock line
        screen: form
        icon: add
        adds: plant
        submit: Save;Add to stock
        has:
          - field: Plant;Common name
            values: [Sea holly, Witch hazel, Wild thyme]
          - field: Quantity;Count
            values: ["36", "240"]
          - field: Price
            values: ["3.75", "19.50"]
          - choice: Pot size;Container
            options: {9 cm: [], 2 litre: [], 5 litre: [], 10 litre: []}
        wants: ["add the plant {Plant}, quantity {Quantity}", "we're starting to sell {Plant} at {Price}", "book in {Quantity} of a new line, {Plant}, in {Pot size} pots"]
      - list: plant
        columns: [Plant, Pot size, Quantity, Price, Bench, Light]
        rows: [[Lavender, 2 litre, "180", "6.50", A1, Full sun], [Japanese maple, 10 litre, "14", "48.00", D4, Part shade], [Hosta, 2 litre, "75", "7.25", C2, Shade], [Foxglove, 9 cm, "310", "2.90", B3, Part shade], [Climbing rose, 5 litre, "42", "17.00", D1, Full sun], [Lady fern, 2 litre, "58", "8.40", C5, Shade]]
        wants: ["open the plant {x}", "show the stock card for {x}"]
        search: ["search plants for {v}", "do we grow {v}"]
        edit: {Plant: ["rename {x} to {v}", "the {x} was mislabelled, it is {v}"], Pot size: ["change the pot size of {x} to {v}", "we repotted the {x} into {v}"], Quantity: ["set the quantity of {x} to {v}", "the stocktake found {v} {x}"], Price: ["make the price of {x} {v}", "sell {x} for {v}"], Bench: ["move {x} to bench {v}", "the {x} stands on {v} now"]}
        screen: product
        has:
          - switch: Frost hardy;Hardy
            enable: ["mark {x} as frost hardy", "{x} survives freezing weather"]
            disable: ["{x} is not hardy", "note that frost kills {x}"]
          - action: Print labels;Pot labels
            icon: print
            wants: ["print labels for {x}", "the {x} pots need new tags"]
            says: Sent to the printer
          - action: Delete;Remove line
            wants: ["delete the plant {x}", "we no longer grow {x}"]
            asks: Remove this plant from stock?
            confirm: Remove;Yes
  - page: Greenhouses;Growing areas
    screen: records
    icon: temperature
    wants: [show the greenhouses, see the spaces we grow in]
    has:
      - form: Add greenhouse;New area
        adds: greenhouse
        submit: Create
        has:
          - field: Name
            values: [Orchid room, East tunnel]
          - field: Temperature;Target temperature
            values: ["16", "26"]
        wants: ["add a greenhouse called {Name}", "we built {Name}, to be kept at {Temperature} degrees"]
      - list: greenhouse
        columns: [Name, Temperature, Watering time, Grower]
        rows: [[Propagation house, "22", "06:00", Edda], [Long tunnel, "14", "07:30", Milo], [Alpine house, "8", "09:00", Runa], [Palm house, "24", "05:45", Kwame], [Cold frames, "5", "17:00", Edda]]
        wants: ["open the greenhouse {x}", "check on {x}"]
        search: ["find greenhouses matching {v}", "search growing areas for {v}"]
        edit: {Name: ["rename the greenhouse {x} to {v}", "{x} is known as {v} now"], Temperature: ["set the temperature of {x} to {v}", "keep {x} at {v} degrees"], Watering time: ["water {x} at {v}", "the sprinklers in {x} should start at {v}"], Grower: ["make {v} the grower for {x}", "{v} looks after {x} now"]}
        has:
          - switch: Automatic vents;Auto ventilation
            enable: ["enable automatic vents in {x}", "let {x} air itself"]
            disable: ["turn off auto ventilation for {x}", "we'll open the windows of {x} by hand"]
          - action: Delete
            wants: ["delete the greenhouse {x}", "{x} has been pulled down"]
            asks: Delete this growing area?
            confirm: Delete;OK
  - page: Suppliers;Vendors
    screen: contacts
    icon: delivery
    wants: [list suppliers, who do we buy from]
    has:
      - form: New supplier;Add vendor
        at: bar
        icon: add
        adds: supplier
        submit: Save
        has:
          - field: Company;Name
            values: [Bulbfield Bros, Mossgate Bark]
          - field: Phone
            values: [555 0128, 555 0175]
          - field: Lead time;Lead time (days)
            values: ["4", "28"]
        wants: ["add the supplier {Company}, phone {Phone}", "we'll order from {Company} too, they take {Lead time} days"]
      - list: supplier
        columns: [Company, Contact, Phone, Lead time]
        rows: [[Thistledown Seeds, Una Platt, 555 0107, "7"], [Loam Works, Rafi Stern, 555 0139, "3"], [Claypot Traders, Bess Imani, 555 0151, "14"], [Greenplug Liners, Jon Aldous, 555 0183, "21"], [Cane and Twine, Mo Farrant, 555 0196, "5"]]
        wants: ["open the supplier {x}", "get me the details of {x}"]
        search: ["search suppliers for {v}", "do we deal with {v}"]
        edit: {Company: ["rename the supplier {x} to {v}", "{x} trades as {v} now"], Contact: ["change the contact at {x} to {v}", "our rep at {x} is {v}"], Phone: ["update the phone of {x} to {v}", "ring {x} on {v} in future"], Lead time: ["set the lead time of {x} to {v}", "{x} needs {v} days to deliver"]}
        each:
          - action: Remove;Delete
            icon: delete
            wants: ["delete the supplier {x}", "we've stopped buying from {x}"]
            asks: Remove this supplier?
            confirm: Remove;Confirm
  - page: Preferences;Settings
    screen: settings
    icon: settings
    wants: [open preferences, change the nursery's options]
    has:
      - field: Low stock level;Reorder point
        values: ["10", "25"]
        wants: ["set the low stock level to {v}", "warn me when only {v} plants are left"]
      - choice: Names on labels;Label names
        options: {Common: [print everyday plant names], Botanical: [print the Latin names], Both: []}
        wants: ["set label names to {v}", "use {v} names on the labels"]
