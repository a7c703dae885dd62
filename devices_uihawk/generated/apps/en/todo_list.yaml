app: Tickbox;Nextup
screen: tasks
has:
  - menu: drawer
    has:
      - page: Projects;Lists
        screen: tasks
        icon: folder
        wants: [show my projects, see how my work is divided]
        has:
          - form: New project;Add list
            icon: add
            adds: project
            submit: Create
            has:
              - field: Name
                values: [Loft conversion, Job hunt]
            wants: ["create the project {Name}", "I need a separate list for {Name}"]
          - list: project
            columns: [Name, Open]
            rows: [[Home, 8], [Work, 14], [Errands, 3], [Garden, 5], [Wedding, 21]]
            wants: ["open the project {x}", "what's left in {x}"]
            edit: {Name: ["rename {x} to {v}", "call {x} {v} instead"]}
            has:
              - form: Share;Add member
                icon: add_person
                submit: Invite
                has:
                  - field: Email
                    values: [rafa@post.example, kim@firm.example]
                wants: ["share {x} with {Email}", "{Email} is helping with {x}"]
              - action: Archive
                icon: archive
                wants: ["archive {x}", "{x} is wrapped up, put it away"]
      - page: Productivity;Stats
        screen: reports
        icon: chart
        wants: [show my productivity, how much am I getting done]
        has:
          - fact: Done this week;Completed
            values: [23, 9]
            wants: [check this week's completed count, see how much I ticked off]
            questions: ["How many tasks did I finish this week?"]
          - field: Daily goal
            values: [3, 5, 8]
            wants: ["set my daily goal to {v}", "I aim to finish {v} things a day"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open task settings, adjust the app]
        has:
          - switch: Smart dates;Date recognition
            enable: [turn on smart dates, pick deadlines out of what I type]
            disable: [turn off smart dates, stop turning my words into deadlines]
          - choice: New tasks go;Add to
            options: {Top: [], Bottom: []}
            wants: ["add new tasks at the {v}", "fresh items belong at the {v}"]
          - switch: Completion sound
            enable: [play the completion sound, I like a ding when I finish]
            disable: [mute the completion sound, tick things off silently]
          - page: Reminders;Notifications
            screen: notifications
            wants: [open reminder options, change how I get nudged]
            has:
              - field: Daily plan time;Morning review
                values: ["07:30", "09:00"]
                wants: ["send my daily plan at {v}", "brief me at {v} each day"]
              - switch: Overdue alerts
                enable: [turn on overdue alerts, tell me when I miss a deadline]
                disable: [turn off overdue alerts, stop nagging about late things]
              - switch: Shared list activity
                enable: [notify me of shared list activity, tell me when teammates change things]
                disable: [mute shared list activity, I don't care what teammates tick off]
  - menu: overflow
    has:
      - choice: Sort;Sort by
        options: {Due date: [soonest deadlines first], Priority: [urgent things on top], Name: []}
        wants: ["sort tasks by {v}", "arrange my list by {v}"]
      - switch: Show completed
        enable: [show completed tasks, let me see what I already did]
        disable: [hide completed tasks, only what's left please]
      - action: Postpone overdue;Move to today
        wants: [move overdue tasks to today, roll forward what I missed]
  - form: Add task;New task
    screen: form
    icon: add
    at: floating
    adds: task
    submit: Add;Save
    has:
      - field: Task;Title
        values: [Renew passport, Pay the 64.20 water bill, Ring the roofer]
      - field: Due;Due date
        values: [Friday, 30 June]
      - choice: Priority
        options: {Low: [], Medium: [], High: []}
    wants: ["add the task {Task}", "I must {Task} by {Due}", "note {Task} as {Priority} priority"]
  - list: task
    columns: [Title, Due, Project]
    rows: [[Book MOT, Today, Errands], [Send slides, Tomorrow, Work], [Fix the tap, Saturday, Home], [Order bulbs, 9 June, Garden], [Choose a cake, 20 June, Wedding]]
    wants: ["open the task {x}", "when is {x} due"]
    search: ["search tasks for {v}", "is {v} on my list"]
    edit: {Due: ["reschedule {x} to {v}", "{x} can wait until {v}"], Project: ["move {x} to {v}"]}
    each:
      - switch: Done;Complete
        enable: ["complete {x}", "I've dealt with {x}"]
        disable: ["reopen {x}", "{x} isn't finished after all"]
    screen: details
    has:
      - choice: Repeat
        options: {Daily: [], Weekly: [], Yearly: []}
        wants: ["repeat {x} {v}", "{x} comes round {v}"]
      - form: Add subtask;Add step
        submit: Add
        has:
          - field: Step
            values: [Compare prices, Ask Jo first]
        wants: ["add the subtask {Step} to {x}", "part of {x} is to {Step}"]
      - field: Notes;Description
        values: [The reference is on the fridge., "Keep it under 150.00."]
        wants: ["set the notes of {x} to {v}", "on {x}, jot down {v}"]
      - menu: overflow
        has:
          - action: Duplicate
            wants: ["duplicate {x}", "I need another just like {x}"]
          - action: Delete
            wants: ["delete {x}", "{x} is no longer needed"]
            asks: Delete this task?
            confirm: Delete
          - action: Copy link
            wants: ["copy the link to {x}", "I want to point a colleague at {x}"]
