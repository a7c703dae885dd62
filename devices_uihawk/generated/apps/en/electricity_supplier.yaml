app: Brightwick Energy;Ampfield
screen: reports
has:
  - menu: drawer
    has:
      - page: Payments;Bills and payments
        screen: bank
        icon: card
        wants: [open payments, see how I pay for power]
        has:
          - field: Monthly payment;Direct debit amount
            values: ["92", "118.50", "140"]
            wants: ["change my monthly payment to {v}", "take {v} a month from now on"]
          - choice: Payment day;Collection date
            options: {1st: [collect my payment at the start of the month], 15th: [collect my payment mid-month], 28th: []}
            wants: ["move my payment day to the {v}", "the money should leave my bank on the {v}"]
          - form: Request a refund;Withdraw credit
            screen: transfer
            submit: Request;Confirm
            has:
              - field: Amount
                values: ["60", "125.40"]
            wants: ["request a refund of {Amount}", "send {Amount} of my credit back to my bank"]
      - page: Tariff;My plan
        screen: subscription
        icon: flash
        wants: [open my tariff, look at my electricity deal]
        has:
          - fact: Unit rate;Price per kWh
            values: [24.6p, 28.15p]
            wants: [check my unit rate, see what a kilowatt hour costs me]
            questions: ["What do I pay per kWh?"]
          - choice: Switch tariff;Change plan
            options: {Fixed 12 months: [lock my prices for a year], Variable: [let my price follow the market], Night saver: [I want cheaper power overnight]}
            wants: ["switch my tariff to {v}", "sign me up for {v}"]
          - switch: Green upgrade;Renewable power
            enable: [add the green upgrade, supply me from wind and sun only]
            disable: [remove the green upgrade, stop paying extra for renewables]
      - page: Smart devices;Connected devices
        screen: devices
        icon: device
        wants: [open smart devices, see which appliances are linked]
        has:
          - form: Add device;Link a device
            screen: form
            icon: add
            at: floating
            adds: device
            submit: Link;Save
            has:
              - field: Name
                values: [Hot tub, Towel rail]
              - field: Ready by;Finish by
                values: ["06:15", "19:00"]
            wants: ["add the device {Name}", "link my {Name} and have it ready by {Ready by}"]
          - list: device
            columns: [Name, Ready by, Power limit]
            rows: [[Car charger, "07:00", 7 kW], [Heat pump, "06:30", 4 kW], [Water heater, "05:45", 3 kW], [Home battery, "16:00", 5 kW], [Tumble dryer, "08:30", 2 kW]]
            wants: ["open the device {x}", "show the schedule of {x}"]
            search: ["search devices for {v}", "is {v} linked"]
            edit: {Name: ["rename {x} to {v}", "{x} should appear as {v}"], Ready by: ["have {x} ready by {v}", "{x} must finish before {v}"], Power limit: ["set the power limit of {x} to {v}", "{x} may draw {v} at most"]}
            screen: details
            has:
              - switch: Off-peak only;Cheap hours only
                enable: ["run {x} off-peak only", "{x} should wait for cheap electricity"]
                disable: ["turn off off-peak only for {x}", "{x} can run at any hour"]
              - action: Unlink;Remove device
                wants: ["unlink {x}", "we got rid of the {x}"]
                asks: Unlink this device?
                confirm: Unlink;OK
      - form: Moving home;I'm moving
        screen: address
        icon: home
        submit: Confirm move;Submit
        has:
          - field: New address
            values: [7 Pippin Close, "Flat 3, 52 Weir Street"]
          - field: Move date;Moving on
            values: [30 August, 12 January]
        wants: ["tell them I'm moving to {New address} on {Move date}", "from {Move date} I'll live at {New address}"]
      - page: Settings;Account settings
        screen: settings
        icon: settings
        wants: [open account settings, change my preferences]
        has:
          - choice: Meter data;Reading frequency
            options: {Half-hourly: [read my meter every thirty minutes], Daily: [], Monthly: [collect meter data as rarely as possible]}
            wants: ["share meter data {v}", "my meter should report {v}"]
          - page: Notifications;Alerts
            screen: notifications
            wants: [open notifications, choose what the supplier tells me]
            has:
              - switch: Planned outages;Outage notices
                enable: [turn on outage notices, warn me before the power goes off for works]
                disable: [turn off planned outage alerts, I don't need warning of power cuts]
              - field: Daily budget;Spend alert at
                values: ["4.50", "7"]
                wants: ["set the daily budget to {v}", "alert me when a day costs more than {v}"]
  - fact: Account balance;Balance
    values: [£143.20 in credit, £36.75 owed]
    wants: [check my balance, see whether I'm in credit]
    questions: ["What is my account balance?"]
  - form: Submit a reading;Enter meter reading
    screen: form
    submit: Submit;Send reading
    says: Thanks for your reading
    has:
      - field: Day reading;Day
        values: ["48213", "09577"]
      - field: Night reading;Night
        values: ["21760", "03348"]
    wants: ["submit a day reading of {Day reading}", "my meter shows {Day reading} for day and {Night reading} for night"]
  - form: Report a power cut;Report outage
    screen: form
    icon: warning
    submit: Report;Send
    has:
      - field: Postcode
        values: [HX4 9TR, NE61 2QD]
    wants: ["report a power cut at {Postcode}", "the lights are out across {Postcode}, let them know"]
