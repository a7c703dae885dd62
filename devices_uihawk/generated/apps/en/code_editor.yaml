app: Bracketeer;Tabstop
screen: files
has:
  - menu: overflow
    has:
      - action: Save all
        wants: [save all files, write every unsaved change to disk]
        says: All files saved
      - choice: Sort files;Order
        options: {Name: [alphabetise the files], Extension: [group files of the same type], Modified: [recently edited files first]}
        wants: ["sort files by {v}", "order the project by {v}"]
      - switch: Show hidden files;Show dotfiles
        enable: [reveal hidden files, list files that start with a dot]
        disable: [hide the dotfiles, keep hidden files out of the list]
      - form: Export project;Export as ZIP
        submit: Export
        has:
          - field: Archive name;File name
            values: [site_v2.zip, homework-5, snapshot]
        wants: ["export the project as {Archive name}", "zip everything up into {Archive name}"]
      - form: Import snippets
        submit: Import
        has:
          - field: File name
            values: [loops.json, team_snippets.toml]
        wants: ["import snippets from {File name}", "load the code templates in {File name}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open preferences, configure the editor]
        has:
          - section: Appearance;View
            has:
              - choice: Colour scheme;Syntax theme
                options: {Charcoal: [], Parchment: [], Deep Sea: [], High contrast: []}
                wants: ["use the {v} scheme", "colour my code with {v}"]
              - field: Font size;Text size
                values: [11, 14, 18]
                wants: ["set font size to {v}", "code should be {v} points"]
              - switch: Line numbers
                enable: [show line numbers, number each row of code]
                disable: [hide line numbers, take the numbering out of the gutter]
              - switch: Word wrap;Soft wrap
                enable: [wrap long lines, I don't want to scroll sideways]
                disable: [disable wrapping, let long lines run off the edge]
              - switch: Show whitespace;Invisible characters
                enable: [display whitespace, make spaces and tabs visible]
                disable: [hide whitespace, remove the dots that mark spaces]
          - section: Typing;Editing
            has:
              - choice: Indent with;Indentation
                options: {Tabs: [], 2 spaces: [], 4 spaces: []}
                wants: ["indent using {v}", "our style guide calls for {v}"]
              - switch: Auto-close brackets;Pair brackets
                enable: [close brackets automatically, add the matching parenthesis for me]
                disable: [turn off bracket closing, I'll type my own closing braces]
              - switch: Code completion;Suggestions
                enable: [enable completion, suggest names as I type]
                disable: [disable code completion, stop popping up suggestions]
              - switch: Symbol bar;Extra keys row
                enable: [show the symbol bar, put a row of punctuation keys over the keyboard]
                disable: [hide the symbol bar, remove the extra keys]
              - field: Ruler column;Line length guide
                values: [80, 100, 120]
                wants: ["put the ruler at column {v}", "mark where lines pass {v} characters"]
          - section: Saving;Files
            has:
              - switch: Autosave
                enable: [save automatically, I shouldn't have to press save]
                disable: [turn autosave off, write files only when I say so]
              - switch: Trim trailing spaces
                enable: [trim trailing spaces, strip blanks from the ends of lines]
                disable: [stop trimming spaces, leave blanks at line ends untouched]
              - choice: Line endings;Newline style
                options: {LF: [use Unix newlines], CRLF: [use Windows newlines]}
                wants: ["set line endings to {v}", "end lines with {v}"]
      - page: About
        screen: about
        wants: [open the about page, show details of this editor]
        has:
          - page: Build information;Build details
            screen: details
            wants: [view the build information, which build am I running]
            has:
              - fact: Commit
                values: [9f31c0a, b72e4d8]
                wants: [look up the commit, which revision was this compiled from]
                questions: ["Which commit was the app built from?"]
  - list: file
    columns: [Name, Folder, Encoding]
    rows: [[main.py, src, UTF-8], [styles.css, web, UTF-8], [schema.sql, db, Latin-1], [deploy.sh, scripts, ASCII], [parser.rs, src, UTF-8], [CHANGES.md, docs, UTF-16]]
    wants: ["open {x}", "show me the code in {x}"]
    search: ["find files matching {v}", "where is {v}"]
    edit: {Name: ["rename {x} to {v}", "the file {x} should be named {v}"], Folder: ["move {x} to {v}", "{x} belongs in the {v} directory"], Encoding: ["change the encoding of {x} to {v}", "store {x} as {v}"]}
    screen: notes
    has:
      - action: Run
        icon: play
        at: bar
        wants: ["run {x}", "execute the file {x}"]
      - switch: Read-only;Locked
        enable: ["lock {x}", "protect {x} from accidental edits"]
        disable: ["unlock {x}", "make {x} editable"]
      - menu: overflow
        has:
          - action: Format code;Reformat
            wants: ["reformat {x}", "tidy the layout of the code in {x}"]
          - action: Delete
            wants: ["delete the file {x}", "{x} is dead code, remove it"]
            asks: Permanently delete this file?
            confirm: Delete;Yes
  - form: New file;Create file
    icon: add
    at: floating
    adds: file
    submit: Create;OK
    has:
      - field: Name;File name
        values: [utils.js, test_cart.py, Makefile]
      - field: Folder;Directory
        values: [lib, tests, tools]
    wants: ["create {Name}", "add a file {Name} in {Folder}", "the {Folder} directory needs an empty {Name}"]
