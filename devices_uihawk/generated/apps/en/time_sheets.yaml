app: Hourglass Ledger;Clockwell
screen: reports
has:
  - fact: Hours this week;Week total
    values: ["31.5", "38.25"]
    wants: [check this week's hours, see how long I have worked so far]
    questions: ["How many hours are logged this week?"]
  - action: Submit week;Send for approval
    wants: [submit my week, hand my timesheet to the manager]
    asks: You cannot edit entries after submitting.
    confirm: Submit;OK
  - page: Time entries;Timesheet;My time
    screen: records
    icon: clock
    wants: [open my time entries, what have I worked on]
    has:
      - form: Log time;Add entry
        screen: form
        icon: add
        adds: entry
        submit: Log;Save
        has:
          - field: Task;Description
            values: [Accessibility audit, Budget call]
          - field: Hours;Duration
            values: ["0.75", "5.5"]
          - choice: Project
            options: {Website rebuild: [], Brand refresh: [], Mobile app: [], Annual report: []}
        wants: ["log {Hours} hours for {Task}", "I spent {Hours} hours on {Task} for {Project}", "add an entry {Task} under {Project}"]
      - list: entry
        columns: [Task, Project, Day, Hours]
        rows: [[Wireframes, Website rebuild, Monday, "4"], [Logo sketches, Brand refresh, Tuesday, "2.5"], [Crash triage, Mobile app, Wednesday, "3.25"], [Proofreading, Annual report, Thursday, "1.5"], [Kickoff meeting, Mobile app, Monday, "1"], [Photo editing, Brand refresh, Friday, "6"]]
        wants: ["open the entry {x}", "show the time I logged for {x}"]
        search: ["search entries for {v}", "did I log anything about {v}"]
        edit: {Task: ["rename the entry {x} to {v}", "what I logged as {x} was really {v}"], Project: ["change the project of {x} to {v}", "book {x} against {v}"], Day: ["move {x} to {v}", "I did the {x} on {v}"], Hours: ["set the hours of {x} to {v}", "{x} actually took {v} hours"]}
        has:
          - switch: Billable
            enable: ["make {x} billable", "the client pays for {x}"]
            disable: ["mark {x} non-billable", "don't charge anyone for {x}"]
          - action: Delete entry;Delete
            wants: ["delete the entry {x}", "I logged {x} by accident"]
            asks: Delete this time entry?
            confirm: Delete;Yes
  - page: Projects;Jobs
    screen: records
    icon: work
    wants: [show projects, what can time be booked to]
    has:
      - form: New project;Create project
        at: bar
        icon: add
        adds: project
        submit: Create
        has:
          - field: Name
            values: [Trade show stand, Intranet search]
          - field: Client;Customer
            values: [Pellam Foods, Yarrow Bank]
          - field: Rate;Hourly rate
            values: ["72", "130"]
        wants: ["create the project {Name} for {Client}", "we won a job called {Name} at {Rate} an hour"]
      - list: project
        columns: [Name, Client, Rate, Budget hours]
        rows: [[Website rebuild, Tolland Ferries, "95", "320"], [Brand refresh, Oakum Tea, "85", "120"], [Mobile app, Brightmoor Gym, "110", "600"], [Annual report, Civic Trust, "70", "45"], [Packaging, Oakum Tea, "80", "90"]]
        wants: ["open the project {x}", "how is {x} set up"]
        search: ["search projects for {v}", "have we a job matching {v}"]
        edit: {Name: ["rename the project {x} to {v}", "{x} goes by {v} from here on"], Client: ["set the client of {x} to {v}", "{v} is paying for {x}"], Rate: ["change the rate on {x} to {v}", "bill {v} an hour for {x}"], Budget hours: ["budget {v} hours for {x}", "we may spend {v} hours on {x} in total"]}
        screen: details
        has:
          - switch: Archived
            enable: ["archive {x}", "{x} is finished, shelve it"]
            disable: ["unarchive the project {x}", "{x} is active again"]
          - action: Delete project;Remove
            wants: ["delete the project {x}", "wipe {x} completely"]
            asks: All its time entries will be deleted.
            confirm: Delete;Confirm
  - page: Time off;Leave;Absences
    screen: calendar
    icon: luggage
    wants: [open time off, when am I away]
    has:
      - form: Request leave;Book time off
        adds: leave request
        submit: Send request;Request
        has:
          - field: Reason
            values: [Graduation, Hiking week]
          - field: From;First day
            values: [8 April, 23 October]
          - field: Days
            values: ["4", "7"]
        wants: ["request {Days} days of leave for {Reason}", "I'll be away {Days} days from {From} for {Reason}"]
      - list: leave request
        columns: [Reason, From, Days]
        rows: [[Ski trip, 10 February, "5"], [Moving house, 3 March, "2"], [Jury service, 19 May, "10"], [Wedding, 27 June, "3"], [Dentist, 4 September, "1"]]
        wants: ["view the leave request {x}", "show my time off for {x}"]
        search: ["search leave for {v}", "did I book time off matching {v}"]
        edit: {Reason: ["change the reason {x} to {v}", "my {x} leave is for {v} instead"], From: ["start the {x} leave on {v}", "{x} now begins on {v}"], Days: ["set the days for {x} to {v}", "I need {v} days for {x}"]}
        each:
          - action: Withdraw;Delete
            wants: ["withdraw the request {x}", "I don't need the days off for {x}"]
            asks: Withdraw this request?
            confirm: Yes;Withdraw
  - page: My profile;Account
    screen: profile
    icon: profile
    at: bar
    wants: [open my profile, see my own account]
    has:
      - field: Weekly hours;Contracted hours
        values: ["32", "37.5"]
        wants: ["set my weekly hours to {v}", "my contract is now {v} hours a week"]
      - choice: Rounding;Round time to
        options: {Exact: [don't round my time], 6 minutes: [], 15 minutes: [count time in quarter hours]}
        wants: ["set rounding to {v}", "use {v} for rounding"]
      - switch: Friday reminder;Submission reminder
        enable: [turn on the reminder, nudge me to hand in my hours]
        disable: [turn the reminder off, stop nagging me about my timesheet]
