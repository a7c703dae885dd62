app: Rollcall Admin;Peoplebase
screen: people
has:
  - fact: Headcount;Total staff
    values: ["148", "62"]
    wants: [check the headcount, see how big we are]
    questions: ["How many people work here?"]
  - page: Employees;Staff
    screen: people
    wants: [open employees, see who works here]
    has:
      - form: Add employee;New hire
        icon: add_person
        at: bar
        adds: employee
        submit: Save;Create
        has:
          - field: Name;Full name
            values: [Imogen Tate, Kofi Boateng]
          - field: Email;Work email
            values: [i.tate@example.com, kofi.b@example.com]
          - field: Start date;Starts
            values: [2027-03-01, 14 September]
        wants: ["add the employee {Name} with {Email}", "{Name} joins us on {Start date}"]
      - list: employee
        columns: [Name, Title, Extension]
        rows: [[Alma Reyes, Accountant, "204"], [Boris Klein, Buyer, "317"], [Chloe Wu, Engineer, "422"], [Derek Shaw, Receptionist, "100"], [Esi Quaye, Counsel, "251"]]
        wants: ["open {x}", "pull up the file on {x}"]
        search: ["search staff for {v}", "do we employ anyone matching {v}"]
        edit: {Title: ["change the title of {x} to {v}", "{x} now works as {v}"], Extension: ["set the extension of {x} to {v}", "{x} answers on {v} now"]}
        screen: profile
        has:
          - choice: Access;Role
            options: {Member: [], Manager: [], Admin: []}
            wants: ["give {x} {v} access", "{x} needs the rights of a {v}"]
          - switch: On leave;Away
            enable: ["mark {x} on leave", "{x} is off for a few months"]
            disable: ["end the leave of {x}", "{x} is back at work"]
          - menu: overflow
            has:
              - action: Reset password;Send reset link
                wants: ["reset the password of {x}", "{x} can't get in"]
              - action: Deactivate;Offboard
                wants: ["deactivate {x}", "{x} has left the company"]
                asks: They will lose access.
                confirm: Confirm;Yes
  - page: Departments;Teams
    screen: records
    wants: [open departments, how are we organised]
    has:
      - form: New department;Add team
        icon: add
        adds: department
        submit: Create
        has:
          - field: Name
            values: [Research, Facilities]
          - field: Head;Lead
            values: [Chloe Wu, Derek Shaw]
        wants: ["create the department {Name}", "{Head} will run a new {Name} unit"]
      - list: department
        columns: [Name, Head]
        rows: [[Finance, Alma Reyes], [Legal, Esi Quaye], [Purchasing, Boris Klein], [Marketing, Finn Doyle], [Support, Gita Nair]]
        wants: ["open {x}", "who runs {x}"]
        edit: {Head: ["make {v} head of {x}", "{x} now reports to {v}"]}
        each:
          - action: Delete;Remove
            icon: delete
            wants: ["delete {x}", "{x} has been disbanded"]
  - page: Offices;Locations
    screen: address
    wants: [open offices, where do we have sites]
    has:
      - list: office
        columns: [Name, Address]
        rows: [[Head office, 1 Crown Square], [North hub, 40 Dock Road], [Lab, 7 Science Park], [Showroom, 92 High Street], [Warehouse, 3 Ring Way]]
        wants: ["open {x}", "where is the {x}"]
        edit: {Address: ["change the address of {x} to {v}", "the {x} moved to {v}"]}
        each:
          - action: Archive
            wants: ["archive {x}", "we've shut the {x}"]
  - page: Change requests;Approvals
    screen: tasks
    wants: [open change requests, what is waiting for my sign-off]
    has:
      - list: request
        columns: [From, Change]
        rows: [[Finn Doyle, New photo], [Gita Nair, Surname], [Hugo Alves, Mobile number], [Iris Bonn, Job title], [Jack Amadi, Desk]]
        each:
          - action: Approve
            wants: ["approve the request from {x}", "the edit by {x} is fine"]
          - action: Reject;Deny
            wants: ["reject the request from {x}", "say no to {x}"]
  - page: Settings;Administration
    screen: settings
    icon: settings
    at: bar
    wants: [open settings, configure the directory]
    has:
      - page: Profiles;Visible fields
        screen: settings
        wants: [open profile options, decide what colleagues see of each other]
        has:
          - switch: Birthdays
            enable: [show birthdays, let people know when to bring cake]
            disable: [hide birthdays, dates of birth are private]
          - switch: Self-service;Allow self-edit
            enable: [turn on self-service, staff may fix their own details]
            disable: [turn off self-service, only HR may alter details]
          - choice: Name order;Display names
            options: {First Last: [put given names in front], Last First: [put surnames in front]}
            wants: ["set the name order to {v}", "write people as {v}"]
      - page: Security;Sign-in
        screen: privacy
        wants: [open security, tighten how people log in]
        has:
          - switch: Require 2FA;Enforce two-step
            enable: [require 2FA, a password alone mustn't be enough]
            disable: [stop requiring 2FA, make login codes optional]
          - choice: Session timeout;Idle limit
            options: {15 min: [], 1 hour: [], 8 hours: []}
            wants: ["set the session timeout to {v}", "throw idle people out after {v}"]
          - field: Allowed domain;Email domain
            values: [example.com, staff.example.org]
            wants: ["set the allowed domain to {v}", "only addresses at {v} may join"]
      - section: Data
        has:
          - action: Sync now;Run sync
            wants: [run a sync, pull the latest from payroll]
          - action: Export CSV;Export
            wants: [export the directory, I need everyone in a spreadsheet]
  - action: Log out;Sign out
    wants: [log out, end my admin session]
