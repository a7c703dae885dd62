app: Rapport Desk;Leadbook
screen: records
has:
  - fact: Pipeline value;Open total
    values: ["$184,500", "$62,300"]
    wants: [check the pipeline value, see how much business is in play]
    questions: ["What is the pipeline worth?"]
  - page: Contacts;People
    screen: contacts
    wants: [open contacts, see everyone we deal with]
    has:
      - form: New contact;Add person
        icon: add
        at: bar
        adds: contact
        submit: Save;Create
        has:
          - field: Name
            values: [Olive Grant, Yusuf Demir]
          - field: Email
            values: [o.grant@example.com, yd@example.net]
          - choice: Source
            options: {Referral: [], Website: [], Trade show: []}
        wants: ["add the contact {Name}, {Email}", "I got to know {Name} via {Source}, reachable at {Email}"]
      - list: contact
        columns: [Name, Email, Phone]
        rows: [[Anna Roth, anna@example.com, 555-0101], [Bill Nkosi, bill@example.org, 555-0134], [Cleo Marsh, cleo@example.net, 555-0156], [Dario Conti, dario@example.com, 555-0172], [Eva Lim, eva@example.org, 555-0190]]
        wants: ["open {x}", "what do we know about {x}"]
        search: ["search contacts for {v}", "do we know anyone matching {v}"]
        edit: {Email: ["change the email of {x} to {v}", "{x} now gets mail at {v}"], Phone: ["set the phone of {x} to {v}", "ring {x} on {v} from now on"]}
        screen: profile
        has:
          - form: Log call;Add activity
            submit: Save
            has:
              - field: Notes;Summary
                values: ["Wants a demo, but not before June.", Asked for a revised quote.]
            wants: ["log a call with {x}: {Notes}", "I spoke to {x}, record {Notes}"]
          - switch: Do not contact;Opted out
            enable: ["mark {x} do not contact", "{x} asked to be left alone"]
            disable: ["clear do not contact for {x}", "{x} is happy to hear from us again"]
          - action: Delete;Remove
            wants: ["delete {x}", "{x} wants their data erased"]
            asks: Delete this contact?
            confirm: Yes;OK
  - page: Deals;Opportunities
    screen: records
    wants: [open deals, what are we trying to sell]
    has:
      - form: New deal;Add opportunity
        icon: add
        adds: deal
        submit: Create
        has:
          - field: Name
            values: [Depot lighting, Annual support]
          - field: Value;Amount
            values: ["7400", "15250.50"]
        wants: ["create the deal {Name} worth {Value}", "we could earn {Value} from {Name}, track it"]
      - list: deal
        columns: [Name, Value, Stage]
        rows: [[Fleet renewal, "48000", Proposal], [Clinic fit-out, "21500", Qualified], [School licences, "9600", Negotiation], [Hotel pilot, "3200", Lead], [Port upgrade, "77000", Proposal]]
        wants: ["open {x}", "where do we stand on {x}"]
        edit: {Stage: ["move {x} to {v}", "{x} has reached {v}"], Value: ["set the value of {x} to {v}", "{x} is now worth {v}"]}
        screen: details
        has:
          - action: Won;Close as won
            wants: ["mark {x} won", "they signed for {x}"]
          - action: Lost;Close as lost
            wants: ["mark {x} lost", "{x} went to a competitor"]
          - choice: Owner;Assigned to
            options: {Marta: [], Devon: [], Sunil: []}
            wants: ["make {v} the owner of {x}", "{v} takes over {x}"]
  - page: Companies;Accounts
    screen: records
    wants: [open companies, which firms do we serve]
    has:
      - list: company
        columns: [Name, City]
        rows: [[Arden Freight, Leeds], [Bluefin Hotels, Miami], [Corvo Labs, Turin], [Dray Brewing, Cork], [Elm Schools, Perth]]
        wants: ["open {x}", "where is {x} based"]
        edit: {City: ["change the city of {x} to {v}", "{x} relocated to {v}"]}
        each:
          - action: Archive
            icon: archive
            wants: ["archive {x}", "{x} went out of business"]
  - menu: overflow
    has:
      - action: Merge duplicates;Deduplicate
        wants: [merge the duplicates, some people are in here twice]
        asks: Merge all matching records?
        confirm: Merge
      - action: Export all;Download CSV
        wants: [export all records, I need our clients in a spreadsheet]
      - page: Setup;Settings
        screen: settings
        wants: [open setup, configure the system]
        has:
          - page: Email;Mail sync
            screen: settings
            wants: [open email options, change how my mail is handled]
            has:
              - switch: Track opens;Read tracking
                enable: [track email opens, I want to know if clients read my mail]
                disable: [stop tracking opens, no spying on recipients]
              - switch: Auto-log;Sync inbox
                enable: [auto-log my emails, file correspondence under each client]
                disable: [turn off auto-log, keep my correspondence out of the records]
              - field: Signature
                values: ["Kind regards, Marta", Devon Hale - Sales]
                wants: ["set my signature to {v}", "end my mails with {v}"]
          - page: Pipeline;Sales rules
            screen: settings
            wants: [open pipeline options, change the rules for selling]
            has:
              - choice: Lead assignment;Routing
                options: {Manual: [], Round robin: [share new prospects out in turns], By region: []}
                wants: ["set lead assignment to {v}", "hand out prospects using {v}"]
              - field: Stale after;Idle days
                values: ["14", "45"]
                wants: ["mark deals stale after {v} days", "flag anything untouched for {v} days"]
              - switch: Require lost reason;Loss reasons
                enable: [require a lost reason, reps must explain failed sales]
                disable: [don't require a lost reason, reps needn't explain failed sales]
          - switch: Daily digest;Morning summary
            enable: [send the daily digest, brief me every morning]
            disable: [stop the daily digest, I never read the briefing]
          - choice: Rows per page;Page size
            options: {"25": [], "50": [], "100": []}
            wants: ["show {v} rows per page", "list {v} records at a time"]
      - action: Sign out;Log out
        wants: [sign out, end my session]
