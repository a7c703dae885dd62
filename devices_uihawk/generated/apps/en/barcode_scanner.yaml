app: Stripeye;Codepeek
screen: history
has:
  - menu: overflow
    has:
      - choice: Filter by type;Code type
        options: {All codes: [show scans of every type], QR codes: [list only the square codes], Product barcodes: []}
        wants: ["filter to {v}", "list {v}"]
      - choice: Sort history;Sort
        options: {Most recent: [latest scans on top], Label: [alphabetise my scans], Format: []}
        wants: ["sort the history by {v}", "order scans by {v}"]
      - form: Scan from image;Decode picture
        submit: Scan;Decode
        has:
          - field: Image file;File name
            values: [poster.jpg, IMG_4471.png]
        wants: ["scan the image {Image file}", "read the code in {Image file}"]
      - form: Export scans;Export history
        submit: Export
        has:
          - field: File name
            values: [stocktake_12, scans-backup]
          - choice: File type
            options: {CSV: [], JSON: [], TXT: []}
        wants: ["export scans to {File name}", "write the history as {File type} under the name {File name}"]
      - action: Clear history;Delete all scans
        wants: [clear the history, wipe everything I ever scanned]
        asks: Delete all saved scans?
        confirm: Delete all;OK
      - page: Settings;Preferences
        screen: settings
        wants: [open settings, configure the scanner]
        has:
          - section: After a scan;On scan
            has:
              - switch: Beep;Play sound
                enable: [beep on scanning, I want to hear when a code is read]
                disable: [turn the beep off, scan silently]
              - switch: Vibrate
                enable: [vibrate after scans, let me feel when a code is read]
                disable: [disable vibration, no buzzing after a scan]
              - switch: Copy to clipboard;Auto-copy
                enable: [copy results automatically, have each result ready to paste]
                disable: [stop copying results, leave my clipboard alone]
              - switch: Open links automatically
                enable: [open links automatically, go straight to a scanned website]
                disable: [don't open links automatically, let me look at an address before visiting it]
              - choice: Product search;Look up products in
                options: {Pricehound: [], Foodfacts Index: [], Web search: []}
                wants: ["look up products in {v}", "use {v} for product searches"]
          - section: Camera
            has:
              - choice: Default camera;Lens
                options: {Rear: [scan with the back camera], Front: [scan with the selfie camera]}
                wants: ["use the {v} camera", "default to the {v} lens"]
              - switch: Torch on start;Start with flashlight
                enable: [start with the torch on, I always scan in the dark so light it up]
                disable: [no torch on start, the light should be off when I begin]
              - switch: Continuous scanning;Batch mode
                enable: [scan continuously, let me do many codes in a row]
                disable: [turn off batch scanning, stop after each code]
              - field: Delay between scans (ms);Scan delay
                values: [300, 800, 1500]
                wants: ["set the scan delay to {v}", "wait {v} ms before reading the next code"]
          - section: Decoding;Results
            has:
              - switch: Inverted codes
                detail: White on black
                enable: [support inverted codes, read white codes on a black background]
                disable: [disable inverted codes, skip light-on-dark codes]
              - switch: Keep duplicates;Save repeated scans
                enable: [keep duplicate scans, record a code each time I scan it]
                disable: [don't keep duplicates, store each code only once]
              - field: Result prefix;Prefix
                values: [INV-, WH2_, LOT]
                wants: ["set the prefix to {v}", "put {v} in front of every result"]
              - choice: Character set;Text encoding
                options: {UTF-8: [], Latin-1: [], Shift JIS: []}
                wants: ["change the character set to {v}", "decode text as {v}"]
      - page: About
        screen: about
        wants: [open About, show the app information]
        has:
          - page: Permissions
            screen: permission
            wants: [see the permissions, what does this app have access to]
            has:
              - fact: Camera access
                values: [While in use, Ask every time]
                wants: [check camera access, is the app allowed to use the camera]
                questions: ["What camera access does the app have?"]
  - form: Enter code;Add manually
    icon: add
    at: floating
    adds: scan
    submit: Save;Add
    has:
      - field: Label;Name
        values: [Printer toner, Locker tag, Seed packet]
      - field: Content;Code
        values: [2004417730158, LK-0932, 29011846]
    wants: ["enter the code {Content} by hand", "save {Content} under the label {Label}", "the sticker on {Label} won't scan, it reads {Content}"]
  - list: scan
    columns: [Label, Content, Format]
    rows: [[Cafe menu, example.com/menu, QR], [Olive oil, 2048810034521, EAN-13], [Return slip, RX77120945, Code 128], [Museum ticket, MT-55-0817, Aztec], [Pallet 14, P14-B-220, Data Matrix], [Gym pass, 88104273, Code 39]]
    wants: ["open the scan {x}", "what did the {x} code say"]
    search: ["search scans for {v}", "have I scanned {v} before"]
    edit: {Label: ["rename the scan {x} to {v}", "label {x} as {v}"], Content: ["change the content of {x} to {v}", "{x} was misread, it should say {v}"]}
    each:
      - switch: Favourite;Star
        icon: star
        enable: ["star {x}", "add {x} to my favourites"]
        disable: ["unstar {x}", "take {x} out of favourites"]
    screen: details
    has:
      - action: Copy;Copy content
        icon: copy
        wants: ["copy {x}", "I need to paste the text of {x} somewhere"]
      - action: Delete
        icon: delete
        at: bar
        wants: ["delete the scan {x}", "forget {x}"]
        asks: Delete this scan?
        confirm: Delete;Yes
