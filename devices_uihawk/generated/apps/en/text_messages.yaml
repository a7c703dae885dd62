app: Textlet;Quip SMS
screen: chats
has:
  - menu: overflow
    has:
      - action: Mark all as read;Read all
        wants: [mark everything read, clear the badges on my texts]
      - page: Scheduled;Send later
        screen: chats
        wants: [show scheduled texts, what is waiting to go out]
        has:
          - list: scheduled text
            columns: [Recipient, When]
            rows: [[Grandad, "Sat 09:00"], [Coach Bell, "Mon 17:30"], [Ines, 12 June], [Landlord, 1 July], [Theo, Tonight]]
            each:
              - action: Send now
                icon: send
                wants: ["send the text to {x} now", "{x} should get that message without waiting"]
              - action: Cancel;Discard
                wants: ["cancel the text to {x}", "{x} must not get what I queued"]
      - page: Settings;Preferences
        screen: settings
        wants: [open messaging settings, change how texting works]
        has:
          - page: Notifications;Alerts
            screen: notifications
            icon: notifications
            wants: [open notification settings, change how new texts get my attention]
            has:
              - switch: Show previews;Message preview
                enable: [show previews, let me read texts without unlocking]
                disable: [hide previews, people can read my texts on the lock screen and I hate it]
              - choice: Repeat alert;Remind again
                options: {Never: [ping me just the once], Twice: [], 5 times: []}
                wants: ["repeat alerts {v}", "nag me about unread texts {v}"]
              - switch: Outgoing sounds;Send sound
                enable: [turn on outgoing sounds, I want to hear a text leave]
                disable: [mute the send sound, no more whoosh]
          - choice: Bubble colour;Chat colour
            options: {Blue: [], Green: [], Plum: [], Grey: []}
            wants: ["make the bubbles {v}", "I'd like my chats in {v}"]
          - choice: Keep messages;Message history
            options: {30 days: [erase texts after a month], 1 year: [], Forever: [never erase old texts]}
            wants: ["keep messages for {v}", "hold on to texts for {v}"]
          - switch: Spam protection;Filter unknown senders
            enable: [turn on spam protection, I get too many scam texts]
            disable: [stop filtering senders, let strangers reach me]
          - page: Advanced;More settings
            screen: settings
            wants: [open advanced settings, see the technical texting options]
            has:
              - section: SMS;Text messages
                has:
                  - switch: Delivery reports;Delivery status
                    enable: [get delivery reports, tell me when a text has arrived]
                    disable: [turn off delivery reports, stop confirming that texts arrived]
                  - switch: Simple characters;Strip accents
                    enable: [use simple characters, drop the accents from what I send]
                    disable: [stop stripping accents, keep my special letters]
                  - field: Message centre;SMSC
                    values: ["+44 7700 900100", "+1 202 555 0100"]
                    wants: ["set the message centre to {v}", "my carrier says to route texts via {v}"]
              - section: MMS;Multimedia
                has:
                  - switch: Download when roaming;Roaming auto-retrieve
                    enable: [download MMS when roaming, fetch pictures even abroad]
                    disable: [no roaming downloads, picture texts cost too much abroad]
                  - choice: Size limit;Max size
                    options: {300 KB: [], 600 KB: [], 1 MB: [send pictures as sharp as possible]}
                    wants: ["set the MMS limit to {v}", "cap attachments at {v}"]
              - fact: Phone number;My number
                values: [07700 900412, 555-0148]
                wants: [look up my phone number, I forget what people dial to reach me]
                questions: ["What is my own number?"]
  - form: Start chat;New text
    screen: compose
    icon: chat
    at: floating
    submit: Send
    has:
      - field: To;Recipient
        values: [555-0172, Aunt Rosa, Jamal Reed]
      - field: Message;Text
        values: [Running ten minutes late., You owe me 12.50 for the taxi.]
    wants: ["text {To} {Message}", "let {To} know: {Message}"]
  - list: conversation
    columns: [Name, Last message, Time]
    rows: [[Mum, Call when you land, "10:02"], [Kofi, See you at six, "09:15"], [Bright Dental, Reply Y to confirm, Yesterday], [Five-a-side, Pitch is booked, Tuesday], [Hana, Thanks again, 8 May]]
    wants: ["open my chat with {x}", "what did {x} write"]
    search: ["search texts for {v}", "who mentioned {v}"]
    screen: chats
    has:
      - action: Call;Dial
        icon: phone
        at: bar
        wants: ["call {x}", "I'd rather talk to {x} than type"]
      - form: Reply;Write message
        screen: compose
        submit: Send
        has:
          - field: Message;Text message
            values: [On my way., "Sorry, I can't make it tonight."]
        wants: ["reply to {x} with {Message}", "answer {x} saying {Message}"]
      - action: Send location;Share location
        wants: ["send my location to {x}", "{x} needs to know where I am"]
      - menu: overflow
        has:
          - page: Details;Chat info
            screen: details
            wants: ["show details for {x}", "see how the thread with {x} is set up"]
            has:
              - switch: Mute;Hide alerts
                enable: ["mute {x}", "{x} keeps buzzing my phone"]
                disable: ["unmute {x}", "I want to hear from {x} again"]
              - switch: Pin;Pin to top
                enable: ["pin {x}", "keep {x} first in the list"]
                disable: ["unpin {x}", "{x} needn't stay first"]
              - action: Block;Block number
                icon: block
                wants: ["block {x}", "I never want another text from {x}"]
                asks: Block this sender?
                confirm: Block
          - action: Archive;Hide chat
            wants: ["archive {x}", "tuck away the thread with {x}"]
            says: Conversation archived
          - action: Delete;Delete conversation
            wants: ["delete the chat with {x}", "wipe everything {x} and I wrote"]
            asks: This cannot be undone.
            confirm: Delete
          - action: Mark unread
            wants: ["mark {x} unread", "I still owe {x} an answer, make it look new"]
