app: Framely;Photo Shelf
screen: photos
has:
  - tab: Photos;Pictures
    screen: photos
    icon: image
    wants: [show all photos, browse my shots]
    has:
      - menu: overflow
        has:
          - action: Slideshow;Play slideshow
            wants: [start a slideshow, run through my pictures by themselves]
          - choice: Group by
            options: {Day: [], Month: [], Year: []}
            wants: ["group photos by {v}", "one heading per {v}"]
      - list: photo
        columns: [Caption, Date, Place]
        rows: [[Harbour sunset, 3 August, Split], [Birthday cake, 12 May, Home], [First snow, 9 January, Leeds], [Puppy asleep, 2 March, Home], [Summit view, 21 June, Snowdon]]
        wants: ["show the photo {x}", "let me see {x}"]
        search: ["search photos for {v}", "do I have shots of {v}"]
        edit: {Caption: ["recaption {x} as {v}"], Date: ["change the date of {x} to {v}", "{x} was really taken on {v}"]}
        screen: photos
        has:
          - switch: Favourite;Like
            enable: ["favourite {x}", "I love {x}"]
            disable: ["unfavourite {x}", "{x} isn't one of my best"]
          - page: Edit;Adjust
            screen: photos
            icon: edit
            at: bar
            wants: ["edit {x}", "{x} needs touching up"]
            has:
              - action: Rotate
                icon: rotate
                wants: ["rotate {x}", "{x} is on its side"]
              - action: Auto enhance;Auto
                icon: magic
                wants: ["enhance {x}", "make {x} look better for me"]
              - choice: Crop;Aspect
                options: {Square: [], "4:3": [], "16:9": []}
                wants: ["crop {x} to {v}", "trim {x} so it is {v}"]
              - choice: Filter;Look
                options: {Mono: ["make {x} black and white"], Warm: [], Vivid: []}
                wants: ["apply {v} to {x}", "give {x} the {v} look"]
          - menu: overflow
            has:
              - action: Set as wallpaper;Use as background
                wants: ["set {x} as wallpaper", "I want {x} behind my icons"]
              - action: Hide;Move to locked folder
                wants: ["hide {x}", "nobody else should see {x}"]
              - action: Delete
                wants: ["delete {x}", "{x} came out badly, bin it"]
                asks: Move to trash?
                confirm: Move;Delete
  - tab: Albums;Collections
    screen: photos
    icon: folder
    wants: [show my albums, see how my pictures are sorted]
    has:
      - form: New album;Create album
        icon: add
        adds: album
        submit: Create
        has:
          - field: Name;Album name
            values: [Graduation, Allotment, Rome 2024]
        wants: ["create an album {Name}", "I need a place for my {Name} pictures"]
      - list: album
        columns: [Name, Items]
        rows: [[Camera, 1204], [Screenshots, 88], [Wedding, 312], [Pets, 97], [Hikes, 145]]
        wants: ["open the album {x}", "what's in {x}"]
        edit: {Name: ["rename {x} to {v}", "call {x} {v} instead"]}
        has:
          - form: Invite;Share album
            icon: share
            submit: Send
            has:
              - field: Email
                values: [gran@post.example, luis@mail.example]
            wants: ["share {x} with {Email}", "let {Email} see {x}"]
  - tab: More;Library
    screen: menu
    icon: menu
    wants: [open the remaining tools, see what else the gallery offers]
    has:
      - action: Free up space;Remove backed-up items
        wants: [free up space, drop local copies that are safe online]
        asks: Remove 420 items from this device?
        confirm: Remove
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open gallery settings, adjust the picture viewer]
        has:
          - page: Backup;Cloud sync
            screen: storage
            wants: [open backup options, see how my pictures are kept safe]
            has:
              - switch: Auto backup;Back up photos
                enable: [turn on backup, I'm afraid of losing my pictures]
                disable: [turn off backup, keep my pictures off the internet]
              - choice: Upload quality;Size
                options: {Original: [keep every pixel online], Compressed: [make uploads smaller]}
                wants: ["back up in {v} quality", "store {v} copies"]
              - fact: Waiting;Items left
                values: [14, 230]
                wants: [check what's waiting to upload, see how far behind the backup is]
                questions: ["How many items are not backed up?"]
          - switch: Autoplay videos
            enable: [autoplay videos, start clips by themselves]
            disable: [stop autoplay, clips should wait for me]
          - switch: Remove location;Strip location when sharing
            enable: [remove location from shared photos, don't reveal where I was]
            disable: [keep location when sharing, friends may see where I shot things]
          - switch: Memories;On this day
            enable: [turn on memories, remind me of past years]
            disable: [turn off memories, old pictures popping up upset me]
          - switch: Face grouping;People
            enable: [group similar faces, sort shots by who is in them]
            disable: [turn off face grouping, stop recognising my friends]
          - choice: Slide interval;Slideshow speed
            options: {2 seconds: [], 5 seconds: [], 10 seconds: []}
            wants: ["set the slide interval to {v}", "linger {v} on each picture"]
          - switch: Full brightness;Max brightness when viewing
            enable: [view at full brightness, pictures look too dim]
            disable: [turn off full brightness, opening a picture dazzles me]
          - fact: Cache size;Thumbnails
            values: [212 MB, 1.4 GB]
            wants: [check the cache size, see how much room previews take]
            questions: ["How big is the thumbnail cache?"]
