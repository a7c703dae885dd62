app: Replyhouse;Kindline Support
screen: menu
has:
  - section: Workspace;Support
    has:
      - page: Tickets;Requests;Cases
        screen: inbox
        icon: inbox
        wants: [open the tickets, what are customers asking for help with]
        has:
          - choice: Sort;Order by
            at: bar
            icon: sort
            options: {Newest: [put the latest tickets on top], Oldest: [show the tickets that waited longest first], Priority: []}
            wants: ["sort tickets by {v}", "order the queue by {v}"]
          - form: New ticket;Create ticket
            screen: form
            adds: ticket
            submit: Submit;Create
            says: Ticket created
            has:
              - field: Subject
                values: [Export hangs at 90%, Need a VAT receipt]
              - field: Requester;Customer
                values: [Ines Barlow, Kofi Strand]
              - choice: Priority
                options: {Low: [], Normal: [], High: [], Urgent: []}
            wants: ["raise a ticket titled {Subject}", "{Requester} phoned about {Subject}, log it", "file {Subject} for {Requester} with {Priority} priority"]
          - list: ticket
            columns: [Subject, Requester, Priority, Assignee, Status]
            rows: [[Charged twice, Vera Holm, Urgent, Noor, Open], [Cannot sign in, Abel Cruz, High, Felix, Pending], [Missing parcel, June Ito, Normal, Sana, Open], [Change of address, Paul Rennie, Low, Theo, Solved], [App crashes on start, Zora Bell, High, Noor, On hold], [Coupon refused, Idris Lowe, Normal, Felix, Pending]]
            wants: ["read the ticket {x}", "open {x}"]
            search: ["search tickets for {v}", "has anyone written in about {v}"]
            edit: {Subject: ["change the subject of {x} to {v}", "retitle {x} as {v}"], Priority: ["give {x} {v} priority", "treat {x} as {v}"], Assignee: ["assign {x} to {v}", "{v} will handle {x}"], Status: ["set the status of {x} to {v}", "mark the ticket {x} {v}"]}
            screen: details
            has:
              - form: Reply;Respond
                icon: reply
                submit: Send
                has:
                  - field: Message
                    values: [We are looking into it., "Fixed now, sorry for the trouble."]
                wants: ["reply to {x} with {Message}", "tell the customer behind {x}: {Message}"]
              - switch: Follow;Watch
                enable: ["follow the ticket {x}", "keep me posted on {x}"]
                disable: ["unfollow {x}", "I don't need updates on {x}"]
              - action: Delete ticket;Delete
                icon: delete
                at: bar
                wants: ["delete the ticket {x}", "get rid of {x}"]
                asks: Delete the whole conversation?
                confirm: Delete;OK
      - page: Saved replies;Canned responses;Macros
        screen: records
        wants: [show saved replies, see our ready-made answers]
        has:
          - form: Add reply;New response
            icon: add
            adds: saved reply
            submit: Save
            has:
              - field: Title
                values: [Outage apology, Warranty terms]
              - field: Shortcut
                values: [/outage, /warranty]
            wants: ["add a saved reply {Title} with the shortcut {Shortcut}", "we need a stock answer called {Title}"]
          - list: saved reply
            columns: [Title, Shortcut, Category]
            rows: [[First greeting, /hi, General], [Refund issued, /refund, Billing], [Ask for screenshot, /shot, Technical], [Courier delay, /late, Delivery], [Closing note, /bye, General]]
            wants: ["open the saved reply {x}", "what does {x} say"]
            search: ["find saved replies matching {v}", "is there a stock answer for {v}"]
            edit: {Title: ["rename the reply {x} to {v}", "{x} should be titled {v}"], Shortcut: ["set the shortcut of {x} to {v}", "typing {v} should insert {x}"], Category: ["file {x} under {v}", "change the category of {x} to {v}"]}
            each:
              - action: Delete;Remove
                wants: ["remove the saved reply {x}", "nobody uses {x}, drop it"]
                asks: Delete this reply for everyone?
                confirm: Delete;Yes
      - page: Agents;Team
        screen: people
        icon: people
        wants: [list the agents, who works in support]
        has:
          - form: Invite agent;Add teammate
            icon: add_person
            adds: agent
            submit: Send invite;Invite
            has:
              - field: Name
                values: [Lena Prior, Hugo Danso]
              - field: Email
                values: [lena@example.com, hugo@example.org]
            wants: ["invite {Name} at {Email}", "{Name} is joining the support team"]
          - list: agent
            columns: [Name, Email, Group, Ticket limit]
            rows: [[Noor Aziz, noor@example.com, Billing, "15"], [Felix Grau, felix@example.com, Technical, "20"], [Sana Moritz, sana@example.com, Delivery, "12"], [Theo Lark, theo@example.com, Frontline, "30"], [Wren Oduya, wren@example.com, Technical, "8"]]
            wants: ["open the agent {x}", "show the profile of {x}"]
            search: ["search agents for {v}", "who on the team matches {v}"]
            edit: {Name: ["rename {x} to {v}", "{x} should appear as {v}"], Email: ["change {x}'s email to {v}", "mail for {x} goes to {v}"], Group: ["put {x} in the {v} group", "{x} moves over to {v}"], Ticket limit: ["limit {x} to {v} tickets", "{x} can cope with {v} cases at once"]}
            has:
              - switch: Away;Out of office
                enable: ["set {x} to away", "{x} has gone on holiday"]
                disable: ["clear the away status of {x}", "{x} is back at work"]
              - action: Remove agent;Delete
                wants: ["remove the agent {x}", "{x} doesn't work here any more"]
                asks: Their tickets will become unassigned.
                confirm: Remove;Continue
  - page: Settings;Admin
    screen: settings
    icon: settings
    at: bar
    wants: [open settings, configure the help desk]
    has:
      - switch: Satisfaction survey;Ask for ratings
        enable: [enable satisfaction surveys, ask customers how we did]
        disable: [disable the satisfaction survey, stop asking customers to rate us]
      - choice: Auto-close after;Close solved tickets
        options: {2 days: [], 1 week: [], Never: [don't ever close tickets automatically]}
        wants: ["set auto-close to {v}", "automatic closing should be {v}"]
