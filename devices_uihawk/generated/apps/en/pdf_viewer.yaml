app: Foliant;Pagepane PDF
screen: files
has:
  - list: document
    columns: [Name, Author, Tag]
    rows: [[Tenancy agreement, Holloway Lettings, Home], [Boiler manual, Calorix, Home], [Thesis draft 3, Noor Haddad, Study], [Ferry timetable, Skerry Lines, Travel], [Payslip March, Payroll, Work], [Cello suite score, E. Marchetti, Music]]
    wants: ["open {x}", "I want to read {x}"]
    search: ["find PDFs named {v}", "is there a document about {v}"]
    edit: {Name: ["rename {x} to {v}", "the document {x} should be titled {v}"], Author: ["set the author of {x} to {v}", "{x} was written by {v}"], Tag: ["tag {x} as {v}", "{x} belongs with my {v} papers"]}
    screen: books
    has:
      - form: Go to page;Jump to page
        submit: Go;OK
        has:
          - field: Page;Page number
            values: [7, 23, 104]
        wants: ["go to page {Page} of {x}", "show me page {Page} in {x}"]
      - switch: Read-only;Lock editing
        enable: ["make {x} read-only", "nobody should be able to alter {x}"]
        disable: ["turn off read-only for {x}", "allow changes to {x}"]
      - menu: overflow
        has:
          - action: Print
            wants: ["print {x}", "I need {x} on paper"]
          - action: Compress;Reduce size
            wants: ["compress {x}", "{x} is too big to email, shrink it"]
          - action: Delete file;Delete
            wants: ["delete the document {x}", "throw {x} away"]
            asks: Delete this file from the device?
            confirm: Delete;OK
  - form: Create PDF;New PDF
    icon: add
    at: floating
    adds: document
    submit: Create
    has:
      - field: Name;Title
        values: [Cover letter, Site sketches, Claim form]
      - field: Author
        values: [Lena Prior, Osei Grant]
      - choice: Paper size
        options: {A4: [], A5: [], Letter: []}
    wants: ["create a PDF called {Name}", "make a blank {Paper size} document named {Name}", "start {Name} with {Author} as its author"]
  - menu: overflow
    has:
      - choice: Sort by;Sort files
        options: {Name: [list the files alphabetically], Size: [rank PDFs by the space they take], Last opened: [what I read most recently goes first]}
        wants: ["sort documents by {v}", "arrange the files by {v}"]
      - action: Rescan storage;Scan for PDFs
        wants: [rescan the storage, look for newly added PDFs on the phone]
      - form: Export annotations;Save annotations
        submit: Export
        has:
          - field: File name
            values: [margin_notes, highlights.txt]
        wants: ["export annotations to {File name}", "collect my highlights in a file named {File name}"]
      - form: Import bookmarks
        submit: Import
        has:
          - field: File name
            values: [tablet_marks.json, bookmarks_old.xml]
        wants: ["import bookmarks from {File name}", "load my saved places out of {File name}"]
      - page: Settings
        screen: settings
        wants: [open the viewer settings, change the app's options]
        has:
          - section: Viewing;Page display
            has:
              - choice: Scroll direction;Scrolling
                options: {Vertical: [pages should move up and down], Horizontal: [flip pages sideways]}
                wants: ["use {v} scrolling", "make the scroll direction {v}"]
              - choice: Default zoom;Initial zoom
                options: {Fit width: [pages should fill the screen side to side], Fit page: [show the whole sheet at once], Actual size: []}
                wants: ["set default zoom to {v}", "open documents at {v}"]
              - switch: Invert colours;Night mode
                enable: [invert the colours, show white text on black pages]
                disable: [stop inverting colours, pages should be white again]
              - switch: Crop margins;Trim borders
                enable: [crop the margins, cut away the blank edges of pages]
                disable: [don't crop margins, show pages with their full borders]
              - switch: Two pages in landscape;Facing pages
                enable: [enable facing pages, show two pages side by side]
                disable: [turn off the two-page view, one page at a time in landscape]
          - section: Navigation;Controls
            has:
              - switch: Remember last page;Resume reading
                enable: [remember the last page, reopen files where I left off]
                disable: [don't remember my page, always open files at the beginning]
              - switch: Volume keys turn pages
                enable: [turn pages with the volume keys, use the side buttons for paging]
                disable: [disable volume key paging, volume buttons should only change loudness]
              - field: Page gap;Spacing between pages
                values: [0, 8, 20]
                wants: ["set the page gap to {v}", "leave {v} pixels between pages"]
          - section: Annotations;Markup
            has:
              - choice: Highlight colour;Marker colour
                options: {Yellow: [], Green: [], Pink: [], Blue: []}
                wants: ["highlight in {v}", "I want a {v} marker"]
              - field: Commenter name;Sign comments as
                values: [N. Haddad, Reviewer 2, Priya]
                wants: ["set the commenter name to {v}", "my comments should appear as from {v}"]
              - switch: Stylus only;Draw with pen only
                enable: [draw with the stylus only, my fingers shouldn't leave ink]
                disable: [turn off stylus only, let me draw with a finger]
              - switch: Save edits as a copy;Keep original
                enable: [save edits as a copy, never overwrite the original]
                disable: [stop saving copies, write changes into the original file]
      - page: About
        screen: about
        wants: [open About, see who made the viewer]
        has:
          - page: Components;Libraries
            screen: details
            wants: [view the components, which libraries are bundled]
            has:
              - fact: Rendering engine
                values: [Inkcore 5.1, Rastera 2.8]
                wants: [check the rendering engine, what renders the pages]
                questions: ["Which rendering engine is used?"]
