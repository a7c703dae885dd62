app: Hirewell;Next Desk
screen: jobs
has:
  - page: Filters;Refine
    screen: filter
    wants: [open the filters, narrow down the openings]
    has:
      - choice: Job type;Contract
        options: {Full-time: [], Part-time: [I can only work a few days a week], Internship: []}
        wants: ["filter by {v}", "I'm after {v} roles"]
      - choice: Posted;Date posted
        options: {Today: [only the freshest ads], This week: [], Any time: []}
        wants: ["show jobs posted {v}", "limit ads to {v}"]
      - switch: Remote;Remote only
        enable: [only remote jobs, I need to work from home]
        disable: [drop the remote filter, I don't mind commuting]
      - field: Min salary;Pay from
        values: ["45000", "72000"]
        wants: ["set the minimum salary to {v}", "I won't work for under {v}"]
  - list: job
    columns: [Title, Company, Salary]
    rows: [[Payroll clerk, Dunmore Ltd, 38k], [Site engineer, Arch and Beam, 67k], [Dental nurse, Smile Studio, 34k], [Data analyst, Lumora, 59k], [Head chef, The Granary, 48k], [Bus mechanic, Metroline, 44k]]
    wants: ["open the {x} job", "what does the {x} role involve"]
    search: ["search jobs for {v}", "is anyone hiring for {v}"]
    each:
      - switch: Save;Bookmark
        enable: ["save the {x} job", "I'll come back to {x} later"]
        disable: ["unsave {x}", "{x} is off my shortlist"]
    screen: jobs
    has:
      - form: Apply;Quick apply
        submit: Submit;Send application
        says: Application sent
        has:
          - field: Email
            values: [m.achebe@example.com, sofia.lund@example.org]
          - field: Cover note;Message
            values: ["I have six years of experience, and can start in May.", I would love to join your team.]
          - choice: Notice;Availability
            options: {Immediate: [], 2 weeks: [], 1 month: []}
        wants: ["apply for {x} with {Email} and the note {Cover note}", "put me forward as {x}, contact {Email}, notice {Notice}"]
      - fact: Closing date;Deadline
        values: [30 April, 15 June]
        wants: ["check the closing date of {x}", "see how long I have to go for {x}"]
        questions: ["When do applications for {x} close?"]
      - menu: overflow
        has:
          - action: Not interested;Hide
            wants: ["hide the {x} job", "stop showing me {x}"]
          - action: Report;Flag ad
            wants: ["report {x}", "the {x} ad looks like a scam"]
  - menu: drawer
    has:
      - page: Applications;My jobs
        screen: records
        icon: work
        wants: [show my applications, where have I put my name in]
        has:
          - list: application
            columns: [Company, Sent, Status]
            rows: [[Brightside, 2 March, Viewed], [Kelp Labs, 6 March, Interview], [Orla Foods, 11 March, Sent], [Penn Legal, 15 March, Offer], [Tidal Bank, 19 March, Sent]]
            wants: ["open my {x} application", "any news from {x}"]
            edit: {Status: ["mark {x} as {v}", "I'm at the {v} stage with {x}"]}
            each:
              - action: Withdraw
                wants: ["withdraw from {x}", "I no longer want to work at {x}"]
                asks: The employer will be told.
                confirm: Yes;Confirm
      - form: Create alert;Job alert
        icon: notifications
        submit: Save;Create
        has:
          - field: Keywords;Role
            values: [electrician, UX writer]
          - field: Location;Where
            values: [Leeds, Austin]
          - choice: Frequency
            options: {Daily: [], Weekly: []}
        wants: ["create a {Frequency} alert for {Keywords} in {Location}", "tell me when {Keywords} posts appear in {Location}"]
      - page: Profile;My CV
        screen: edit_profile
        icon: profile
        wants: [open my profile, see what employers see]
        has:
          - field: Headline;Summary
            values: [Bookkeeper with an eye for detail, Senior nurse seeking day shifts]
            wants: ["set my headline to {v}", "introduce me as {v}"]
          - form: Add experience;Add position
            submit: Save
            has:
              - field: Role;Title
                values: [Shift manager, Lab assistant]
              - field: Employer;Company
                values: [Corner Bistro, Vantage Bio]
              - field: Since;Start date
                values: [March 2021, 2019-09-01]
            wants: ["add experience as {Role} at {Employer}", "I've been {Role} for {Employer} since {Since}"]
          - action: Download CV;Save as PDF
            wants: [download my CV, I need my resume as a file]
          - fact: Profile views;Views
            values: ["37", "112"]
            wants: [check my profile views, see if recruiters notice me]
            questions: ["How many times was my profile viewed?"]
      - page: Settings;Account settings
        screen: settings
        icon: settings
        wants: [open settings, manage how the site treats me]
        has:
          - page: Visibility;Privacy
            screen: privacy
            wants: [open visibility options, control who can find me]
            has:
              - switch: Open to work;Looking
                enable: [mark me open to work, let recruiters know I'm available]
                disable: [turn off open to work, I've accepted an offer]
              - field: Hide from;Blocked employer
                values: [Corner Bistro, Hale Logistics]
                wants: ["hide my profile from {v}", "my boss at {v} mustn't find out"]
              - switch: Show phone;Share number
                enable: [show my phone number, employers may ring me]
                disable: [hide my phone number, I'm sick of cold calls]
          - section: Email;Notifications
            has:
              - switch: Recommendations;Suggested jobs
                enable: [email me recommendations, send me roles that might suit me]
                disable: [stop recommendations, the suggested roles are useless]
              - switch: Status updates;Application news
                enable: [send status updates, tell me when an employer reads my CV]
                disable: [stop status updates, don't tell me when my CV is read]
      - action: Sign out;Log out
        wants: [sign out, this is a shared computer so end my session]
