app: Lingobridge;Parlo
screen: translate
has:
  - tab: Text;Translate
    screen: translate
    icon: translate
    wants: [open text translation, I want to type something to convert]
    has:
      - choice: From;Source language
        options: {Detect: [work out what language this is], English: [], German: [], Thai: []}
        wants: ["translate from {v}", "the original is in {v}"]
      - action: Swap;Swap languages
        icon: swap
        wants: [swap the languages, go the other way round]
      - form: Enter text;Type to translate
        screen: translate
        submit: Translate;Go
        has:
          - field: Text
            values: ["Where is the nearest pharmacy?", I am allergic to peanuts., The fare was 12.50 yesterday.]
          - choice: Into;Target language
            options: {Spanish: [], Japanese: [], Greek: [], Arabic: []}
        wants: ["translate {Text} into {Into}", "how do I say {Text} in {Into}"]
      - action: Camera;Scan text
        icon: camera
        wants: [translate with the camera, I can't read this menu]
  - tab: Conversation;Talk
    screen: translate
    icon: microphone
    wants: [open conversation mode, I need to chat with a local]
    has:
      - action: Speak;Listen
        icon: microphone
        wants: [start listening, interpret what we say]
      - switch: Face to face;Split screen
        enable: [turn on face to face, flip half the screen for the person opposite]
        disable: [turn off face to face, keep all text the right way up for me]
      - switch: Auto playback;Speak translations
        enable: [turn on auto playback, say each line out loud]
        disable: [turn off auto playback, just show the words silently]
  - tab: Phrasebook;Saved
    screen: history
    icon: star
    wants: [open my phrasebook, see the sentences I kept]
    has:
      - action: Practise;Flashcards
        icon: school
        wants: [practise my phrases, quiz me]
      - list: phrase
        columns: [Phrase, Translation]
        rows: [[Good morning, Buenos días], [The bill please, La cuenta por favor], [I am lost, Estoy perdido], [Two tickets, Dos billetes], [See you soon, Hasta pronto]]
        wants: ["open the phrase {x}", "remind me how to say {x}"]
        search: ["search my phrases for {v}", "did I keep anything about {v}"]
        each:
          - action: Listen;Pronounce
            icon: volume
            wants: ["pronounce {x}", "how does {x} sound"]
        screen: translate
        has:
          - action: Copy
            icon: copy
            wants: ["copy {x}", "I need to paste {x} in a chat"]
          - action: Full screen;Enlarge
            icon: fullscreen
            wants: ["show {x} full screen", "I want to hold {x} up for someone to read"]
          - form: Suggest edit;Improve
            submit: Submit
            has:
              - field: Suggestion;Better translation
                values: [Buen día, Nos vemos]
            wants: ["suggest {Suggestion} for {x}", "{x} should really be {Suggestion}"]
          - action: Remove
            icon: delete
            wants: ["remove {x}", "I know {x} by heart now"]
  - page: Settings;Preferences
    screen: settings
    icon: settings
    at: bar
    wants: [open translator settings, adjust the app]
    has:
      - page: Offline languages;Downloads
        screen: language
        wants: [show offline languages, what works without internet]
        has:
          - list: language pack
            columns: [Language, Size]
            rows: [[Italian, 42 MB], [Korean, 58 MB], [Czech, 39 MB], [Hindi, 51 MB], [Swahili, 33 MB]]
            each:
              - action: Download
                icon: download
                wants: ["download {x}", "I'll need {x} with no signal"]
      - page: Speech;Voice
        screen: sound
        wants: [open speech options, change how it talks]
        has:
          - choice: Speed;Speech rate
            options: {Slow: [it talks too fast for me], Normal: [], Fast: []}
            wants: ["set speech speed to {v}", "talk at a {v} pace"]
          - choice: Accent;Region
            options: {British: [], American: [], Indian: []}
            wants: ["use the {v} accent", "it should sound {v}"]
          - switch: Mask profanity;Block offensive words
            enable: [mask profanity, bleep out swearing]
            disable: [stop masking profanity, give me the rude words too]
      - section: Translation;Results
        has:
          - choice: Tone;Formality
            options: {Formal: [I'm writing to my boss], Informal: [I'm chatting with friends]}
            wants: ["use a {v} tone", "I should come across as {v}"]
          - switch: Transliteration;Romanisation
            enable: [show transliteration, spell foreign scripts in Latin letters]
            disable: [hide transliteration, I can read the native script]
          - switch: Translate clipboard;Tap to translate
            enable: [translate the clipboard, convert whatever I copy]
            disable: [stop translating the clipboard, leave what I copy alone]
      - section: Data;Privacy
        has:
          - switch: Save history
            enable: [save my history, remember my lookups]
            disable: [stop saving history, keep no record of my lookups]
          - action: Clear history
            wants: [clear my history, wipe my past lookups]
            asks: Delete all past translations?
            confirm: Clear
          - fact: Characters left;Monthly quota
            values: [48200, 1500]
            wants: [check my quota, see how much more I can convert]
            questions: ["How many characters are left this month?"]
      - action: Rate us;Rate app
        icon: star
        wants: [rate the app, I'd like to leave five stars]
