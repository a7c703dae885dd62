app: Jotter;Pocket Pages
screen: notes
has:
  - menu: drawer
    has:
      - page: Trash;Recently deleted;Bin
        screen: records
        icon: delete
        wants: [show the notes I threw away, what did I delete lately]
        has:
          - action: Empty trash;Delete all
            at: bar
            wants: [get rid of the deleted notes for good, clear out the bin]
            asks: These notes will be gone forever.
            confirm: Empty;Delete
          - list: deleted note
            columns: [Title, Deleted]
            rows: [[Old packing list, 3 May], [Draft toast, 11 May], [Paint colours, 2 June]]
            each:
              - action: Restore
                wants: ["bring back {x}", "I deleted {x} by mistake, undo that"]
                says: Note restored
  - menu: overflow
    has:
      - choice: Sort by;Order
        options: {Title: [list my notes alphabetically], Last edited: [put the most recently changed notes first], Date created: []}
        wants: ["order the notes by {v}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open the app's options]
        has:
          - section: Editor;Writing
            has:
              - choice: Font size;Text size
                options: {Small: [fit more text on the screen], Medium: [], Large: [make the letters bigger, the text is too tiny to read]}
                wants: ["use {v} text", "change the font size to {v}"]
              - switch: Check spelling;Spellcheck
                detail: Underline unknown words
                enable: [point out my typos, turn spell checking on]
                disable: [stop underlining my words in red, I don't want spelling suggestions]
          - field: Author name;Your name
            values: [Mara Quinn, Tom Okafor, J. Lindqvist]
            wants: ["sign my notes as {v}", "change the author to {v}"]
          - page: About
            screen: about
            wants: [see who makes this app]
            has:
              - fact: Version
                values: [2.4.1, "7.0", 1.18.3]
                wants: [check which release is installed]
                questions: ["Which version of the app is this?"]
  - form: New note;Add note
    screen: notes
    icon: add
    at: floating
    adds: note
    submit: Save;Done
    says: Note saved
    has:
      - field: Title
        values: [Dentist questions, Gift ideas for Sam, Q3 budget]
      - field: Text;Note
        values: ["Ask about the night guard, and book a cleaning", Buy 2.5 kg of flour]
      - choice: Folder;Notebook
        options: {Personal: [], Work: [], Ideas: []}
    wants: ["start a note called {Title}", "write down {Text} under the title {Title}", "add a {Folder} note named {Title}"]
  - list: note
    columns: [Title, Folder, Edited]
    rows: [[Groceries, Personal, Today], [Trip to Lisbon, Personal, 4 March], [Standup, Work, Monday], [Reading list, Ideas, 9 April]]
    wants: ["show me {x}", "what did I write in {x}"]
    search: ["find the notes that mention {v}", "look for {v}"]
    edit: {Title: ["rename {x} to {v}"], Folder: ["move {x} into {v}"]}
    each:
      - switch: Pin
        enable: ["keep {x} at the top"]
        disable: ["unpin {x}"]
    screen: notes
    has:
      - action: Share;Send
        icon: share
        at: bar
        wants: ["pass {x} on to someone"]
      - menu: overflow
        has:
          - action: Delete;Move to trash
            wants: ["throw away the note {x}", "I no longer need {x}"]
            asks: Delete this note?
            confirm: Delete;OK
