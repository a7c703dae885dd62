app: Postwren;Letterbay
screen: inbox
has:
  - menu: drawer
    has:
      - page: Drafts;Unsent
        screen: inbox
        icon: edit
        wants: [show my drafts, which letters did I never finish]
        has:
          - list: draft
            columns: [Subject, To]
            rows: [[Notice period, hr@brindle.example], [Fence repair, al@oakrow.example], [Thank you, nan@post.example], [Refund request, care@shoely.example], [June rota, team@brindle.example]]
            wants: ["open the draft {x}", "I want to carry on writing {x}"]
            each:
              - action: Discard;Delete draft
                icon: delete
                wants: ["discard {x}", "I won't be sending {x} after all"]
      - page: Spam;Junk
        screen: inbox
        icon: block
        wants: [open the junk mail, see what got filtered out]
        has:
          - action: Empty spam;Delete all spam
            wants: [empty the spam folder, wipe out all the junk]
            asks: Permanently delete 23 messages?
            confirm: Delete;Empty
      - form: Create label;New folder
        icon: new_folder
        submit: Create;OK
        has:
          - field: Name;Label name
            values: [Receipts, House move, Tax 2025]
        wants: ["create a label called {Name}", "I need somewhere to file mail under {Name}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open mail settings, adjust how the app behaves]
        has:
          - section: Reading;Message list
            has:
              - switch: Conversation view;Group by thread
                enable: [turn on conversation view, keep replies together]
                disable: [stop threading, list every email on its own]
              - switch: Load remote images;Show pictures
                enable: [always load images, newsletters look empty without their graphics]
                disable: [block remote images, stop senders tracking me with pixels]
              - choice: Swipe action;Swipe right
                options: {Archive: [], Delete: [swiping should bin the email], Snooze: [], Mark read: []}
                wants: ["set the swipe action to {v}", "a flick on an email should do {v}"]
          - page: Composing;Sending
            screen: settings
            wants: [open the composing options, change how outgoing mail works]
            has:
              - field: Signature;Sign-off
                values: ["Best wishes, Priya", Sent on the move. Please excuse typos.]
                wants: ["set my signature to {v}", "end every email with {v}"]
              - choice: Undo send;Send delay
                options: {"Off": [let mail leave instantly], 10 seconds: [], 30 seconds: [give me the longest time to take an email back]}
                wants: ["set undo send to {v}", "make the recall window {v}"]
              - switch: Request read receipts;Read receipts
                enable: [ask for read receipts, I need to know when people open my mail]
                disable: [stop requesting receipts, I don't care whether they opened it]
          - page: Notifications;Alerts
            screen: notifications
            wants: [open notification options, control when mail interrupts me]
            has:
              - switch: Priority only;Important mail only
                enable: [notify for priority mail only, only ping me when it matters]
                disable: [turn off priority only, ping me for every email]
              - choice: Sync frequency;Fetch
                options: {Push: [get mail the moment it arrives], Hourly: [], Manually: [only check when I ask]}
                wants: ["set sync to {v}", "check for mail {v}"]
          - form: Auto-reply;Out of office
            submit: Save;Turn on
            says: Auto-reply is on
            has:
              - field: Message;Reply text
                values: [I am away and will answer on my return., Please contact Dana for urgent matters.]
              - field: Until;Last day
                values: [14 August, 2025-01-06]
            wants: ["auto-reply with {Message} until {Until}", "I'm away till {Until}, tell people {Message}"]
          - fact: Mailbox size;Storage used
            values: [3.2 GB, 840 MB]
            wants: [check the mailbox size, see how much room my mail takes]
            questions: ["How big is my mailbox?"]
  - form: Compose;New message
    screen: compose
    icon: edit
    at: floating
    submit: Send
    says: Message sent
    has:
      - field: To;Recipient
        values: [lena.voss@post.example, accounts@brindle.example]
      - field: Subject
        values: [Friday lunch, Invoice 2291]
      - field: Body;Message
        values: ["Could we move it to 1:30?", The total comes to 418.60 including tax.]
    wants: ["email {To} about {Subject} saying {Body}", "tell {To} {Body}", "send {To} a mail titled {Subject}"]
  - list: email
    columns: [Subject, From, Received]
    rows: [[Lease renewal, Harbor Lettings, "09:12"], [Sports day, Elm Primary, "08:40"], [Budget review, Dana Whitlock, Yesterday], [Boarding pass, Skylark Air, Monday], [Wedding photos, Omar Haddad, 3 May]]
    wants: ["read the email {x}", "what does {x} say"]
    search: ["search my mail for {v}", "dig up anything about {v}"]
    each:
      - switch: Star;Flag
        enable: ["star {x}", "{x} is important, mark it"]
        disable: ["unstar {x}", "{x} no longer needs to stand out"]
    screen: inbox
    has:
      - action: Archive
        icon: archive
        at: bar
        wants: ["archive {x}", "get {x} out of my inbox but keep it"]
      - form: Reply;Respond
        screen: compose
        icon: reply
        submit: Send
        has:
          - field: Message;Your reply
            values: ["Thanks, that works for me.", I will confirm tomorrow.]
        wants: ["reply to {x} with {Message}", "answer {x}: {Message}"]
      - menu: overflow
        has:
          - action: Mark unread;Mark as new
            wants: ["mark {x} unread", "make it look like I never opened {x}"]
          - choice: Snooze;Remind me
            options: {This evening: [], Tomorrow: [], Next week: []}
            wants: ["snooze {x} until {v}", "bring {x} back {v}"]
          - action: Report spam;Move to junk
            wants: ["report {x} as spam", "{x} looks like a scam"]
            says: Reported
