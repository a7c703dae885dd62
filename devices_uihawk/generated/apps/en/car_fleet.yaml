app: Motorpool;Axlewise Fleet
screen: reports
has:
  - fact: Vehicles on the road;In use now
    values: ["17", "42"]
    wants: [check how many vehicles are out, see the number of cars in use]
    questions: ["How many vehicles are on the road?"]
  - menu: drawer
    has:
      - page: Vehicles;Fleet
        screen: records
        icon: car
        wants: [list our vehicles, show every car and van we own]
        has:
          - form: Add vehicle;New vehicle
            screen: form
            icon: add
            adds: vehicle
            submit: Save vehicle;Add
            has:
              - field: Plate;Registration
                values: [WD72 LNP, HV23 QRS]
              - field: Model
                values: [Corva Estate, Brenta Tipper]
              - choice: Depot;Base
                options: {Northgate: [], Harbour: [], Airport: []}
            wants: ["add the vehicle {Plate}", "we bought a {Model}, plate {Plate}", "register {Plate} as a {Model} based at {Depot}"]
          - list: vehicle
            columns: [Plate, Model, Depot, Odometer, Inspection due]
            rows: [[KT19 BXA, Brenta Cargo, Northgate, "84210", 12 March], [LM21 OPE, Corva Hatch, Harbour, "39775", 4 May], [RJ70 TUV, Ampra E2, Airport, "21560", 27 June], [SN18 GHD, Brenta Crew, Harbour, "132940", 8 September], [YC22 MWK, Corva Saloon, Northgate, "15308", 19 November]]
            wants: ["open vehicle {x}", "what do we have on {x}"]
            search: ["search the vehicles for {v}", "which of our cars match {v}"]
            edit: {Plate: ["change the plate of {x} to {v}", "{x} was re-registered as {v}"], Depot: ["transfer {x} to the {v} depot", "{x} is based at {v} now"], Odometer: ["set the odometer of {x} to {v}", "{x} has done {v} miles"], Inspection due: ["make the inspection of {x} due on {v}", "{x} must be inspected by {v}"]}
            screen: details
            has:
              - switch: In service;Available
                enable: ["put {x} back in service", "{x} is repaired and can go out again"]
                disable: ["take {x} out of service", "{x} broke down, nobody should take it"]
              - switch: GPS tracking;Tracker
                enable: ["track {x} by GPS", "I want to know where {x} is at all times"]
                disable: ["disable tracking on {x}", "stop following the location of {x}"]
              - action: Delete vehicle;Remove from fleet
                wants: ["delete {x}", "we sold {x}, take it off the books"]
                asks: Remove this vehicle permanently?
                confirm: Remove;Yes
      - page: Drivers;Operators
        screen: people
        icon: id_card
        wants: [open drivers, who is allowed behind the wheel]
        has:
          - form: Add driver;New driver
            at: bar
            icon: add_person
            adds: driver
            submit: Save
            has:
              - field: Name
                values: [Colm Ferris, Adaeze Hart]
              - field: Licence;Licence number
                values: [D-66120, D-90347]
            wants: ["add the driver {Name} with licence {Licence}", "{Name} starts driving for us"]
          - list: driver
            columns: [Name, Licence, Fuel card, Shift]
            rows: [[Marek Dunn, D-10458, FC-201, Early], [Priya Salter, D-22871, FC-214, Late], [Owen Achebe, D-35019, FC-230, Night], [Lotte Marsh, D-47762, FC-245, Early], [Ramon Teague, D-58204, FC-259, Weekend]]
            wants: ["view the driver {x}", "bring up the file on {x}"]
            search: ["look for {v} among the drivers", "search drivers for {v}"]
            edit: {Name: ["correct the name of {x} to {v}", "rename driver {x} to {v}"], Licence: ["set {x}'s licence to {v}", "{x} has a new permit numbered {v}"], Fuel card: ["assign fuel card {v} to {x}", "{x} pays for petrol with {v} now"], Shift: ["change the shift of {x} to {v}", "{x} works the {v} shift from now on"]}
            has:
              - switch: Private use;Personal trips
                enable: ["allow {x} private use", "{x} may use the car outside work"]
                disable: ["forbid personal trips for {x}", "{x} drives on business only"]
              - action: Remove driver;Delete
                wants: ["remove the driver {x}", "{x} has left the company"]
                asks: Remove this driver?
                confirm: Remove;OK
      - page: Maintenance;Work orders;Repairs
        screen: tasks
        icon: tools
        wants: [go to maintenance, what needs fixing]
        has:
          - form: New work order;Log repair
            adds: work order
            submit: Create;Log
            has:
              - field: Job;Description
                values: [Exhaust rattle, New wiper motor]
              - field: Garage;Workshop
                values: [Pitstop Lane, Hale Motors]
              - field: Cost;Estimate
                values: ["145.00", "380.50"]
            wants: ["log a work order for {Job}", "{Garage} quoted {Cost} for {Job}, put it in"]
          - list: work order
            columns: [Job, Garage, Cost]
            rows: [[Front brakes, Dray Autos, "260.00"], [Winter tyres, TreadCo, "480.00"], [Windscreen chip, Clearline, "55.00"], [Oil change, Dray Autos, "89.90"], [Clutch, Gearhouse, "910.00"]]
            wants: ["open the work order {x}", "show the {x} repair"]
            search: ["search work orders for {v}", "any repairs matching {v}"]
            edit: {Job: ["rename the job {x} to {v}", "describe {x} as {v} instead"], Garage: ["change the garage for {x} to {v}", "{v} will do the {x} job"], Cost: ["set the cost of {x} to {v}", "the bill for {x} came to {v}"]}
            each:
              - action: Delete
                icon: delete
                wants: ["delete the work order {x}", "{x} was logged by mistake"]
                asks: Delete this work order?
                confirm: Delete;Yes
      - page: Settings;Fleet options
        screen: settings
        icon: settings
        wants: [open settings, change the fleet's options]
        has:
          - choice: Distance unit;Units
            options: {Miles: [use imperial distances], Kilometres: [use metric distances]}
            wants: ["show distances in {v}", "set the unit to {v}"]
          - switch: Speeding alerts
            enable: [alert me to speeding, warn me when someone drives too fast]
            disable: [turn speeding alerts off, stop telling me who drives too fast]
