app: Dogear;Leafturn
screen: books
has:
  - menu: drawer
    has:
      - page: Highlights;Notes and quotes
        screen: notes
        icon: bookmark
        wants: [show my highlights, which passages did I mark]
        has:
          - action: Export all;Export
            at: bar
            wants: [export my highlights, I need my marked passages in a file]
          - list: highlight
            columns: [Passage, Page]
            rows: [[The sea keeps no ledger, 41], [Begin with the soil, 12], [Nobody locks a ruin, 203], [Maps are opinions, 77], [Winter was a rumour, 150]]
            each:
              - action: Copy
                icon: copy
                wants: ["copy the quote {x}", "I want to paste {x} somewhere"]
      - page: Reading goals;Stats
        screen: reports
        icon: chart
        wants: [show my reading goals, am I reading enough]
        has:
          - field: Books per year;Yearly goal
            values: [12, 30, 52]
            wants: ["set my yearly goal to {v}", "I aim to finish {v} titles by December"]
          - fact: Streak;Days in a row
            values: [16 days, 3 days]
            wants: [check my streak, see how long I've kept it up]
            questions: ["How many days in a row have I read?"]
      - form: Add catalogue;OPDS library
        icon: globe
        submit: Add
        has:
          - field: URL;Address
            values: [books.example/opds, library.example/feed]
        wants: ["add the catalogue {URL}", "I want to get titles from {URL}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open reader settings, adjust the app]
        has:
          - page: Text;Typography
            screen: display
            wants: [open text options, change how the print looks]
            has:
              - choice: Font;Typeface
                options: {Serif: [], Sans: [], Dyslexic: [letters swim around for me]}
                wants: ["use the {v} font", "set books in {v}"]
              - field: Size;Font size
                values: ["14", "16.5", "22"]
                wants: ["set the font size to {v}", "print should be {v} points"]
              - choice: Line spacing
                options: {Tight: [], Normal: [], Wide: [the lines feel cramped]}
                wants: ["make line spacing {v}", "I like {v} gaps between rows"]
              - switch: Hyphenation
                enable: [turn on hyphenation, long words may break across lines]
                disable: [turn off hyphenation, never split words]
          - page: Page turning;Controls
            screen: settings
            wants: [open page turning, change how I move through a book]
            has:
              - switch: Volume keys;Turn with volume keys
                enable: [turn pages with volume keys, let me read with gloves on]
                disable: [stop volume keys turning pages, side buttons are for loudness]
              - choice: Animation;Effect
                options: {Slide: [], Curl: [make it feel like paper], None: []}
                wants: ["set the page animation to {v}", "flip with {v}"]
              - switch: Continuous scroll
                enable: [turn on continuous scroll, read as one long sheet]
                disable: [turn off continuous scroll, one leaf at a time]
          - choice: Theme;Page colour
            options: {White: [], Sepia: [give the paper a warm tint], Black: [I read in the dark]}
            wants: ["use the {v} theme", "pages should be {v}"]
          - switch: Sync position;Sync progress
            enable: [sync my position, pick up on my tablet where I stopped]
            disable: [stop syncing progress, each device keeps its own place]
  - action: Import;Add book
    icon: add
    at: floating
    wants: [import a book, I have an EPUB to bring in]
  - choice: Filter;Show
    icon: filter
    at: bar
    options: {All: [], Unread: [what haven't I started], Finished: []}
    wants: ["show {v} books", "narrow the shelf to {v}"]
  - list: book
    columns: [Title, Author, Progress]
    rows: [[The Glass Estuary, Nora Pike, 62%], [A Year of Soil, Tom Abara, 8%], [Cold Lanterns, I. Sorensen, 100%], [Edge of the Atlas, Mei Lund, 35%], [Ninth Winter, Paul Osei, 0%]]
    wants: ["open {x}", "I want to carry on with {x}"]
    search: ["search my library for {v}", "do I own anything by {v}"]
    edit: {Author: ["set the author of {x} to {v}", "{x} was written by {v}"]}
    screen: books
    has:
      - action: Bookmark;Add bookmark
        icon: bookmark
        at: bar
        wants: ["bookmark my page in {x}", "keep my place in {x}"]
      - action: Read aloud;Listen
        icon: headphones
        wants: ["read {x} aloud", "I'd rather hear {x}"]
      - form: Go to page;Jump to
        submit: Go
        has:
          - field: Page;Page number
            values: [58, 140, 212]
        wants: ["go to page {Page} of {x}", "skip ahead to {Page} in {x}"]
      - menu: overflow
        has:
          - choice: Add to shelf;Collection
            options: {Holiday: [], Book club: [], Study: []}
            wants: ["shelve {x} under {v}", "{x} is for {v}"]
          - switch: Finished;Mark as read
            enable: ["mark {x} finished", "I got to the end of {x}"]
            disable: ["mark {x} unread", "I haven't completed {x}"]
          - fact: Time left
            values: [3 h 20 min, 45 min]
            wants: ["check time left in {x}", "see how soon I'll finish {x}"]
            questions: ["How long until I finish {x}?"]
          - action: Remove;Delete from device
            wants: ["remove {x}", "I've given up on {x}, get rid of it"]
            asks: Remove this book?
            confirm: Remove
          - action: Recommend;Share
            wants: ["recommend {x}", "a friend would love {x}"]
          - form: Add note;Annotate
            submit: Save
            has:
              - field: Note
                values: [The narrator is lying here., Compare with chapter two.]
            wants: ["add the note {Note} to {x}", "scribble {Note} in the margin of {x}"]
