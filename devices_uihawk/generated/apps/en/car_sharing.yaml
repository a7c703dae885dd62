app: Borrowheel;Streetkey
screen: ride
has:
  - section: Current trip;Your car
    has:
      - fact: Range;Range left
        values: [212 km, 68 km]
        wants: [check the range, see how far this car can still go]
        questions: ["How much range does the car have?"]
      - action: Unlock;Open doors
        icon: unlock
        wants: [unlock the car, let me into the car]
        says: Doors unlocked
      - action: Flash lights;Find car
        wants: [flash the lights, help me spot the car in the car park]
      - action: End trip;Return car
        wants: [end my trip, "I've parked up and finished with the car"]
        asks: Is the key back in the glovebox?
        confirm: End trip;Yes
      - form: Report damage;Damage report
        screen: form
        icon: warning
        submit: Send report;Submit
        has:
          - choice: Area;Where
            options: {Front bumper: [], Windscreen: [], Left door: [], Interior: []}
          - field: Description
            values: [Scratch about 10 cm long., "Small chip, there before I set off."]
        wants: ["report damage to the {Area}: {Description}", "let them know the {Area} is damaged"]
  - page: Reservations;Upcoming trips
    screen: booking
    icon: calendar
    wants: [open my reservations, when have I got a car booked]
    has:
      - form: Reserve a car;New reservation
        screen: booking
        icon: add
        at: floating
        adds: reservation
        submit: Reserve;Confirm
        has:
          - field: Trip name;Label
            values: [Garden centre, Cousin's wedding]
          - field: Pickup;Pickup time
            values: [Sat 08:30, Thu 17:00]
          - choice: Car;Vehicle class
            options: {Compact: [], Estate: [], Van: []}
        wants: ["reserve a {Car} for {Pickup} under the name {Trip name}", "I need a car on {Pickup}, call the trip {Trip name}"]
      - list: reservation
        columns: [Trip name, Pickup, Car]
        rows: [[Sofa collection, Mon 10:00, Van], [Airport run, Wed 05:30, Estate], [Client visit, Thu 13:00, Compact], [Lake weekend, Fri 16:00, SUV], [Recycling depot, Sun 09:15, Van]]
        wants: ["open the reservation {x}", "where do I collect the car for {x}"]
        search: ["search reservations for {v}", "have I booked anything matching {v}"]
        edit: {Trip name: ["rename {x} to {v}", "label the trip {x} as {v}"], Pickup: ["change the pickup of {x} to {v}", "I'll fetch the car for {x} on {v}"], Car: ["change the car for {x} to {v}", "{x} calls for a {v}"]}
        screen: details
        has:
          - switch: Damage waiver;Reduced excess
            enable: ["add the damage waiver to {x}", "I want extra protection on {x}"]
            disable: ["remove the damage waiver from {x}", "basic insurance will do for {x}"]
          - switch: Child seat
            enable: ["add a child seat to {x}", "our toddler is coming on {x}"]
            disable: ["no child seat for {x}", "only adults are going on {x}"]
          - action: Cancel reservation;Delete booking
            wants: ["cancel the reservation {x}", "{x} is off, release the car"]
            asks: Cancel this reservation?
            confirm: Yes;Confirm
  - page: Wallet;Payments
    screen: bank
    icon: wallet
    wants: [open my wallet, see my payment options]
    has:
      - choice: Bill to;Payment profile
        options: {Personal: [I'll pay for trips myself], Business: [charge trips to my employer]}
        wants: ["bill trips to {v}", "use my {v} payment profile"]
      - form: Claim fuel costs;Fuel reimbursement
        screen: form
        icon: fuel
        submit: Claim;Submit
        has:
          - field: Amount
            values: ["38.60", "52.15"]
          - field: Receipt number
            values: [R-20871, R-66403]
        wants: ["claim {Amount} in fuel costs with receipt {Receipt number}", "I filled the tank for {Amount} myself and want it back"]
  - page: Account;Profile
    screen: profile
    icon: profile
    at: bar
    wants: [open my account, see my member details]
    has:
      - form: Driving licence;Update licence
        screen: form
        icon: id_card
        submit: Verify;Save
        has:
          - field: Licence number
            values: [D5520-81447, K9031-26758]
          - field: Expires;Expiry date
            values: [04/2033, 11/2035]
        wants: ["update my licence to {Licence number}", "my new licence is {Licence number}, valid until {Expires}"]
      - page: Search preferences;Car preferences
        screen: settings
        wants: [open car preferences, choose which cars I'm offered]
        has:
          - choice: Transmission;Gearbox
            options: {Automatic: [I can't drive with a clutch], Manual: [I want to change gear myself], Any: []}
            wants: ["set transmission to {v}", "offer me {v} gearboxes"]
          - switch: Electric only
            enable: [show electric cars only, don't offer me anything that burns fuel]
            disable: [turn off electric only, petrol cars are fine too]
          - switch: Pet friendly;Pets allowed
            enable: [filter for pet friendly cars, my dog has to be able to come along]
            disable: [drop the pet friendly filter, I no longer travel with the dog]
