app: Helping Hands Rota;Pitch In
screen: calendar
has:
  - menu: drawer
    has:
      - page: Volunteers;Helpers
        screen: people
        icon: people
        wants: [show the volunteers, who gives us their time]
        has:
          - form: Add volunteer;New helper
            icon: add_person
            adds: volunteer
            submit: Add;Save
            has:
              - field: Name
                values: [Moira Tench, Eli Sandoval]
              - field: Phone;Mobile
                values: [555 0113, 555 0168]
              - switch: First aider;First aid trained
            wants: ["add the volunteer {Name}", "{Name} has offered to help out, number {Phone}"]
          - list: volunteer
            columns: [Name, Phone, Role, Free on, Hours]
            rows: [[Agnes Obi, 555 0102, Cook, Mondays, "46"], [Ted Larkin, 555 0124, Driver, Fridays, "112"], [Shirin Vale, 555 0147, Greeter, Weekends, "18"], [Noel Batista, 555 0161, Sorter, Tuesdays, "73"], [Wendy Cho, 555 0188, Cashier, Thursdays, "9"], [Ruben Ash, 555 0195, Driver, Wednesdays, "31"]]
            wants: ["open the volunteer {x}", "what do we know about {x}"]
            search: ["search volunteers for {v}", "have we a helper matching {v}"]
            edit: {Name: ["rename {x} to {v}", "{x} would like to be listed as {v}"], Phone: ["change the phone of {x} to {v}", "text {x} on {v} from now on"], Role: ["set {x}'s role to {v}", "{x} will help as a {v}"], Free on: ["mark {x} as free on {v}", "{x} can only come on {v}"], Hours: ["correct the hours of {x} to {v}", "{x} has put in {v} hours so far"]}
            screen: profile
            has:
              - switch: Background checked;Vetted
                enable: ["mark {x} as background checked", "{x}'s police check came back clear"]
                disable: ["untick the background check for {x}", "the vetting of {x} has expired"]
              - switch: Key holder
                enable: ["make {x} a key holder", "we gave {x} keys to the building"]
                disable: ["{x} is no longer a key holder", "{x} handed the keys back"]
              - action: Remove volunteer;Delete
                wants: ["remove the volunteer {x}", "{x} has stepped down"]
                asks: They will be taken off all shifts.
                confirm: Remove;OK
      - page: Sites;Locations
        screen: address
        icon: location
        wants: [open the sites, where do our people work]
        has:
          - form: Add site;New location
            adds: site
            submit: Save
            has:
              - field: Site;Name
                values: [Repair cafe, Youth hut]
              - field: Address
                values: [3 Weir Close, 71 Tanner Street]
            wants: ["add the site {Site} at {Address}", "we're opening a new place called {Site}"]
          - list: site
            columns: [Site, Address, Coordinator]
            rows: [[Food bank, 12 Mill Lane, Joyce], [Charity shop, 88 High Row, Hamid], [Night shelter, 5 Quay Steps, Bridie], [Allotment, 40 Fen Road, Carlos], [Warehouse, 9 Depot Way, Joyce]]
            wants: ["view the site {x}", "show details of the {x}"]
            search: ["search sites for {v}", "find a location by {v}"]
            edit: {Site: ["rename the site {x} to {v}", "we call the {x} {v} these days"], Address: ["change the address of {x} to {v}", "the {x} has moved to {v}"], Coordinator: ["make {v} coordinator of {x}", "{v} runs the {x} now"]}
            each:
              - action: Delete;Remove
                icon: delete
                wants: ["delete the site {x}", "the {x} has shut for good"]
                asks: Delete this site?
                confirm: Delete;Yes
      - page: Rota settings;Settings
        screen: settings
        icon: settings
        wants: [open the rota settings, change the rules of the rota]
        has:
          - switch: Shift swaps;Allow swapping
            enable: [allow shift swaps, let helpers trade slots between themselves]
            disable: [turn off swapping, nobody may trade their slot]
          - switch: Self sign-up
            enable: [enable self sign-up, people can put their own names down]
            disable: [disable self sign-up, only coordinators fill the slots]
          - choice: Reminder;Remind volunteers
            options: {Same morning: [nudge people on the day itself], Day before: [], Week before: [give people seven days' warning]}
            wants: ["send reminders the {v}", "set the reminder to {v}"]
  - action: Publish rota;Send rota
    icon: send
    at: bar
    wants: [publish the rota, let everyone know when they are on]
    says: Rota sent to all volunteers
  - page: Shifts;Schedule
    screen: calendar
    icon: clock
    wants: [open the shifts, which slots need covering]
    has:
      - form: New shift;Add shift
        screen: form
        icon: add
        adds: shift
        submit: Create shift;Save
        has:
          - field: Shift;Name
            values: [Leaflet drop, Coat collection]
          - choice: Day
            options: {Monday: [], Wednesday: [], Friday: [], Saturday: []}
          - field: Needed;People needed
            values: ["7", "12"]
        wants: ["create a {Day} shift called {Shift}", "we need {Needed} people for a new shift, {Shift}", "schedule {Shift} on {Day} for {Needed} helpers"]
      - list: shift
        columns: [Shift, Day, Starts, Needed]
        rows: [[Breakfast service, Monday, "07:00", "4"], [Parcel packing, Wednesday, "10:00", "8"], [Van round, Friday, "13:30", "2"], [Till cover, Saturday, "09:15", "3"], [Soup run, Friday, "19:00", "5"]]
        wants: ["open the shift {x}", "who is down for {x}"]
        search: ["search shifts for {v}", "is there a slot matching {v}"]
        edit: {Shift: ["rename the shift {x} to {v}", "{x} should be called {v}"], Day: ["move {x} to {v}", "{x} happens on {v} from now on"], Starts: ["start {x} at {v}", "people should turn up for {x} at {v}"], Needed: ["set the number needed for {x} to {v}", "{x} takes {v} pairs of hands"]}
        has:
          - switch: Repeats weekly;Recurring
            enable: ["repeat {x} weekly", "{x} is on every week"]
            disable: ["stop {x} recurring", "{x} is a one-off"]
          - action: Delete shift;Delete
            wants: ["delete {x}", "we aren't doing {x} any more"]
            asks: Delete this shift?
            confirm: Delete;Confirm
