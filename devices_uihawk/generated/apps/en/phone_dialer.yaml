app: Ringway;Dialtone
screen: calls
has:
  - menu: overflow
    has:
      - action: Clear call log;Delete history
        wants: [clear the call log, erase who I have spoken to]
        asks: Delete all calls?
        confirm: Clear
      - page: Settings;Call settings
        screen: settings
        wants: [open call settings, adjust how phoning works]
        has:
          - page: Blocked numbers;Block list
            screen: privacy
            wants: [show blocked numbers, who can't reach me]
            has:
              - switch: Block unknown;Private numbers
                enable: [block unknown callers, I keep getting anonymous calls]
                disable: [allow private numbers, the hospital rings from a withheld line]
              - form: Add number;Block a number
                submit: Block
                has:
                  - field: Number;Phone number
                    values: [555-0199, 020 7946 0321]
                wants: ["block {Number}", "{Number} keeps pestering me"]
          - page: Calling accounts;SIM settings
            screen: network
            wants: [open calling accounts, see my carrier's options]
            has:
              - switch: Wi-Fi calling;Calls over Wi-Fi
                enable: [turn on Wi-Fi calling, I have no signal indoors]
                disable: [turn off Wi-Fi calling, talk over the mobile network only]
              - switch: Call waiting
                enable: [enable call waiting, tell me if someone rings while I'm talking]
                disable: [disable call waiting, give second callers the busy tone]
              - choice: Caller ID;Show my number
                options: {Network default: [], Hidden: [make my calls anonymous], Shown: [let people see it's me]}
                wants: ["set caller ID to {v}", "my number should be {v}"]
              - field: Forward when busy;Divert to
                values: [555-0102, 07700 900333]
                wants: ["forward busy calls to {v}", "if I'm engaged, ring {v}"]
          - section: Sounds;Sound and vibration
            has:
              - choice: Ringtone
                options: {Classic: [], Ripple: [], Brass: []}
                wants: ["set the ringtone to {v}", "play {v} when someone calls"]
              - switch: Keypad tones;Dial pad sounds
                enable: [turn on keypad tones, I want to hear each digit]
                disable: [mute the keypad, no beeps as I enter numbers]
              - switch: Flip to silence;Turn over to mute
                enable: [enable flip to silence, go quiet when face down]
                disable: [disable flip to silence, keep ringing when face down]
          - field: Quick response;Decline with text
            values: ["Can't talk, will ring you back.", I am driving right now.]
            wants: ["set the quick response to {v}", "when I reject someone, tell them {v}"]
          - switch: Power button ends call
            enable: [end calls with the power button, let me hang up without the screen]
            disable: [stop the power button ending calls, I keep hanging up by accident]
  - form: Keypad;Dial
    screen: calls
    icon: dialpad
    at: floating
    submit: Call
    has:
      - field: Number;Phone number
        values: [555-0150, "+44 20 7946 0018"]
      - choice: SIM;Line
        options: {Personal: [], Work: []}
    wants: ["dial {Number}", "ring {Number} from my {SIM} line"]
  - tab: Recents;History
    screen: calls
    icon: history
    wants: [show recent calls, who rang today]
    has:
      - choice: Show;Filter
        options: {All: [], Missed: [whose calls did I not pick up], Outgoing: [list the people I rang]}
        wants: ["show {v} calls", "narrow the log to {v}"]
      - list: call
        columns: [Caller, Type, Length]
        rows: [[Yusuf Kaya, Incoming, 4 min], [Ace Garage, Missed, 0 min], [Nana, Outgoing, 32 min], [Park Surgery, Outgoing, 7 min], [Lotte Berg, Incoming, 1 min]]
        wants: ["show call details for {x}", "how long did I talk to {x}"]
        search: ["search calls for {v}", "did {v} ring me"]
        each:
          - action: Call back;Call
            icon: phone
            wants: ["call {x} back", "get {x} on the line"]
        screen: details
        has:
          - action: Copy number
            icon: copy
            wants: ["copy the number of {x}", "I need to paste the digits for {x}"]
          - action: Report spam;Mark as spam
            wants: ["report {x} as spam", "{x} was a scammer"]
          - action: Remove;Delete entry
            icon: delete
            wants: ["remove {x} from the log", "leave no trace that {x} rang"]
  - tab: Speed dial;Favourites
    screen: contacts
    icon: star
    wants: [show speed dial, see my go-to people]
    has:
      - list: shortcut
        columns: [Name, Key]
        rows: [[Home, 2], [Dad, 3], [Office, 4], [Nursery, 5], [City Cabs, 6]]
        wants: ["open the shortcut for {x}", "which digit rings {x}"]
        edit: {Key: ["put {x} on key {v}", "holding {v} should ring {x}"]}
  - tab: Voicemail;Messages
    screen: calls
    icon: microphone
    wants: [open voicemail, did anyone leave a message]
    has:
      - switch: Transcription;Voicemail to text
        enable: [transcribe voicemail, I'd rather read than listen]
        disable: [turn off transcription, stop writing out what callers say]
      - fact: Mailbox used;Capacity
        values: [40%, 85%]
        wants: [check voicemail capacity, see if there is room for more messages]
        questions: ["How full is my voicemail?"]
      - list: voicemail
        columns: [From, Date]
        rows: [[Pharmacy, Today], [Uncle Ray, Yesterday], [Vet, Monday], [Mira Shah, 6 May], [Library, 2 May]]
        each:
          - action: Play;Listen
            icon: play
            wants: ["play the voicemail from {x}", "what did {x} want"]
          - action: Delete
            icon: delete
            wants: ["delete the voicemail from {x}", "I've heard what {x} left, bin it"]
      - action: Record greeting;New greeting
        wants: [record a new greeting, change what callers hear when I don't answer]
