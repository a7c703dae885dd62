app: Parlo Path;Wordling
screen: learning
has:
  - choice: Course;Language
    icon: translate
    at: bar
    options: {Spanish: [I'm preparing for a move to Madrid], French: [], German: [], Japanese: []}
    wants: ["switch my course to {v}", "I want to study {v}"]
  - tab: Learn;Lessons
    screen: learning
    icon: school
    wants: [show the lessons, what should I study next]
    has:
      - list: lesson
        columns: [Title, Level, Progress]
        rows: [[Greetings, A1, 100%], [At the market, A1, 80%], [Directions, A2, 45%], [Past tense, A2, 10%], [Job interviews, B1, 0%]]
        wants: ["open {x}", "what does {x} cover"]
        each:
          - switch: Offline;Download
            enable: ["download {x}", "I want to do {x} on the plane"]
            disable: ["remove the download of {x}", "free the space {x} takes"]
        screen: learning
        has:
          - action: Start;Begin
            wants: ["start {x}", "teach me {x} now"]
          - action: Test out;Skip ahead
            wants: ["test out of {x}", "I already know {x}, let me prove it"]
          - fact: Best score
            values: [92%, 68%]
            wants: ["check my best score in {x}", "see how well I did at {x}"]
            questions: ["What is my best score in {x}?"]
          - form: Report mistake;Flag
            screen: help
            icon: flag
            at: bar
            submit: Send
            has:
              - field: Details
                values: [My answer should have been accepted., The audio does not match the text.]
            wants: ["report a mistake in {x}: {Details}", "tell the authors of {x} {Details}"]
  - tab: Words;Vocabulary
    screen: translate
    icon: book
    wants: [open my words, see the terms I've collected]
    has:
      - form: Add word;New card
        icon: add
        at: floating
        adds: word
        submit: Save
        has:
          - field: Word;Front
            values: [ventana, cuchara]
          - field: Meaning;Back
            values: [window, spoon]
        wants: ["add the word {Word} meaning {Meaning}", "help me remember that {Word} is {Meaning}"]
      - list: word
        columns: [Word, Meaning]
        rows: [[llave, key], [temprano, early], [barrio, neighbourhood], [nube, cloud], [alquilar, to rent], [sello, stamp]]
        wants: ["open the card {x}", "what does {x} mean"]
        search: ["look up {v}", "have I learned {v}"]
        edit: {Meaning: ["change the meaning of {x} to {v}", "{x} really translates as {v}"]}
        each:
          - action: Listen;Play
            wants: ["listen to {x}", "how is {x} pronounced"]
          - switch: Known;Mastered
            enable: ["mark {x} as known", "stop quizzing me on {x}"]
            disable: ["mark {x} as not known", "I keep forgetting {x}"]
  - tab: Profile;Me
    screen: profile
    icon: profile
    wants: [open my profile, see how far I've come]
    has:
      - fact: Streak;Days in a row
        values: [23 days, 141 days]
        wants: [check my streak, see how long I've kept it up]
        questions: ["How long is my streak?"]
      - form: Invite friend;Refer
        screen: share
        submit: Send;Invite
        has:
          - field: Email
            values: [tomas@example.com, yuki.m@example.org]
        wants: ["invite {Email}", "{Email} should study with me"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, adjust the app]
        has:
          - choice: Daily goal;Pace
            options: {5 min: [I have hardly any time to study], 15 min: [], 30 min: [push me as hard as possible]}
            wants: ["set my daily goal to {v}", "I can spare {v} a day"]
          - page: Exercises;Lesson options
            screen: settings
            wants: [open exercise options, pick the kinds of drills I get]
            has:
              - switch: Speaking;Microphone tasks
                enable: [turn on speaking exercises, I want to practise my accent]
                disable: [turn off speaking exercises, I can't talk on the bus]
              - switch: Listening;Audio tasks
                enable: [turn on listening exercises, train my ear]
                disable: [turn off listening exercises, I forgot my headphones]
              - switch: Strict accents;Exact spelling
                enable: [be strict about accents, count missing marks as errors]
                disable: [turn off strict accents, forgive missing marks]
              - switch: Sound effects;Sounds
                enable: [turn on sound effects, I like the ding when I'm right]
                disable: [turn off sound effects, the dings annoy me]
              - choice: Voice speed;Playback
                options: {Slow: [they talk too quickly for me], Normal: [], Fast: []}
                wants: ["set voice speed to {v}", "read sentences at {v} pace"]
          - page: Reminders;Notifications
            screen: notifications
            wants: [open reminders, choose when I'm nudged]
            has:
              - field: Practice time;Remind at
                values: ["07:30", "20:45"]
                wants: ["set practice time to {v}", "nudge me to study at {v}"]
              - switch: Weekly report;Progress email
                enable: [send the weekly report, mail me a summary each Sunday]
                disable: [stop the weekly report, no summaries in my inbox]
              - switch: League updates;Rank changes
                enable: [turn on league updates, tell me when someone overtakes me]
                disable: [turn off league updates, I don't care who overtakes me]
          - field: Display name;Nickname
            values: [Polyglot Pat, Renske]
            wants: ["change my display name to {v}", "other learners should know me as {v}"]
          - action: Reset progress;Restart course
            wants: [reset my progress, I want to begin again from zero]
            asks: All scores will be erased.
            confirm: Reset
