app: Snaglist;Ticketwheel
screen: tasks
has:
  - form: New issue;Create ticket
    icon: add
    at: bar
    adds: issue
    submit: Create;Submit
    has:
      - field: Title;Summary
        values: [Avatar upload fails, Typo on pricing page]
      - field: Description
        values: ["Happens on every try, since Tuesday.", Only seen on small screens.]
      - choice: Priority
        options: {Low: [], Medium: [], High: []}
    wants: ["create a {Priority} priority issue {Title}", "the team should know about {Title}, with the detail {Description}"]
  - switch: Only mine;Assigned to me
    enable: [show only my issues, what is on my plate]
    disable: [turn off only mine, show the whole team's work]
  - list: issue
    columns: [Title, Priority, Assignee]
    rows: [[Login loop, High, Noor], [Slow search, Medium, Felix], [Broken export, High, Jun], [Blurry icons, Low, Greta], [Double emails, Medium, Noor], [Date off by one, Low, Felix]]
    wants: ["open {x}", "what's the latest on {x}"]
    search: ["search issues for {v}", "has anyone reported {v}"]
    edit: {Priority: ["set the priority of {x} to {v}", "treat {x} as {v}"], Assignee: ["assign {x} to {v}", "{v} should handle {x}"]}
    screen: details
    has:
      - choice: Status;State
        options: {To do: [], In progress: [], In review: [], Done: []}
        wants: ["move {x} to {v}", "{x} is now {v}"]
      - form: Comment;Add comment
        screen: compose
        submit: Post
        has:
          - field: Text
            values: [I cannot reproduce this., "Fixed in 2.3.1, please retest."]
        wants: ["comment {Text} on {x}", "tell those working on {x} {Text}"]
      - field: Estimate;Hours
        values: ["1.5", "8"]
        wants: ["estimate {x} at {v} hours", "{x} will take about {v} hours"]
      - menu: overflow
        has:
          - switch: Watch;Subscribe
            enable: ["watch {x}", "keep me informed about {x}"]
            disable: ["unwatch {x}", "I've heard enough about {x}"]
          - action: Delete
            wants: ["delete {x}", "{x} was filed by mistake"]
            asks: Delete this issue?
            confirm: Yes;OK
  - menu: drawer
    has:
      - page: Milestones;Releases
        screen: records
        icon: flag
        wants: [open milestones, what are we shipping when]
        has:
          - form: New milestone;Add release
            icon: add
            adds: milestone
            submit: Save
            has:
              - field: Name
                values: [Winter patch, Version 3]
              - field: Due;Due date
                values: [2027-02-01, 15 November]
            wants: ["add the milestone {Name} due {Due}", "we aim to ship {Name} by {Due}"]
          - list: milestone
            columns: [Name, Due]
            rows: [[Beta, 1 March], [Public launch, 12 April], [Mobile, 30 May], [Audit, 20 June], [Cleanup, 31 July]]
            wants: ["open the {x} milestone", "how far along is {x}"]
            edit: {Due: ["change the due date of {x} to {v}", "{x} slips to {v}"]}
            each:
              - action: Close;Complete
                wants: ["close {x}", "we've delivered {x}"]
      - page: Labels;Tags
        screen: records
        icon: tag
        wants: [open labels, see how tickets are categorised]
        has:
          - list: label
            columns: [Name, Colour]
            rows: [[bug, Red], [feature, Green], [docs, Blue], [blocked, Black], [question, Purple]]
            wants: ["open the {x} label", "see how {x} is set up"]
            edit: {Colour: ["colour {x} {v}", "{x} should appear in {v}"], Name: ["rename {x} to {v}", "{x} should read {v}"]}
            each:
              - action: Delete;Remove
                icon: delete
                wants: ["delete the {x} label", "nobody uses the {x} tag"]
      - page: Project settings;Settings
        screen: settings
        icon: settings
        wants: [open project settings, configure this workspace]
        has:
          - field: Key;Prefix
            values: [WEB, CORE]
            wants: ["set the project key to {v}", "ticket numbers should start with {v}"]
          - choice: Visibility;Access
            options: {Private: [only invited people may look], Internal: [], Public: [let the whole world see our tickets]}
            wants: ["make the project {v}", "access should be {v}"]
          - page: Workflow;Process
            screen: settings
            wants: [open workflow options, change how tickets move along]
            has:
              - switch: Auto-close stale;Close inactive
                enable: [auto-close stale issues, clear out forgotten tickets for us]
                disable: [don't auto-close issues, old tickets must stay open]
              - switch: Time tracking;Work log
                enable: [enable time tracking, we need to record our hours]
                disable: [disable time tracking, we don't record hours]
              - choice: Sprint length;Cycle
                options: {1 week: [], 2 weeks: [we plan by the fortnight], 4 weeks: []}
                wants: ["set sprints to {v}", "each iteration lasts {v}"]
          - page: Notifications;Email
            screen: notifications
            wants: [open notifications, control the mail I get]
            has:
              - switch: Mentions
                enable: [notify me of mentions, tell me when someone names me]
                disable: [mute mentions, don't ping me when I'm named]
              - switch: Own changes;My activity
                enable: [email me my own changes, I want a copy of what I do]
                disable: [don't email my own changes, I know what I did myself]
          - action: Archive project;Archive
            wants: [archive the project, this work is over so make it read-only]
            asks: The project becomes read-only.
            confirm: Confirm
      - form: Invite;Add member
        screen: people
        submit: Send invite;Send
        has:
          - field: Email
            values: [qa.lin@example.com, marco@example.org]
          - choice: Role
            options: {Viewer: [], Developer: [], Maintainer: []}
        wants: ["invite {Email} as {Role}", "{Email} needs access to our tickets"]
