app: Ironbell Manager;RepDesk
screen: people
has:
  - tab: Members;Clients
    screen: people
    icon: people
    wants: [show the members, who trains here]
    has:
      - form: Add member;Sign up;New member
        screen: form
        icon: add_person
        at: bar
        adds: member
        submit: Create;Save
        says: Welcome aboard
        has:
          - field: Name;Full name
            values: [Tessa Brandt, Malik Oyelaran, Ivy Corso]
          - field: Phone;Mobile
            values: [555 0119, 555 0164]
          - choice: Plan;Membership
            options: {Off-peak: [], Standard: [], Student: [], Unlimited: []}
        wants: ["add {Name} as a member", "{Name} just joined on {Plan}", "enrol {Name} on the {Plan} plan, phone {Phone}"]
      - list: member
        columns: [Name, Plan, Phone, Locker, Renews]
        rows: [[Carla Nunes, Standard, 555 0101, "14", 3 June], [Devon Pike, Unlimited, 555 0133, "27", 18 June], [Yuki Harada, Student, 555 0158, "8", 1 July], [Oskar Reil, Off-peak, 555 0172, "41", 9 July], [Nia Fontaine, Standard, 555 0190, "33", 22 August], [Bram Tully, Unlimited, 555 0126, "5", 30 August]]
        wants: ["open the member {x}", "show me the card of {x}"]
        search: ["search members for {v}", "do we have anyone matching {v}"]
        edit: {Name: ["rename member {x} to {v}", "{x} goes by {v} now"], Plan: ["switch {x} to the {v} plan", "{x} wants {v} instead"], Phone: ["update the phone of {x} to {v}", "{x} can be reached on {v}"], Locker: ["give {x} locker {v}", "change {x}'s locker number to {v}"], Renews: ["set the renewal of {x} to {v}", "extend {x} until {v}"]}
        screen: profile
        has:
          - action: Check in
            icon: check_in
            wants: ["check in {x}", "{x} has just arrived at the desk"]
            says: Checked in
          - switch: Frozen;Membership paused
            enable: ["freeze {x}'s membership", "{x} is injured, put the membership on hold"]
            disable: ["unfreeze {x}", "{x} is back from the break, resume the membership"]
          - switch: Waiver signed
            enable: ["tick the waiver for {x}", "{x} handed in the liability form"]
            disable: ["mark the waiver of {x} as unsigned", "{x} never signed the liability form"]
          - menu: overflow
            has:
              - action: Delete member;Remove
                wants: ["delete the member {x}", "{x} quit and wants their data erased"]
                asks: Remove this member and their visits?
                confirm: Remove;Delete
  - tab: Classes;Timetable
    screen: calendar
    icon: fitness
    wants: [go to classes, what group workouts do we run]
    has:
      - list: class
        columns: [Class, Coach, Day, Capacity]
        rows: [[Sunrise Spin, Petra, Monday, "18"], [Kettlebell Basics, Jamal, Tuesday, "12"], [Power Yoga, Lucia, Wednesday, "20"], [Boxfit, Rory, Friday, "16"], [Aqua Tone, Mina, Saturday, "25"]]
        wants: ["open the class {x}", "see the particulars of {x}"]
        search: ["find classes matching {v}", "is {v} on the timetable"]
        edit: {Class: ["rename the class {x} to {v}", "advertise {x} as {v}"], Coach: ["make {v} the coach of {x}", "{v} teaches {x} from now on"], Day: ["move {x} to {v}", "{x} should run every {v}"], Capacity: ["set the capacity of {x} to {v}", "no more than {v} people in {x}"]}
        has:
          - switch: Waiting list;Waitlist
            enable: ["open a waiting list for {x}", "let people queue when {x} is full"]
            disable: ["turn off the waitlist of {x}", "no queueing for {x}"]
          - action: Delete class;Delete
            wants: ["delete {x}", "we have stopped running {x}"]
            asks: All bookings for it will be cancelled.
            confirm: Delete;Continue
      - form: New class;Schedule class
        icon: add
        adds: class
        submit: Schedule;Save
        has:
          - field: Class;Class name
            values: [Core Blast, Lunchtime Pilates]
          - field: Coach;Instructor
            values: [Anders, Bea]
          - field: Capacity;Places
            values: ["10", "30"]
        wants: ["create the class {Class} with {Capacity} places", "{Coach} is starting a session called {Class}"]
  - tab: Day passes;Passes
    screen: offers
    icon: ticket
    wants: [open the passes, what can non-members buy]
    has:
      - form: Create pass;Add pass
        adds: pass
        submit: Create
        has:
          - field: Pass;Name
            values: [Holiday week, Climbing taster]
          - field: Price
            values: ["19.00", "42.50"]
          - field: Visits;Entries
            values: ["3", "7"]
        wants: ["create a pass named {Pass} for {Price}", "start selling {Pass}, good for {Visits} visits at {Price}"]
      - list: pass
        columns: [Pass, Price, Visits]
        rows: [[Drop-in, "9.00", "1"], [Weekender, "15.00", "2"], [Punch card, "70.00", "10"], [Sauna bundle, "28.00", "5"], [Summer saver, "110.00", "20"]]
        wants: ["open the pass {x}", "what does {x} include"]
        search: ["search passes for {v}", "look up a pass by {v}"]
        edit: {Pass: ["rename {x} to {v}", "call the {x} pass {v}"], Price: ["change the price of {x} to {v}", "charge {v} for {x}"], Visits: ["set visits on {x} to {v}", "{x} should get you in {v} times"]}
        each:
          - action: Delete;Remove
            icon: delete
            wants: ["remove the pass {x}", "we don't sell {x} any more"]
            asks: Delete this pass?
            confirm: Yes;Delete
  - tab: Club;Settings
    screen: settings
    icon: settings
    wants: [open the club settings, adjust how the gym is set up]
    has:
      - field: Joining fee;Sign-up fee
        values: ["25.00", "49.00"]
        wants: ["set the joining fee to {v}", "newcomers pay {v} once when they join"]
      - switch: 24-hour access;Night entry
        enable: [enable 24-hour access, let members in around the clock]
        disable: [disable access at night, keep the doors locked overnight]
      - choice: Billing cycle;Bill members
        options: {Weekly: [collect dues every seven days], Monthly: [], Yearly: [collect dues once a year]}
        wants: ["bill {v}", "make the billing cycle {v}"]
