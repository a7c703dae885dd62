app: Fernkeeper;Potted
screen: tasks
has:
  - menu: overflow
    has:
      - action: Mark all watered;Water all
        wants: [mark all plants watered, I just gave every pot a drink]
      - choice: Show;Filter
        options: {All plants: [], Due today: [which ones need water today], Overdue: [list the plants I'm late on]}
        wants: ["show {v}", "filter the list to {v}"]
      - choice: Sort plants;Sort
        options: {Name: [plants from A to Z], Room: [order them by where they stand], Next watering: [whichever needs water soonest goes first]}
        wants: ["sort plants by {v}", "order the collection by {v}"]
      - form: Export care sheet;Save care sheet
        submit: Export;Save
        has:
          - field: File name
            values: [for_neighbour, august-watering]
        wants: ["export a care sheet named {File name}", "write instructions for the plant sitter to {File name}"]
      - form: Import plants
        submit: Import
        has:
          - field: File name
            values: [allotment.csv, office_plants.json]
        wants: ["import plants from {File name}", "add the collection saved in {File name}"]
      - page: Settings
        screen: settings
        wants: [open the settings, adjust my preferences]
        has:
          - section: Reminders;Care reminders
            has:
              - field: Reminder time;Notify at
                values: ["08:15", "18:00"]
                wants: ["set the reminder time to {v}", "I do my watering at {v}, tell me then"]
              - switch: Fertiliser reminders;Feeding reminders
                enable: [enable fertiliser reminders, tell me when to feed the plants]
                disable: [turn off feeding reminders, I don't use plant food]
              - switch: Repotting reminders
                enable: [remind me about repotting, say when a plant needs a bigger pot]
                disable: [disable repotting reminders, stop suggesting bigger pots]
              - switch: Misting reminders
                enable: [turn on misting reminders, remind me to spray the leaves]
                disable: [no misting reminders, I never spray the leaves]
              - choice: Snooze length;Snooze for
                options: {3 hours: [], 1 day: [snoozing should put it off until tomorrow], 2 days: []}
                wants: ["snooze for {v}", "a postponed task should return after {v}"]
          - section: Climate;Seasons and weather
            has:
              - field: Town;Location
                values: [Ashby Cross, Port Elder, Kelmouth]
                wants: ["set my town to {v}", "we've moved to {v}"]
              - choice: Hemisphere
                options: {Northern: [I live north of the equator], Southern: [I live south of the equator]}
                wants: ["use the {v} hemisphere", "seasons should follow the {v} calendar"]
              - switch: Water less in winter;Winter dormancy
                enable: [water less in winter, stretch the schedule in the cold months]
                disable: [turn off the winter adjustment, same schedule all year]
              - switch: Frost alerts
                enable: [enable frost alerts, warn me before a freezing night]
                disable: [disable frost alerts, no warnings about freezing]
              - switch: Skip after rain
                enable: [skip watering after rain, count a shower as watering]
                disable: [don't skip after rain, remind me even if it has rained]
          - section: Display;Plant cards
            has:
              - switch: Botanical names;Latin names
                enable: [show botanical names, I want the scientific names]
                disable: [hide the Latin names, common names are enough]
              - switch: Pet toxicity warnings;Flag toxic plants
                enable: [show toxicity warnings, point out what could poison my cat]
                disable: [hide toxicity warnings, no need to flag poisonous plants]
      - page: About
        screen: about
        wants: [open About, who is behind the app]
        has:
          - page: Plant database;Species data
            screen: details
            wants: [see the plant database details, where does the care advice come from]
            has:
              - fact: Species covered
                values: [1240, 3615]
                wants: [check the species covered, how many kinds of plant does it know]
                questions: ["How many species are covered?"]
  - list: plant
    columns: [Name, Room, Days between watering]
    rows: [[Monstera, Living room, 7], [Basil, Kitchen, 2], [Snake plant, Bedroom, 21], [Boston fern, Bathroom, 3], [Lemon tree, Balcony, 5], [Jade, Study, 14], [Peace lily, Hall, 6]]
    wants: ["open the plant {x}", "how is my {x} doing"]
    search: ["search plants for {v}", "do I own a {v}"]
    edit: {Name: ["rename {x} to {v}", "the {x} turned out to be a {v}"], Room: ["set the room of {x} to {v}", "I carried the {x} to the {v}"], Days between watering: ["water {x} every {v} days", "{x} can go {v} days between drinks"]}
    each:
      - action: Watered;Mark watered
        icon: water
        wants: ["mark {x} as watered", "I just gave the {x} a drink"]
    screen: details
    has:
      - switch: Outdoors;Kept outside
        enable: ["mark {x} as outdoors", "the {x} lives in the open air now"]
        disable: ["{x} is no longer outdoors", "I brought the {x} inside"]
      - action: Remove plant;Delete
        wants: ["delete the plant {x}", "the {x} died, take it off the list"]
        asks: Remove this plant and its care history?
        confirm: Remove;Delete
  - form: Add plant;New plant
    icon: add
    at: floating
    adds: plant
    submit: Save;Add
    has:
      - field: Name;Plant name
        values: [Calathea, Rosemary, Moth orchid]
      - field: Room;Spot
        values: [Porch, Landing, Nursery]
      - field: Days between watering;Watering interval
        values: [4, 9, 12]
    wants: ["add the plant {Name}", "I bought a {Name} for the {Room}", "add {Name}, to be watered every {Days between watering} days"]
