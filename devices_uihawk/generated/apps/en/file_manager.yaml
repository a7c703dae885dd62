app: Filefox;Cabinet
screen: files
has:
  - menu: drawer
    has:
      - page: Storage;Analyse storage
        screen: storage
        icon: chart
        wants: [analyse my storage, what is filling my phone]
        has:
          - fact: Free space;Available
            values: [12.4 GB, 870 MB]
            wants: [check free space, see how much room is left]
            questions: ["How much space is free?"]
          - action: Clean junk;Clear temporary files
            icon: sweep
            wants: [clean junk files, I need to make some room]
            says: 640 MB freed
      - page: Recycle bin;Trash
        screen: files
        icon: delete
        wants: [open the recycle bin, what did I throw out]
        has:
          - list: deleted file
            columns: [Name, Size]
            rows: [[old_cv.doc, 80 KB], [clip04.mp4, 52 MB], [menu.pdf, 1.1 MB], [memo.txt, 2 KB], [logo.png, 310 KB]]
            each:
              - action: Restore;Put back
                wants: ["restore {x}", "I binned {x} by accident"]
      - form: Add server;Network location
        screen: network
        icon: cloud
        submit: Connect
        has:
          - field: Host;Server
            values: [nas.example, files.studio.example]
          - field: User;Username
            values: [maria, backup01]
          - choice: Protocol;Type
            options: {SMB: [], SFTP: [], WebDAV: []}
        wants: ["connect to {Host} over {Protocol}", "reach my files on {Host} as {User}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open the settings, adjust the file browser]
        has:
          - page: Display;Appearance
            screen: display
            wants: [open display options, change how listings look]
            has:
              - switch: Hidden files;Show dotfiles
                enable: [show hidden files, I need to see names starting with a dot]
                disable: [hide dotfiles, keep system clutter out of sight]
              - switch: Extensions;Show file extensions
                enable: [show extensions, I want to see the endings of names]
                disable: [hide extensions, drop the bit after the dot]
              - switch: Folders first
                enable: [list folders first, keep directories on top]
                disable: [turn off folders first, mix directories in with the rest]
          - section: Safety;Operations
            has:
              - switch: Confirm delete;Ask before deleting
                enable: [confirm before deleting, I keep erasing things by accident]
                disable: [skip delete confirmation, stop asking if I'm sure]
              - choice: On name conflict;Duplicates
                options: {Ask: [], Overwrite: [new copies should replace old ones], Keep both: []}
                wants: ["on conflicts, {v}", "when names clash, {v}"]
          - field: Start folder;Home folder
            values: [/Documents, /Download/Work]
            wants: ["set the start folder to {v}", "always open in {v}"]
  - menu: overflow
    has:
      - choice: Sort by;Order
        options: {Name: [list files alphabetically], Size: [biggest files first], Modified: [newest on top]}
        wants: ["sort by {v}", "arrange files by {v}"]
      - choice: View;Layout
        options: {List: [show files as rows], Grid: [show files as tiles]}
        wants: ["use {v} view", "lay files out as a {v}"]
      - action: Paste;Paste here
        wants: [paste here, drop what I copied in this place]
      - action: Select all
        wants: [select all files, tick everything]
  - form: New folder;Create folder
    icon: new_folder
    at: floating
    submit: Create;OK
    has:
      - field: Name;Folder name
        values: [Payslips, Trip 2025, Manuals]
    wants: ["create a folder {Name}", "I need a directory for {Name}"]
  - list: file
    columns: [Name, Size, Modified]
    rows: [[lease.pdf, 2.3 MB, 4 May], [budget.xlsx, 96 KB, Today], [garden.jpg, 4.8 MB, 1 April], [thesis.docx, 1.2 MB, Monday], [demo.mp3, 7.5 MB, 9 March]]
    wants: ["open {x}", "let me look at {x}"]
    search: ["search files for {v}", "where did I put {v}"]
    edit: {Name: ["rename {x} to {v}", "{x} should be called {v}"]}
    screen: details
    has:
      - action: Share;Send
        icon: share
        at: bar
        wants: ["share {x}", "someone needs a copy of {x}"]
      - choice: Move to;Move
        options: {Documents: [], Downloads: [], SD card: []}
        wants: ["move {x} to {v}", "{x} belongs in {v}"]
      - fact: Path;Location
        values: [/storage/Documents, /storage/Download]
        wants: ["check the path of {x}", "see where {x} lives"]
        questions: ["Where is {x} stored?"]
      - menu: overflow
        has:
          - form: Compress;Zip
            submit: Compress;OK
            has:
              - field: Archive name;Name
                values: [bundle, to_send]
              - choice: Format
                options: {ZIP: [], 7z: [], TAR: []}
            wants: ["compress {x} as {Format}", "pack {x} into {Archive name}"]
          - action: Delete
            wants: ["delete {x}", "{x} can go"]
            asks: Move to the recycle bin?
            confirm: Delete;OK
          - action: Open with;Choose app
            wants: ["open {x} with another app", "a different program should handle {x}"]
          - action: Duplicate;Make a copy
            wants: ["duplicate {x}", "I need a second {x}"]
          - switch: Read-only;Write-protect
            enable: ["make {x} read-only", "nothing should alter {x}"]
            disable: ["turn off read-only for {x}", "I need to be able to change {x}"]
