app: Flatleaf;PaperSnap
screen: files
has:
  - page: Scan;New scan
    screen: camera
    icon: camera
    at: floating
    wants: [start a scan, I have paperwork to digitise]
    has:
      - choice: Mode;Type
        options: {Document: [], ID card: [copy both sides of my licence], Book: [], Whiteboard: []}
        wants: ["scan in {v} mode", "the thing I'm copying is a {v}"]
      - switch: Auto capture
        enable: [turn on auto capture, shoot as soon as the sheet is in view]
        disable: [turn off auto capture, wait for me to press]
      - switch: Batch;Multi-page
        enable: [turn on batch mode, I have a whole stack to do]
        disable: [turn off batch mode, it's only one sheet]
      - action: Capture;Shutter
        icon: camera
        wants: [capture the page, snap this sheet]
      - action: Import;From gallery
        icon: image
        wants: [import from the gallery, I already photographed it]
  - tab: Documents;Scans
    screen: files
    icon: document
    wants: [show my scans, see the papers I've copied]
    has:
      - choice: Sort
        icon: sort
        options: {Name: [], Date: [latest scans first], Pages: []}
        wants: ["sort scans by {v}", "arrange my papers by {v}"]
      - list: document
        columns: [Name, Pages, Date]
        rows: [[Tenancy agreement, 12, 3 May], [Taxi receipt, 1, Today], [Vaccination card, 2, 9 April], [Boiler warranty, 4, 1 March], [Consent form, 1, Monday]]
        wants: ["open {x}", "let me look at {x}"]
        search: ["search scans for {v}", "which paper mentions {v}"]
        edit: {Name: ["rename {x} to {v}", "{x} should be called {v}"]}
        screen: details
        has:
          - action: Extract text;OCR
            icon: font
            wants: ["extract the text of {x}", "I need the words of {x} editable"]
          - action: Sign;Add signature
            icon: edit
            wants: ["sign {x}", "{x} needs my autograph"]
          - choice: Filter;Colour
            options: {Original: [], Greyscale: [], High contrast: ["{x} is too faint to read"]}
            wants: ["apply {v} to {x}", "I want {x} in {v}"]
          - form: Email;Send
            screen: share
            icon: mail
            submit: Send
            has:
              - field: To;Recipient
                values: [claims@cover.example, office@school.example]
              - choice: Format
                options: {PDF: [], JPG: []}
            wants: ["email {x} to {To}", "{To} needs {x} as a {Format}"]
          - menu: overflow
            has:
              - action: Add page
                wants: ["add a page to {x}", "I missed a sheet of {x}"]
              - action: Compress;Reduce size
                wants: ["compress {x}", "{x} is too big to upload"]
              - form: Watermark
                submit: Apply
                has:
                  - field: Text
                    values: [Copy only, For the visa application]
                wants: ["watermark {x} with {Text}", "stamp {Text} across {x}"]
              - action: Print
                wants: ["print {x}", "I need {x} on paper"]
              - action: Delete
                wants: ["delete {x}", "I don't need {x} any more"]
                asks: Delete this scan?
                confirm: Delete
  - tab: Account;Me
    screen: profile
    icon: profile
    wants: [open my account, see my membership]
    has:
      - fact: OCR credits;Credits left
        values: [18, 240]
        wants: [check my OCR credits, see how many text conversions remain]
        questions: ["How many credits are left?"]
      - action: Restore purchases
        wants: [restore my purchases, I already paid on my old phone]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open scanner settings, adjust the app]
        has:
          - page: PDF;PDF options
            screen: settings
            wants: [open PDF options, change how exported files come out]
            has:
              - choice: Page size;Paper
                options: {A4: [], Letter: [use American paper], Legal: []}
                wants: ["set the page size to {v}", "my printer takes {v}"]
              - choice: Quality;Resolution
                options: {150 dpi: [keep files small], 300 dpi: [], 600 dpi: [capture the finest detail]}
                wants: ["scan at {v}", "I need {v} output"]
              - switch: Page numbers
                enable: [add page numbers, count the sheets in the footer]
                disable: [remove page numbers, keep the footer blank]
          - section: Scanning;Capture
            has:
              - switch: Auto crop;Detect edges
                enable: [turn on auto crop, cut away the table around the sheet]
                disable: [turn off auto crop, it keeps chopping my margins]
              - switch: Save originals;Save to gallery
                enable: [save originals, keep the raw photos too]
                disable: [stop saving originals, paperwork clutters my photos]
              - choice: OCR language;Text language
                options: {English: [], Dutch: [], Portuguese: []}
                wants: ["set the OCR language to {v}", "my papers are written in {v}"]
          - field: Default name;File name prefix
            values: [Scan, Receipt_2025]
            wants: ["set the default name to {v}", "new files should start with {v}"]
          - field: My email;Send-to-self address
            values: [ada@post.example, a.moss@firm.example]
            wants: ["set my email to {v}", "copies for me go to {v}"]
          - switch: App lock
            enable: [turn on app lock, my papers are confidential]
            disable: [turn off app lock, stop asking for a code]
      - action: Sign out;Log out
        icon: logout
        wants: [sign out, take my account off this phone]
