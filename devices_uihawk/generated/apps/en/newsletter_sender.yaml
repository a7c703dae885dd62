app: Pigeonpress;Letterloom
screen: reports
has:
  - fact: Open rate;Average opens
    values: [41.7%, 28.3%]
    wants: [check the open rate, see what share of readers open our mail]
    questions: ["What is the open rate?"]
  - page: Campaigns;Issues;Mailings
    screen: records
    icon: megaphone
    wants: [open campaigns, show the emails we have written]
    has:
      - form: New campaign;Write issue
        screen: compose
        icon: add
        adds: campaign
        submit: Save draft;Create
        has:
          - field: Name
            values: [Harvest special, Year in review]
          - field: Subject;Subject line
            values: [Apples are in, Twelve months in five minutes]
          - choice: Audience;Send to
            options: {Weekly digest: [], Trade buyers: [], Press: []}
        wants: ["draft a campaign called {Name}", "start the campaign {Name} with the subject {Subject}", "prepare a mailing named {Name} for {Audience}"]
      - list: campaign
        columns: [Name, Subject, Audience, Send date]
        rows: [[Spring launch, Fresh for April, Weekly digest, 2 April], [Price notice, Changes from June, Trade buyers, 15 May], [Open day invite, Come and see us, Local friends, 6 June], [Award news, We won gold, Press, 21 July], [Win-back, We miss you, Weekly digest, 1 September]]
        wants: ["open the campaign {x}", "let me see {x}"]
        search: ["search campaigns for {v}", "did we write a mailing about {v}"]
        edit: {Name: ["rename the campaign {x} to {v}", "file {x} under the name {v}"], Subject: ["change the subject of {x} to {v}", "{x} should land in inboxes headed {v}"], Audience: ["set the audience of {x} to {v}", "{x} is meant for {v}"], Send date: ["schedule {x} for {v}", "{x} should go out on {v}"]}
        screen: details
        has:
          - action: Send test;Test email
            wants: ["send a test of {x}", "mail me a trial copy of {x}"]
            says: Test sent
          - switch: Track clicks;Click tracking
            enable: ["track clicks in {x}", "count which links people follow in {x}"]
            disable: ["disable click tracking for {x}", "don't record who follows links in {x}"]
          - action: Delete;Discard
            wants: ["delete the campaign {x}", "bin {x}, it won't be sent"]
            asks: Discard this campaign?
            confirm: Discard;Delete
  - page: Subscribers;Readers;Contacts
    screen: contacts
    icon: people
    wants: [view subscribers, who receives our newsletter]
    has:
      - form: Add subscriber;New contact
        icon: add_person
        at: bar
        adds: subscriber
        submit: Subscribe;Add
        has:
          - field: Name
            values: [Orla Dunphy, Benoit Sarr]
          - field: Email
            values: [orla@example.net, b.sarr@example.org]
        wants: ["subscribe {Email}", "{Name} wants our newsletter at {Email}"]
      - list: subscriber
        columns: [Name, Email, Language, City]
        rows: [[Katya Moss, katya@example.com, English, Leeds], [Rui Falcao, rui@example.org, Portuguese, Porto], [Hedda Blom, hedda@example.net, Swedish, Malmo], [Yann Perrot, yann@example.com, French, Nantes], [Dilys Kerr, dilys@example.org, English, Cardiff], [Uwe Sander, uwe@example.net, German, Bremen]]
        wants: ["open the subscriber {x}", "show what we hold on {x}"]
        search: ["search subscribers for {v}", "is {v} among our readers"]
        edit: {Name: ["rename subscriber {x} to {v}", "greet {x} as {v}"], Email: ["update the email of {x} to {v}", "{x} wants issues delivered to {v}"], Language: ["set {x}'s language to {v}", "write to {x} in {v}"], City: ["change the city of {x} to {v}", "{x} lives in {v} now"]}
        has:
          - switch: Plain text only;Plain text
            enable: ["send {x} plain text only", "{x} wants mail without formatting"]
            disable: ["turn off plain text for {x}", "{x} can get the formatted version"]
          - action: Delete subscriber;Erase
            wants: ["delete {x}", "{x} asked us to forget their data"]
            asks: Erase this subscriber permanently?
            confirm: Erase;Yes
  - page: Mailing lists;Audiences
    screen: records
    icon: list
    wants: [show the mailing lists, how are readers grouped]
    has:
      - form: Create list;New audience
        adds: mailing list
        submit: Create
        has:
          - field: List;Name
            values: [Beta testers, Alumni]
          - choice: Opt-in
            options: {Single: [], Double: []}
        wants: ["create the mailing list {List}", "set up an audience {List} with {Opt-in} opt-in"]
      - list: mailing list
        columns: [List, Opt-in, Reply-to]
        rows: [[Weekly digest, Double, hello@example.com], [Trade buyers, Single, trade@example.com], [Press, Single, media@example.com], [Local friends, Double, visit@example.com], [Staff, Single, office@example.com]]
        wants: ["open the list {x}", "show the setup of the {x} audience"]
        search: ["search mailing lists for {v}", "is there an audience like {v}"]
        edit: {List: ["rename the list {x} to {v}", "the {x} audience is called {v} now"], Opt-in: ["use {v} opt-in for {x}", "change the opt-in of {x} to {v}"], Reply-to: ["set the reply-to of {x} to {v}", "answers from {x} should reach {v}"]}
        each:
          - action: Delete
            icon: delete
            wants: ["delete the list {x}", "we've stopped mailing {x}, remove it"]
            asks: Subscribers stay in your other lists.
            confirm: Delete;OK
  - page: Settings;Account
    screen: settings
    icon: settings
    wants: [open settings, configure the newsletter]
    has:
      - field: From name;Sender name
        values: [Orchard Post, Mina at Greenacre]
        wants: ["set the from name to {v}", "our mail should appear to come from {v}"]
      - page: Delivery;Sending
        screen: settings
        wants: [open delivery options, change how mail is sent out]
        has:
          - field: Messages per hour;Hourly limit
            values: ["500", "2400"]
            wants: ["send at most {v} messages per hour", "throttle sending to {v} an hour"]
          - switch: Remove bounces;Clean bounced addresses
            enable: [remove bounces automatically, drop addresses that can't be reached]
            disable: [stop removing bounces, keep addresses even when mail comes back]
