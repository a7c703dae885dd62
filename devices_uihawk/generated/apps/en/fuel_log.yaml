app: Tankbook;Pumpline
screen: records
has:
  - menu: overflow
    has:
      - choice: Period;Show period
        options: {This month: [only the current month's fill-ups], This year: [], All time: [show my whole refuelling history]}
        wants: ["show fill-ups for {v}", "set the period to {v}"]
      - choice: Sort by
        options: {Date: [list fill-ups chronologically], Cost: [rank the stops by what I paid], Volume: []}
        wants: ["sort by {v}", "order the log by {v}"]
      - page: Statistics;Summary
        screen: reports
        wants: [open the statistics, see how the car is doing overall]
        has:
          - fact: Average consumption
            values: [6.4 l/100 km, 7.9 l/100 km]
            wants: [check average consumption, how much fuel does the car burn]
            questions: ["What is the average consumption?"]
      - form: Export to CSV;Export log
        submit: Export
        has:
          - field: File name;Name
            values: [fuel_q2, van-expenses, mileage_claim]
        wants: ["export the log to {File name}", "my accountant needs a spreadsheet called {File name}"]
      - form: Import from CSV;Import log
        submit: Import
        has:
          - field: File name;Path
            values: [old_car.csv, receipts_may.csv]
        wants: ["import {File name}", "add the fill-ups recorded in {File name}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open preferences, set the app up]
        has:
          - section: Vehicle;My car
            has:
              - field: Vehicle name;Nickname
                values: [Blue hatchback, Work van, Old Bess]
                wants: ["name the vehicle {v}", "my car should be listed as {v}"]
              - field: Tank capacity;Tank size
                values: [42, 55, 70]
                wants: ["set tank capacity to {v}", "the tank holds {v} litres"]
              - choice: Fuel type
                options: {Petrol: [my car runs on gasoline], Diesel: [], LPG: [the car was converted to autogas]}
                wants: ["change the fuel type to {v}", "I fill up with {v}"]
          - section: Units
            has:
              - choice: Distance;Distance unit
                options: {Kilometres: [use metric distances], Miles: []}
                wants: ["measure distance in {v}", "my odometer counts {v}"]
              - choice: Volume unit;Fuel unit
                options: {Litres: [], US gallons: [use American gallons], UK gallons: [use imperial gallons]}
                wants: ["measure fuel in {v}", "the pumps here sell {v}"]
          - section: New entries;Data entry
            has:
              - switch: Prefill last price;Remember price
                enable: [prefill the last price, start from what I paid last time]
                disable: [stop prefilling the price, leave the price blank on new entries]
              - switch: Record location;Save GPS position
                enable: [record my location, note where each fill-up happened]
                disable: [stop recording location, don't track where I refuel]
              - switch: Use trip meter
                detail: Enter distance since the last fill-up
                enable: [use the trip meter, I'd rather enter the distance since the last stop]
                disable: [turn off the trip meter, go back to total odometer readings]
              - switch: Ask for receipt photo
                enable: [ask for receipt photos, prompt me to snap the till slip]
                disable: [don't ask for a receipt photo, skip the picture of the bill]
          - section: Maintenance;Service
            has:
              - field: Oil change interval
                values: [10000, 15000, 7500]
                wants: ["set the oil change interval to {v}", "the oil is due every {v} km"]
              - switch: Tyre pressure reminder
                enable: [enable the tyre pressure reminder, remind me to check the air in the tyres]
                disable: [disable tyre pressure reminders, stop nagging about the tyres]
              - switch: High consumption warning
                enable: [warn about high consumption, tell me if the car burns more than usual]
                disable: [turn off consumption warnings, no alerts about heavy fuel use]
      - page: About
        screen: about
        wants: [open About, see the app's details]
        has:
          - page: Licences;Open source licences
            screen: terms
            wants: [view the licences, which third-party code is used]
            has:
              - fact: Chart library
                values: [Plotling 3.2, Sparkbar 1.9]
                wants: [look up the chart library, what draws the graphs]
                questions: ["Which chart library is used?"]
  - list: fill-up
    columns: [Station, Litres, Cost, Odometer]
    rows: [[Norvik Ring Road, 38.2, 64.55, 81240], [Petrola Eastgate, 41.0, 70.11, 81866], [Quay Garage, 22.7, 39.50, 82205], [Hilltop Fuels, 44.3, 73.98, 82890], [Airport Services, 15.5, 29.30, 83122]]
    wants: ["open the fill-up at {x}", "what did I pay at {x}"]
    search: ["search the log for {v}", "have I refuelled at {v}"]
    edit: {Station: ["rename {x} to {v}", "the stop logged as {x} was really at {v}"], Litres: ["set the litres for {x} to {v}", "I pumped {v} litres at {x}"], Cost: ["change the cost of {x} to {v}", "the receipt from {x} says I paid {v}"], Odometer: ["correct the odometer for {x} to {v}", "the mileage at {x} was {v}"]}
    screen: details
    has:
      - switch: Full tank;Filled up completely
        enable: ["mark {x} as a full tank", "I filled to the brim at {x}"]
        disable: ["{x} was not a full tank", "{x} was only a partial top-up"]
      - switch: Business expense
        enable: ["flag {x} as a business expense", "{x} was for work"]
        disable: ["unmark {x} as business", "{x} was private spending"]
      - action: Delete entry;Delete
        wants: ["delete the fill-up {x}", "{x} was logged by mistake"]
        asks: Delete this fill-up?
        confirm: Delete;Yes
  - form: Add fill-up;Refuel
    icon: add
    at: floating
    adds: fill-up
    submit: Save
    has:
      - field: Station;Filling station
        values: [Bridge Motors, Velo Junction 12]
      - field: Litres;Fuel amount
        values: [33.6, 47.1]
      - field: Cost;Total paid
        values: [56.80, 79.25]
    wants: ["log {Litres} litres at {Station}", "I just paid {Cost} for {Litres} litres at {Station}"]
