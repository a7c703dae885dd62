app: Daygrid;Weekwise
screen: calendar
has:
  - action: Today;Go to today
    icon: calendar
    at: bar
    wants: [jump to today, bring me back to the current date]
  - menu: drawer
    has:
      - choice: View;Layout
        options: {Agenda: [list what's coming up], Day: [], Week: [show seven days at once], Month: []}
        wants: ["switch to {v} view", "lay my plans out by {v}"]
      - section: My calendars;Visible
        has:
          - switch: Work;Office
            enable: [show the work calendar, I need to see my meetings]
            disable: [hide the work calendar, I don't want to see my job on holiday]
          - switch: Holidays;Public holidays
            enable: [show holidays, mark the national days off]
            disable: [hide holidays, national days clutter my month]
      - form: Subscribe;Add by URL
        icon: link
        submit: Add;Subscribe
        has:
          - field: URL;Address
            values: [club.example/fixtures.ics, school.example/terms.ics]
        wants: ["subscribe to {URL}", "pull in the dates from {URL}"]
      - page: Invitations;Invites
        screen: calendar
        icon: inbox
        wants: [show invitations, what have I been asked to]
        has:
          - list: invitation
            columns: [Event, Host]
            rows: [[Quiz night, Sam], [Design review, Ayla], [Housewarming, Jon], [Offsite, Marta], [Picnic, Wen]]
            each:
              - action: Accept;Going
                wants: ["accept {x}", "say I'll be at {x}"]
              - action: Decline;Not going
                wants: ["decline {x}", "I can't make {x}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open calendar settings, adjust my planner]
        has:
          - page: General;Display
            screen: display
            wants: [open general settings, change how the grid looks]
            has:
              - choice: Week starts on;First day
                options: {Saturday: [], Sunday: [], Monday: []}
                wants: ["start the week on {v}", "put {v} in the first column"]
              - switch: Week numbers;Show week number
                enable: [show week numbers, my office plans by numbered weeks]
                disable: [hide week numbers, lose the digits down the side]
              - switch: Declined events;Show declined
                enable: [show declined events, let me see what I said no to]
                disable: [hide declined events, drop things I'm not attending]
              - choice: Time zone
                options: {London: [], New York: [], Tokyo: []}
                wants: ["use the {v} time zone", "I'm working on {v} hours now"]
          - page: Event defaults;New events
            screen: settings
            wants: [open event defaults, change how new entries start out]
            has:
              - choice: Duration;Default length
                options: {15 minutes: [], 30 minutes: [], 60 minutes: [my meetings usually last an hour]}
                wants: ["set the default duration to {v}", "new entries should last {v}"]
              - switch: Add video link;Video conferencing
                enable: [add video links automatically, all my meetings are remote]
                disable: [stop adding video links, we meet in person]
          - switch: Daily agenda;Morning summary
            enable: [send a daily agenda, brief me each morning]
            disable: [stop the daily agenda, no more morning briefings]
          - fact: Last synced
            values: ["09:41", Yesterday]
            wants: [check the last sync, see if my plans are up to date]
            questions: ["When did the calendar last sync?"]
  - form: New event;Create
    screen: form
    icon: add
    at: floating
    adds: event
    submit: Save
    has:
      - field: Title;Event name
        values: [Haircut, Lunch with Bo, Boiler service]
      - field: Date
        values: [12 June, 2025-09-03]
      - field: Time;Starts
        values: ["14:30", 9 am]
      - choice: Repeat
        options: {Never: [], Weekly: [], Monthly: []}
    wants: ["add {Title} on {Date} at {Time}", "pencil in {Title} for {Date}", "schedule {Title} {Repeat} from {Date}"]
  - list: event
    columns: [Title, Date, Location]
    rows: [[Eye test, 4 June, High Street], [Sprint planning, 5 June, Room 2], [Swim lesson, 7 June, Lido], [Parents' evening, 11 June, Main hall], [Jazz concert, 14 June, Corn Exchange]]
    wants: ["open {x}", "when and where is {x}"]
    search: ["search events for {v}", "do I have {v} coming up"]
    edit: {Date: ["move {x} to {v}", "{x} is now on {v}"], Location: ["set the location of {x} to {v}"]}
    screen: details
    has:
      - choice: Reminder;Alert
        options: {10 minutes: [], 1 hour: [], 1 day: []}
        wants: ["remind me {v} before {x}", "I need {v} of warning for {x}"]
      - form: Add guest;Invite
        icon: add_person
        submit: Invite
        has:
          - field: Email;Guest
            values: [bo@post.example, marta@firm.example]
        wants: ["invite {Email} to {x}", "{Email} should come to {x} too"]
      - switch: Private
        enable: ["make {x} private", "colleagues shouldn't see {x}"]
        disable: ["stop {x} being private", "let others see {x}"]
      - menu: overflow
        has:
          - action: Duplicate;Copy
            wants: ["duplicate {x}", "make another just like {x}"]
          - action: Delete
            wants: ["delete {x}", "{x} has been called off"]
            asks: Delete this event?
            confirm: Delete
          - choice: Colour;Event colour
            options: {Red: [], Teal: [], Yellow: []}
            wants: ["colour {x} {v}", "{x} should stand out in {v}"]
          - action: Email guests;Message attendees
            wants: ["email the guests of {x}", "write to everyone coming to {x}"]
          - action: Export;Save as ICS
            wants: ["export {x}", "I need {x} as a file"]
