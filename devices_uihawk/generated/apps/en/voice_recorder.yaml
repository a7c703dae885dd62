app: Murmur;Voxpad
screen: music
has:
  - form: Record;New recording
    screen: music
    icon: microphone
    at: floating
    adds: recording
    submit: Start;Record
    has:
      - field: Name;Title
        values: [Chemistry lecture, Chorus idea, Site visit]
      - choice: Mode;Scene
        options: {Standard: [], Interview: [], Music: []}
    wants: ["start a recording called {Name}", "capture {Name} in {Mode} mode"]
  - menu: overflow
    has:
      - choice: Sort;Sort by
        options: {Date: [newest memos first], Name: [list memos alphabetically], Length: []}
        wants: ["sort recordings by {v}", "arrange my memos by {v}"]
      - action: Import audio;Import
        wants: [import an audio file, bring in something taped elsewhere]
      - page: Recently deleted;Trash
        screen: records
        wants: [show deleted recordings, what did I throw away]
        has:
          - list: deleted recording
            columns: [Name, Days left]
            rows: [[Mic test, 28], [Take 2, 21], [Shopping, 14], [Bird call, 9], [Old greeting, 2]]
            each:
              - action: Recover;Restore
                wants: ["recover {x}", "I erased {x} by mistake"]
              - action: Erase;Delete forever
                wants: ["erase {x} forever", "{x} must be gone for good"]
      - page: Settings;Preferences
        screen: settings
        wants: [open recorder settings, adjust the app]
        has:
          - page: Audio quality;Recording
            screen: sound
            wants: [open audio quality, change how sound is captured]
            has:
              - choice: Format;File type
                options: {M4A: [], MP3: [], WAV: [record without compression]}
                wants: ["record as {v}", "I need {v} files"]
              - choice: Sample rate
                options: {16 kHz: [], 44.1 kHz: [], 48 kHz: []}
                wants: ["set the sample rate to {v}", "capture at {v}"]
              - switch: Stereo;Two channels
                enable: [record in stereo, capture left and right separately]
                disable: [turn off stereo, mono is enough]
              - switch: Noise reduction;Suppress noise
                enable: [turn on noise reduction, there's too much hiss]
                disable: [turn off noise reduction, keep the room sound natural]
              - field: Gain;Mic gain (dB)
                values: ["3.5", "-2", "6"]
                wants: ["set the gain to {v}", "adjust the mic level by {v} dB"]
          - section: While recording;Behaviour
            has:
              - switch: Block calls;Reject calls
                enable: [block calls while recording, nobody should interrupt a take]
                disable: [allow calls while recording, I must stay reachable]
              - switch: Bluetooth mic;Use headset mic
                enable: [use the Bluetooth mic, pick up sound from my earbuds]
                disable: [stop using the Bluetooth mic, capture from the phone itself]
          - page: Transcripts;Speech to text
            screen: language
            wants: [open transcript options, change how speech is written out]
            has:
              - choice: Language
                options: {English: [], Spanish: [], German: []}
                wants: ["transcribe in {v}", "my memos are spoken in {v}"]
              - switch: Speaker labels
                enable: [turn on speaker labels, show who said what]
                disable: [turn off speaker labels, don't tell voices apart]
          - field: Name prefix;Default name
            values: [Memo, Lecture, REC_]
            wants: ["set the name prefix to {v}", "new files should begin with {v}"]
          - fact: Time left;Remaining
            values: [41 hours, 6.5 hours]
            wants: [check recording time left, see how much more I can tape]
            questions: ["How long can I still record?"]
  - list: recording
    columns: [Name, Length, Date]
    rows: [[Team meeting, "42:10", Today], [Grandpa's story, "18:33", Sunday], [Guitar riff, "0:48", 9 May], [Doctor's advice, "6:02", 2 May], [French practice, "11:20", 28 April]]
    wants: ["open {x}", "bring up the memo {x}"]
    search: ["search recordings for {v}", "where did someone say {v}"]
    edit: {Name: ["rename {x} to {v}", "{x} should be called {v}"]}
    each:
      - action: Play
        icon: play
        wants: ["play {x}", "let me hear {x}"]
    screen: music
    has:
      - action: Transcribe;Convert to text
        icon: document
        wants: ["transcribe {x}", "I need {x} in writing"]
      - choice: Speed
        options: {0.5x: ["slow {x} down"], 1x: [], 2x: []}
        wants: ["play {x} at {v}", "set the speed of {x} to {v}"]
      - switch: Loop;Repeat
        enable: ["loop {x}", "I want {x} over and over"]
        disable: ["stop looping {x}", "go through {x} only once"]
      - form: Trim;Cut
        icon: cut
        submit: Trim;Save
        has:
          - field: Start;From
            values: ["0:05", "0:12"]
          - field: End;To
            values: ["0:40", "0:45"]
          - switch: Save as copy
        wants: ["trim {x} from {Start} to {End}", "keep only {Start} to {End} of {x}"]
      - menu: overflow
        has:
          - action: Share;Send
            wants: ["share {x}", "someone else needs to hear {x}"]
          - choice: Category;Move to
            options: {Work: [], Family: [], Study: []}
            wants: ["move {x} to {v}", "{x} belongs under {v}"]
          - fact: File size;Size
            values: [18.2 MB, 940 KB]
            wants: ["check the size of {x}", "see how much room {x} takes"]
            questions: ["How big is {x}?"]
          - action: Resume recording;Append
            wants: ["resume recording {x}", "I have more to add to {x}"]
          - action: Delete
            wants: ["delete {x}", "I'm finished with {x}"]
            asks: Delete this recording?
            confirm: Delete
