app: Kinbook;People Index
screen: contacts
has:
  - tab: Contacts;All
    screen: contacts
    icon: contacts
    wants: [show all contacts, see everyone I know]
    has:
      - form: Create contact;New contact
        screen: form
        icon: add_person
        at: floating
        adds: contact
        submit: Save;Done
        has:
          - field: Name;Full name
            values: [Noor Rahman, Felix Adeyemi, Dr. Sato]
          - field: Phone;Mobile
            values: [555-0134, 07700 900871]
          - field: Email;E-mail address
            values: [noor@post.example, f.adeyemi@mill.example]
          - choice: Save to;Account
            options: {Phone storage: [], SIM: [], Cloud: []}
        wants: ["add {Name} with number {Phone}", "remember that {Name} is at {Email}", "store {Name}, {Phone}, on {Save to}"]
      - list: contact
        columns: [Name, Phone, Email, Birthday]
        rows: [[Alma Ruiz, 555-0111, alma@post.example, 2 March], [Ben Tran, 555-0123, ben@mill.example, 19 July], [Cleo Marsh, 555-0145, cleo@art.example, 30 May], [Dev Patel, 555-0167, dev@post.example, 8 January], [Edith Cole, 555-0189, ecole@law.example, 21 October]]
        wants: ["open the card for {x}", "how do I reach {x}"]
        search: ["search contacts for {v}", "do I know anyone called {v}"]
        edit: {Phone: ["change the phone of {x} to {v}", "{x} has a new number, {v}"], Email: ["set the email of {x} to {v}", "{x} now gets mail at {v}"]}
        screen: profile
        has:
          - action: Call;Dial
            icon: phone
            wants: ["call {x}", "I need to speak to {x}"]
          - switch: Favourite;Starred
            enable: ["favourite {x}", "I ring {x} a lot, keep them handy"]
            disable: ["unstar {x}", "take {x} off my shortlist"]
          - menu: overflow
            has:
              - action: Share;Send card
                wants: ["share the contact {x}", "pass on the details of {x}"]
              - choice: Set ringtone;Ringtone
                options: {Default: [], Marimba: [], Old bell: []}
                wants: ["set the ringtone of {x} to {v}", "play {v} when {x} calls"]
              - switch: Route to voicemail;Send to voicemail
                enable: ["send {x} to voicemail", "don't ring when {x} calls"]
                disable: ["stop routing {x} to voicemail", "let {x} get through again"]
              - action: Delete;Remove contact
                wants: ["delete {x}", "I've lost touch with {x} for good"]
                asks: Delete this contact?
                confirm: Delete
  - tab: Groups;Labels
    screen: people
    icon: people
    wants: [show my groups, see how I have sorted people]
    has:
      - form: New group;Create label
        icon: add
        at: bar
        adds: group
        submit: Create;OK
        has:
          - field: Name;Group name
            values: [Choir, School parents, Suppliers]
        wants: ["create the group {Name}", "I need a circle of people called {Name}"]
      - list: group
        columns: [Name, Members]
        rows: [[Family, 12], [Colleagues, 31], [Neighbours, 6], [Book club, 8], [Climbing, 5]]
        wants: ["open the group {x}", "who is in {x}"]
        edit: {Name: ["rename {x} to {v}", "{x} should be called {v}"]}
        has:
          - action: Send email;Email all
            icon: mail
            wants: ["email the group {x}", "write to everybody in {x}"]
  - tab: Organise;Manage
    screen: menu
    icon: tools
    wants: [open the organising tools, tidy my address book]
    has:
      - action: Merge duplicates;Merge and fix
        wants: [merge duplicate contacts, some people appear twice]
        asks: Merge 7 duplicates?
        confirm: Merge
      - page: Import and export;Transfer
        screen: storage
        wants: [open import and export, move my address book around]
        has:
          - action: Import from SIM;Copy from SIM
            wants: [import SIM contacts, my numbers are still on the old card]
          - action: Export to file;Save as VCF
            wants: [export my contacts, I need a copy of my address book]
            says: Exported
          - fact: Last export;Last backup
            values: [4 April, Never]
            wants: [check the last export date, see how old my copy is]
            questions: ["When did I last export my contacts?"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open contact settings, adjust the address book]
        has:
          - section: Display;List
            has:
              - choice: Sort by;Sort order
                options: {First name: [order people by given name], Last name: [order people by surname]}
                wants: ["sort contacts by {v}", "alphabetise on {v}"]
              - switch: With numbers only;Hide contacts without numbers
                enable: [show only contacts with numbers, leave out people I can't ring]
                disable: [show contacts without numbers, include email-only people]
              - switch: Show photos;Thumbnails
                enable: [show contact photos, I want faces beside names]
                disable: [hide the thumbnails, names alone are enough]
          - page: Accounts;Sync
            screen: settings
            wants: [open sync options, see where my people are stored]
            has:
              - switch: Auto-sync;Sync contacts
                enable: [turn on auto-sync, keep my tablet's address book the same]
                disable: [stop syncing, keep people on this phone alone]
              - choice: Default account;Save new contacts to
                options: {Device: [], SIM: [], Cloud: []}
                wants: ["make {v} the default account", "new people should go to {v}"]
          - switch: Birthday reminders;Birthdays
            enable: [turn on birthday reminders, I keep missing people's big days]
            disable: [no birthday reminders, stop telling me who is a year older]
          - field: My name;My card
            values: [Ida Brandt, Leo Mensah]
            wants: ["set my name to {v}", "my own card should read {v}"]
          - action: Reset suggestions;Clear frequents
            wants: [clear frequent contacts, forget who I talk to most]
