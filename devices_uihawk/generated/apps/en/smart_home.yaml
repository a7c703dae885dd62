app: Hearthlink;Nook Home
screen: devices
has:
  - choice: Mode;Home mode
    options: {Home: [I'm back], Away: [we're all heading out], Night: [we're going to bed]}
    wants: ["set the mode to {v}", "put the house in {v}"]
  - page: Thermostat;Climate
    screen: devices
    wants: [open the thermostat, see the heating controls]
    has:
      - field: Target;Set to
        values: ["19.5", "21.0", "23.5"]
        wants: ["set the target temperature to {v}", "I'd like it {v} degrees in here"]
      - choice: System;Operation
        options: {Heat: [I'm freezing], Cool: [it's boiling indoors], Auto: []}
        wants: ["set the system to {v}", "run the thermostat on {v}"]
      - switch: Eco;Energy saver
        enable: [turn on eco, cut my heating bill]
        disable: [turn off eco, comfort matters more than the bill]
      - fact: Humidity
        values: [46%, 61%]
        wants: [check the humidity, see how damp the air is]
        questions: ["What is the indoor humidity?"]
  - list: device
    columns: [Name, Room]
    rows: [[Floor lamp, Lounge], [Kettle plug, Kitchen], [Porch light, Outside], [Ceiling fan, Bedroom], [Desk heater, Study], [Air purifier, Nursery]]
    wants: ["open the {x}", "let me see the controls of the {x}"]
    edit: {Name: ["rename {x} to {v}", "call the {x} {v}"], Room: ["move {x} to {v}", "the {x} now stands in the {v}"]}
    each:
      - switch: Power;On
        enable: ["turn on the {x}", "I need the {x} running"]
        disable: ["turn off the {x}", "I left the {x} going by mistake"]
    screen: devices
    has:
      - choice: Timer;Auto-off
        options: {15 min: [], 1 hour: [], 4 hours: []}
        wants: ["set a {v} timer on the {x}", "the {x} should stop after {v}"]
      - fact: Energy today;Usage
        values: [0.42 kWh, 1.8 kWh]
        wants: ["check the energy use of the {x}", "see how hungry the {x} is"]
        questions: ["How much energy did the {x} use today?"]
      - menu: overflow
        has:
          - action: Restart;Reboot
            wants: ["restart the {x}", "the {x} is stuck, give it a kick"]
          - action: Remove;Unpair
            wants: ["remove the {x}", "I gave the {x} away"]
            asks: Remove this device?
            confirm: Yes;OK
  - form: Add device;Pair
    icon: add
    at: floating
    adds: device
    submit: Connect;Add
    has:
      - field: Name
        values: [Hall sensor, Fairy lights]
      - field: Setup code;Code
        values: [418-22-907, 650-31-774]
    wants: ["add {Name} with code {Setup code}", "hook up my new {Name}, its sticker says {Setup code}"]
  - menu: drawer
    has:
      - page: Automations;Routines
        screen: devices
        icon: clock
        wants: [show automations, what does the house do by itself]
        has:
          - list: routine
            columns: [Name, Time]
            rows: [[Wake up, "06:45"], [School run, "08:10"], [Water plants, "18:00"], [Movie night, "20:30"], [Lights out, "23:15"]]
            wants: ["open the {x} routine", "what happens in {x}"]
            edit: {Time: ["change {x} to {v}", "{x} should kick in at {v}"]}
            each:
              - switch: Enabled;Active
                enable: ["enable {x}", "{x} should happen every day again"]
                disable: ["disable {x}", "skip {x} during the holidays"]
            screen: details
            has:
              - action: Run now;Test
                wants: ["run {x} now", "do {x} without waiting"]
      - form: Invite member;Share home
        screen: people
        icon: add_person
        submit: Invite;Send
        has:
          - field: Email
            values: [gran@example.com, sitter.kim@example.org]
          - choice: Access;Role
            options: {Admin: [], Member: [], Guest: []}
        wants: ["invite {Email} as {Access}", "let {Email} control the house"]
      - page: Settings;Home settings
        screen: settings
        icon: settings
        wants: [open settings, configure the house]
        has:
          - field: Home name;Name
            values: [Lake cabin, Flat 6]
            wants: ["change the home name to {v}", "call this place {v}"]
          - switch: Presence sensing;Geofence
            enable: [turn on presence sensing, notice when I come and go]
            disable: [turn off presence sensing, stop following my location]
          - page: Alerts;Notifications
            screen: notifications
            wants: [open alerts, choose what the house tells me]
            has:
              - switch: Motion;Movement
                enable: [turn on motion alerts, tell me if someone walks about]
                disable: [turn off motion alerts, the cat keeps pinging my phone]
              - switch: Device offline;Connection lost
                enable: [alert me to offline devices, tell me when a gadget drops out]
                disable: [mute offline alerts, I don't care when gadgets drop out]
              - switch: Low battery
                enable: [turn on low battery alerts, warn me before a sensor dies]
                disable: [turn off low battery alerts, stop nagging me about flat cells]
          - page: Hub;Bridge
            screen: devices
            wants: [open the hub options, look at the base station]
            has:
              - switch: Auto update;Automatic firmware
                enable: [update the hub automatically, keep its software current for me]
                disable: [turn off auto update, I'll install new software myself]
              - switch: Status light;LED
                enable: [turn on the status light, let the base station glow]
                disable: [turn off the status light, its glow keeps me awake]
              - fact: Firmware;Version
                values: [4.12.7, 5.0.2]
                wants: [check the firmware, see which software the base runs]
                questions: ["Which firmware is on the hub?"]
              - action: Factory reset;Erase hub
                wants: [factory reset the hub, wipe the base station before I sell it]
                asks: All devices will be unpaired.
                confirm: Reset
