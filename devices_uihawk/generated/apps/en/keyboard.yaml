app: Tapwright;Glide Keys
screen: settings
has:
  - page: Languages;Languages and layouts
    screen: language
    icon: globe
    wants: [show my languages, which tongues can I type in]
    has:
      - form: Add language;Add keyboard
        icon: add
        at: floating
        adds: language
        submit: Add;Done
        has:
          - field: Language
            values: [Turkish, Welsh, Korean]
        wants: ["add {Language}", "I need to write in {Language}"]
      - list: language
        columns: [Name, Pack size]
        rows: [[English, 14 MB], [French, 12 MB], [Polish, 17 MB], [Swedish, 9 MB], [Spanish, 13 MB]]
        wants: ["open the options for {x}", "see how {x} is set up"]
        has:
          - choice: Layout
            options: {QWERTY: [], AZERTY: [], Dvorak: []}
            wants: ["use {v} for {x}", "I type {x} on {v}"]
          - action: Remove
            icon: delete
            wants: ["remove {x}", "I never write in {x}"]
  - page: Typing;Text correction
    screen: settings
    icon: keyboard
    wants: [open typing options, change how my words get fixed]
    has:
      - section: Corrections
        has:
          - choice: Auto-correct;Auto-correction
            options: {"Off": [stop changing my words], Modest: [], Aggressive: [fix every slip I make]}
            wants: ["set auto-correct to {v}", "typo fixing should be {v}"]
          - switch: Auto-capitalise;Auto caps
            enable: [turn on auto caps, start sentences with a big letter]
            disable: [turn off auto caps, I like writing in lower case]
          - switch: Double-space period;Quick full stop
            enable: [turn on double-space period, two spaces should end a sentence]
            disable: [turn off double-space period, dots keep appearing when I hit space]
      - section: Suggestions;Predictions
        has:
          - switch: Next word;Next-word suggestions
            enable: [suggest the next word, guess what I'll say]
            disable: [no next-word suggestions, stop guessing ahead]
          - switch: Block offensive words
            enable: [block offensive words, never propose swearing]
            disable: [allow offensive words, stop censoring me]
      - switch: Swipe typing;Glide
        enable: [turn on swipe typing, let me slide between letters]
        disable: [turn off swipe typing, I only ever tap]
  - page: Appearance;Look and feel
    screen: display
    icon: palette
    wants: [open appearance, change how the keys look]
    has:
      - choice: Theme
        options: {Light: [], Dark: [the keys dazzle me at night], Forest: []}
        wants: ["use the {v} theme", "I fancy {v} keys"]
      - choice: Height;Keyboard height
        options: {Short: [it covers too much of the screen], Normal: [], Tall: [the keys are too small for my thumbs]}
        wants: ["set the height to {v}", "I want a {v} keyboard"]
      - switch: Number row
        enable: [show the number row, keep digits always in reach]
        disable: [hide the number row, I don't need digits on top]
      - choice: One-handed;One-handed mode
        options: {Left: [], Right: [], Full width: []}
        wants: ["set one-handed mode to {v}", "place the keys {v}"]
  - page: Key press;Sound and vibration
    screen: sound
    icon: volume
    wants: [open key press options, change the feedback when I tap]
    has:
      - switch: Sound;Key clicks
        enable: [turn on key sounds, I want to hear my typing]
        disable: [mute key sounds, my typing annoys people]
      - switch: Vibrate;Haptics
        enable: [vibrate on key press, let me feel each letter]
        disable: [turn off haptics, no buzzing as I write]
      - field: Long-press delay;Hold delay (ms)
        values: [200, 350, 500]
        wants: ["set the long-press delay to {v}", "accents should appear after {v} ms"]
  - page: Shortcuts;Text replacement
    screen: records
    icon: book
    wants: [show my shortcuts, which abbreviations have I set]
    has:
      - form: Add shortcut;New
        icon: add
        at: bar
        adds: shortcut
        submit: Save
        has:
          - field: Shortcut
            values: [eml, ttyl, sig]
          - field: Phrase;Expands to
            values: [ravi@post.example, "Speak soon, take care."]
        wants: ["add the shortcut {Shortcut} for {Phrase}", "typing {Shortcut} should give {Phrase}"]
      - list: shortcut
        columns: [Shortcut, Phrase]
        rows: [[omw, On my way], [addr, 4 Birch Road], [tyvm, Thank you very much], [brb, Be right back], [wfh, Working from home]]
        wants: ["open the shortcut {x}", "what does {x} turn into"]
        edit: {Phrase: ["change the phrase for {x} to {v}", "{x} should become {v}"]}
        each:
          - action: Delete
            icon: delete
            wants: ["delete {x}", "stop expanding {x}"]
  - page: Privacy
    screen: privacy
    icon: lock
    wants: [open privacy, control what the keyboard remembers]
    has:
      - switch: Clipboard history
        enable: [turn on clipboard history, keep things I copied earlier]
        disable: [turn off clipboard history, don't retain what I copy]
      - action: Delete learned words;Reset dictionary
        wants: [delete learned words, it has picked up my typos]
        asks: This cannot be undone.
        confirm: Delete
      - fact: Words learned
        values: [2140, 385]
        wants: [check words learned, see how much vocabulary it picked up]
        questions: ["How many words has the keyboard learned?"]
  - menu: overflow
    has:
      - action: Replay tutorial;Tips
        wants: [replay the tutorial, teach me the gestures again]
