app: Porch;Frontdoor Launcher
screen: launcher
has:
  - page: All apps;App drawer
    screen: launcher
    icon: grid
    wants: [show all apps, see everything installed]
    has:
      - choice: Sort;Order
        icon: sort
        at: bar
        options: {A to Z: [list apps alphabetically], Most used: [my regulars should come first], Newest: []}
        wants: ["sort apps by {v}", "arrange the drawer {v}"]
      - list: app
        columns: [Name, Category]
        rows: [[Bus Buddy, Travel], [Chess Den, Games], [Coinjar, Finance], [Recipe Tin, Food], [Stride, Health], [Snapfeed, Social]]
        wants: ["show the options for {x}", "what can I do with the {x} icon"]
        search: ["search apps for {v}", "where has {v} gone"]
        edit: {Name: ["relabel {x} as {v}", "the {x} icon should read {v}"]}
        has:
          - action: Open;Launch
            wants: ["launch {x}", "I need to use {x}"]
          - action: Add to home;Pin to home
            icon: pin
            wants: ["add {x} to home", "I want {x} on my first screen"]
          - switch: Hide;Hidden
            enable: ["hide {x}", "nobody should see I have {x}"]
            disable: ["unhide {x}", "make {x} visible again"]
          - action: Uninstall
            icon: delete
            wants: ["uninstall {x}", "get {x} off my phone"]
            asks: Uninstall this app?
            confirm: Uninstall;OK
  - menu: overflow
    has:
      - page: Widgets;Add widget
        screen: launcher
        wants: [browse widgets, see which live panels I can place]
        has:
          - list: widget
            columns: [Name, Size]
            rows: [[Big clock, 4 x 2], [Agenda, 4 x 3], [Forecast, 4 x 1], [Step count, 2 x 2], [Sticky note, 2 x 2]]
            each:
              - action: Add;Place
                icon: add
                wants: ["add the {x} widget", "I want {x} at a glance"]
      - page: Wallpaper;Wallpaper and style
        screen: display
        wants: [open wallpaper options, change my background]
        has:
          - choice: Collection;Theme
            options: {Mountains: [], Ocean: [], Abstract: [], Plain: [no picture behind my icons]}
            wants: ["use {v} wallpapers", "I fancy a {v} backdrop"]
          - switch: Change daily;Daily wallpaper
            enable: [change wallpaper daily, surprise me with a new backdrop each morning]
            disable: [stop the daily wallpaper, keep this backdrop]
          - switch: Dim;Darken wallpaper
            enable: [dim the wallpaper, my backdrop is too glaring]
            disable: [stop dimming the wallpaper, show the picture at full strength]
      - form: New folder;Create folder
        submit: Create
        has:
          - field: Name;Folder name
            values: [Money, Kids, Commute]
          - choice: Place;Location
            options: {Home: [], Dock: [], Drawer: []}
        wants: ["create a folder {Name}", "I need a group called {Name} in the {Place}"]
      - page: Home settings;Launcher settings
        screen: settings
        wants: [open launcher settings, customise my start screen]
        has:
          - section: Layout;Desktop
            has:
              - choice: Grid;Grid size
                options: {4 x 5: [], 5 x 5: [], 6 x 6: [fit as many icons as possible]}
                wants: ["set the grid to {v}", "lay icons out {v}"]
              - switch: Lock layout;Lock home screen
                enable: [lock the layout, I keep dragging icons by accident]
                disable: [unlock the layout, let me rearrange things]
              - switch: Add new apps;Auto-add icons
                enable: [add new apps to home, fresh installs should appear up front]
                disable: [stop auto-adding icons, installs clutter my screen]
              - switch: Search bar
                enable: [show the search bar, I want a box for quick lookups]
                disable: [remove the search bar, that lookup box wastes room]
          - page: Icons;Icon style
            screen: display
            wants: [open icon options, change how apps look]
            has:
              - choice: Shape
                options: {Circle: [make icons round], Square: [], Teardrop: []}
                wants: ["set the icon shape to {v}", "every app should be a {v}"]
              - switch: Labels;Show names
                enable: [show icon labels, I can't tell apps apart by picture]
                disable: [hide icon labels, pictures alone are enough]
              - choice: Badges;Notification dots
                options: {Dots: [], Numbers: [show how many alerts each app has], None: []}
                wants: ["set badges to {v}", "mark unread things with {v}"]
          - page: Gestures;Shortcuts
            screen: settings
            wants: [open gestures, change what swipes do]
            has:
              - choice: Double tap
                options: {Lock screen: [], Torch: [], Nothing: []}
                wants: ["set double tap to {v}", "two taps should trigger {v}"]
              - choice: Swipe down
                options: {Notifications: [], Search: [], Camera: []}
                wants: ["set swipe down to {v}", "pulling downward should bring up {v}"]
          - page: Backup;Backup and restore
            screen: storage
            wants: [open backup, keep my arrangement safe]
            has:
              - form: Back up now;Save layout
                submit: Save
                has:
                  - field: Name;Backup name
                    values: [Before reset, Minimal setup]
                wants: ["back up my layout as {Name}", "keep this arrangement under {Name}"]
              - fact: Last backup
                values: [2 May, 18 January]
                wants: [check the last backup, see how old my saved arrangement is]
                questions: ["When was the layout last saved?"]
              - action: Reset layout;Restore default
                wants: [reset the layout, put my icons back as they came]
                asks: Your folders will be removed.
                confirm: Reset
          - action: Restart launcher;Restart
            wants: [restart the launcher, my start screen is stuck]
      - action: Add page;New screen
        wants: [add a home page, I've run out of room for icons]
