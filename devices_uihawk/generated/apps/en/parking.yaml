app: Kerbly;BayFinder
screen: maps
has:
  - tab: Park;Pay to park
    screen: maps
    icon: parking
    wants: [go to the parking tab, see where I can leave the car]
    has:
      - fact: Time left;Remaining
        values: [42 min, 1 h 15 min]
        wants: [check the time left, see how soon my parking runs out]
        questions: ["How much parking time is left?"]
      - form: Start parking;New session
        screen: booking
        submit: Pay and park;Start
        says: Session started
        has:
          - field: Zone;Zone number;Location code
            values: ["40218", "7735", "61904"]
          - choice: Duration;Length of stay
            options: {30 minutes: [], 1 hour: [], 2 hours: [], 4 hours: []}
          - switch: Text me a receipt;SMS receipt
        wants: ["start parking in zone {Zone}", "pay for {Duration} at {Zone}", "I've left the car in {Zone} and need {Duration}"]
      - action: Stop session;End parking
        wants: [end my parking session, "I'm driving off, stop charging me"]
        asks: Stop parking now?
        confirm: Stop;Yes
      - form: Reserve a space;Book ahead
        screen: booking
        icon: calendar
        submit: Reserve;Book
        has:
          - choice: Car park;Garage
            options: {Mill Street: [], Harbour Deck: [], Airport Long Stay: []}
          - field: Date;Arrival date
            values: [14 June, 3 October]
          - field: Time;Arrival time
            values: ["08:15", "17:45"]
        wants: ["reserve a space at {Car park} on {Date}", "I'll need a bay at {Car park} on {Date} from {Time}"]
  - tab: Vehicles;My cars
    screen: records
    icon: car
    wants: [open my vehicles, which cars are on my account]
    has:
      - form: Add vehicle;New vehicle
        screen: form
        icon: add
        at: floating
        adds: vehicle
        submit: Save;Add
        has:
          - field: Nickname;Name
            values: [Hire car, Green estate, Camper]
          - field: Plate;Registration
            values: [KT21 VRM, BD70 XLA]
          - choice: Fuel
            options: {Petrol: [], Diesel: [], Electric: []}
        wants: ["add the vehicle {Nickname} with plate {Plate}", "register {Plate} as {Nickname}, it runs on {Fuel}"]
      - list: vehicle
        columns: [Nickname, Plate, Fuel]
        rows: [[Red hatchback, LM18 TQW, Petrol], [Work van, YG69 HDS, Diesel], [Runabout, EV22 NOP, Electric], [Old saloon, SA09 KFE, Diesel], [Scooter, RX67 UBC, Petrol]]
        wants: ["open the vehicle {x}", "show the details of {x}"]
        search: ["search vehicles for {v}", "have I registered {v}"]
        edit: {Nickname: ["rename {x} to {v}", "call {x} {v} instead"], Plate: ["change the plate of {x} to {v}", "{x} is now registered as {v}"]}
        screen: details
        has:
          - switch: Automatic payment;Camera entry
            detail: Barriers read your plate and charge your card
            enable: ["turn on automatic payment for {x}", "barriers should recognise {x} and bill me"]
            disable: ["disable automatic payment for {x}", "barriers must not charge {x} by themselves"]
          - action: Remove vehicle;Delete
            icon: delete
            wants: ["remove the vehicle {x}", "I sold {x}, take it off my account"]
            asks: Remove this vehicle?
            confirm: Remove;OK
  - tab: History;Activity
    screen: history
    icon: history
    wants: [open my parking history, where have I parked lately]
    has:
      - action: Export statement;Download CSV
        icon: download
        at: bar
        wants: [export my statement, I need all my parking costs in a spreadsheet]
      - list: session
        columns: [Location, Date, Cost]
        rows: [[Castle Square, 2 May, £3.40], [Infirmary North, 6 May, £7.20], [Quay Road, 11 May, £1.80], [Station Yard, 19 May, £12.00], [Orchard Lane, 24 May, £2.60]]
        wants: ["open the session at {x}", "show my stay at {x}"]
        search: ["search my history for {v}", "find past stays matching {v}"]
        screen: details
        has:
          - action: Email receipt;Send receipt
            icon: receipt
            wants: ["email the receipt for {x}", "I need proof that I paid at {x}"]
          - form: Dispute charge;Report a problem
            screen: form
            submit: Submit;Send
            has:
              - field: Details;What happened
                values: [I was charged twice., "The barrier was stuck, so I left late."]
            wants: ["dispute the {x} charge, saying {Details}", "complain about {x} with the words {Details}"]
  - tab: Account;Me
    screen: profile
    icon: profile
    wants: [open my account, see my personal details]
    has:
      - field: Receipt email;Email for receipts
        values: [nadia.holt@example.com, expenses@example.org]
        wants: ["set the receipt email to {v}", "receipts should go to {v}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, adjust the app's options]
        has:
          - switch: Show charging bays;EV chargers
            enable: [show charging bays, I want to see where I can plug in]
            disable: [hide charging bays, leave chargers off the map]
          - page: Reminders;Alerts
            screen: notifications
            wants: [open reminders, see which warnings I get]
            has:
              - choice: Expiry reminder;Warn before expiry
                options: {5 minutes: [], 10 minutes: [], 30 minutes: [give me half an hour's notice before parking ends]}
                wants: ["set the expiry reminder to {v}", "warn me {v} before time runs out"]
              - switch: Auto-extend;Extend automatically
                enable: [enable auto-extend, buy more time for me if I run late]
                disable: [turn auto-extend off, never add time without asking]
