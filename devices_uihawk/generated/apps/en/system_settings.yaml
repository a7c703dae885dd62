app: Settings;Device Settings
screen: settings
has:
  - page: Connections;Network
    screen: network
    icon: wifi
    wants: [open network settings, see how I'm getting online]
    has:
      - switch: Flight mode;Airplane mode
        enable: [turn on flight mode, we're about to take off]
        disable: [turn off flight mode, we've landed]
      - switch: Data roaming;Roaming
        enable: [allow roaming, I need internet abroad]
        disable: [turn off roaming, avoid charges overseas]
      - page: Saved networks;Known networks
        screen: network
        wants: [show saved networks, which routers does my phone remember]
        has:
          - list: network
            columns: [Name, Security]
            rows: [[Maple House, WPA3], [Cafe Guest, Open], [Office 5G, WPA2], [Library, Open], [Hotel Lobby, WPA2]]
            wants: ["show details of {x}", "how is {x} secured"]
            has:
              - switch: Auto-join;Auto-connect
                enable: ["auto-join {x}", "hop on {x} whenever it's near"]
                disable: ["don't auto-join {x}", "stay off {x} unless I ask"]
              - action: Forget;Remove
                wants: ["forget {x}", "I'll never use {x} again"]
      - form: Hotspot;Set up hotspot
        submit: Save
        has:
          - field: Name;Network name
            values: [Pocket Net, Van Office]
          - choice: Band
            options: {2.4 GHz: [], 5 GHz: []}
        wants: ["name my hotspot {Name}", "share my internet as {Name} on {Band}"]
  - page: Display;Screen
    screen: display
    icon: sun
    wants: [open display settings, change how the screen looks]
    has:
      - switch: Dark theme;Dark mode
        enable: [turn on dark theme, white backgrounds hurt my eyes]
        disable: [turn off dark theme, go back to pale backgrounds]
      - switch: Auto-rotate
        enable: [enable auto-rotate, follow how I hold the phone]
        disable: [disable auto-rotate, it keeps flipping when I lie down]
      - choice: Screen timeout;Sleep after
        options: {30 seconds: [], 2 minutes: [], 10 minutes: [stay lit as long as possible]}
        wants: ["set the timeout to {v}", "go dark after {v} idle"]
      - choice: Refresh rate;Smoothness
        options: {60 Hz: [], 120 Hz: [make scrolling silkier]}
        wants: ["set the refresh rate to {v}", "run the panel at {v}"]
  - page: Sound;Sound and vibration
    screen: sound
    icon: volume
    wants: [open sound settings, change the noises my phone makes]
    has:
      - choice: Ring mode;Sound mode
        options: {Ring: [], Vibrate: [just buzz], Silent: [no noise or buzzing at all]}
        wants: ["set the phone to {v}", "I need {v} mode"]
      - switch: Touch sounds
        enable: [turn on touch sounds, click when I tap]
        disable: [turn off touch sounds, the tapping noise annoys me]
      - form: Quiet hours;Do not disturb schedule
        submit: Save
        has:
          - field: From;Start
            values: ["22:00", "23:30"]
          - field: Until;End
            values: ["06:30", "08:00"]
        wants: ["set quiet hours from {From} to {Until}", "leave me in peace between {From} and {Until}"]
  - page: Apps;Applications
    screen: apps
    icon: grid
    wants: [show installed apps, what software is on here]
    has:
      - list: app
        columns: [Name, Size]
        rows: [[Chess Den, 84 MB], [Bus Buddy, 31 MB], [Snapfeed, 1.2 GB], [Recipe Tin, 56 MB], [Torchlight, 4 MB]]
        wants: ["show app info for {x}", "how big is {x}"]
        search: ["search apps for {v}", "is {v} installed"]
        screen: details
        has:
          - action: Force stop
            wants: ["force stop {x}", "{x} has frozen"]
            asks: The app may misbehave.
            confirm: Force stop;OK
          - action: Clear cache
            wants: ["clear the cache of {x}", "drop the temporary files of {x}"]
          - switch: Camera access;Camera
            enable: ["give {x} camera access", "let {x} take pictures"]
            disable: ["deny {x} the camera", "{x} shouldn't be able to see me"]
  - page: Battery;Power
    screen: settings
    icon: battery
    wants: [open battery settings, see what drains my charge]
    has:
      - switch: Power saving;Battery saver
        enable: [turn on power saving, my charge has to last all night]
        disable: [turn off power saving, I want full speed]
      - fact: Health;Maximum capacity
        values: [91%, 78%]
        wants: [check battery health, see how worn the cell is]
        questions: ["What is the battery's maximum capacity?"]
  - page: System;General
    screen: settings
    icon: device
    wants: [open system settings, see the general device options]
    has:
      - choice: Language
        options: {English: [], Polish: [], Italian: []}
        wants: ["change the language to {v}", "menus should be in {v}"]
      - field: Lock screen message;Owner info
        values: ["If found, call 555-0142.", Property of Nia Brooks]
        wants: ["set the lock screen message to {v}", "whoever finds my phone should read {v}"]
      - page: About phone;About device
        screen: about
        wants: [open about phone, what handset is this]
        has:
          - field: Device name
            values: [Nia's phone, Work mobile]
            wants: ["rename the device to {v}", "show up to others as {v}"]
          - fact: Serial number;Serial
            values: [R58K2210XW, 9F4T7721LM]
            wants: [look up the serial number, the repair shop needs my unit's ID]
            questions: ["What is the serial number?"]
          - action: Check for updates;Software update
            wants: [check for updates, make sure my software is current]
            says: You are up to date
