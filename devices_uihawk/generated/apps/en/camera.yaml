app: Shutterly;Lenscap
screen: camera
has:
  - choice: Flash
    icon: flash
    at: bar
    options: {Auto: [], Always: [light up every shot], Never: [the museum forbids flash]}
    wants: ["set flash to {v}", "the light should fire {v}"]
  - action: Switch camera;Flip
    icon: flip_camera
    at: bar
    wants: [flip the camera, I want a selfie]
  - tab: Photo;Still
    screen: camera
    icon: camera
    wants: [go to photo mode, I want to shoot stills]
    has:
      - action: Shutter;Capture
        icon: camera
        wants: [take a photo, snap this]
      - choice: Timer;Self-timer
        options: {No delay: [], 3 s: [], 10 s: [give me lots of time to get in the shot]}
        wants: ["set the timer to {v}", "wait {v} before shooting"]
      - choice: Zoom
        options: {0.5x: [fit the whole room in], 1x: [], 3x: [bring the subject closer]}
        wants: ["zoom to {v}", "use the {v} lens"]
      - switch: HDR
        enable: [turn on HDR, the sky keeps washing out]
        disable: [turn off HDR, stop blending exposures]
      - list: shot
        columns: [Name, Taken]
        rows: [[IMG_2041, "10:02"], [IMG_2040, "10:01"], [IMG_2039, Yesterday], [PANO_0012, Sunday], [IMG_2031, 4 May]]
        wants: ["review {x}", "how did {x} come out"]
        screen: photos
        has:
          - action: Share
            icon: share
            wants: ["share {x}", "send {x} to a friend"]
          - action: Delete
            icon: delete
            wants: ["delete {x}", "{x} is blurry, lose it"]
  - tab: Video;Movie
    screen: camera
    icon: video
    wants: [go to video mode, I want to film]
    has:
      - action: Record
        icon: video
        wants: [start recording, film this now]
      - choice: Resolution;Quality
        options: {720p: [keep clips small], 1080p: [], 4K: [film as sharply as possible]}
        wants: ["record in {v}", "my clips should be {v}"]
      - choice: Frame rate;FPS
        options: {24 fps: [], 30 fps: [], 60 fps: [make motion smoothest]}
        wants: ["set the frame rate to {v}", "film at {v}"]
      - switch: Stabilisation;Steady video
        enable: [turn on stabilisation, my footage is shaky]
        disable: [turn off stabilisation, I'm on a tripod so no smoothing]
  - tab: Pro;Manual
    screen: camera
    icon: tune
    wants: [go to pro mode, let me control exposure myself]
    has:
      - choice: ISO
        options: {"100": [], "400": [], "1600": []}
        wants: ["set ISO to {v}", "use a sensitivity of {v}"]
      - choice: White balance;WB
        options: {Daylight: [], Cloudy: [], Tungsten: [indoor bulbs make everything orange]}
        wants: ["set white balance to {v}", "correct the colours for {v}"]
      - field: Exposure;EV
        values: ["-0.7", "+1.3"]
        wants: ["set exposure to {v}", "compensate by {v} stops"]
      - form: Save preset;New preset
        submit: Save
        has:
          - field: Name;Preset name
            values: [Night sky, Indoor sport]
        wants: ["save a preset called {Name}", "remember this setup as {Name}"]
  - page: Settings;Camera settings
    screen: settings
    icon: settings
    at: bar
    wants: [open camera settings, adjust how shooting works]
    has:
      - section: Viewfinder;Shooting
        has:
          - switch: Grid lines;Grid
            enable: [show grid lines, help me compose by thirds]
            disable: [hide the grid, I want a clean preview]
          - switch: Shutter sound
            enable: [turn on the shutter sound, I want to hear the click]
            disable: [mute the shutter, shoot without waking the baby]
          - switch: Scan QR codes
            enable: [scan QR codes, recognise those square barcodes]
            disable: [stop scanning QR codes, no link pop-ups while I shoot]
      - page: Saving;Storage
        screen: storage
        wants: [open saving options, change how shots are stored]
        has:
          - choice: Format;File type
            options: {JPEG: [], HEIF: [], RAW: [keep unprocessed sensor data]}
            wants: ["save photos as {v}", "I need {v} files"]
          - switch: Location tags;Geotag
            enable: [add location tags, remember where I shot things]
            disable: [stop geotagging, keep my whereabouts out of pictures]
          - field: Watermark;Stamp text
            values: [Photo by Ana Reis, Northlight Studio]
            wants: ["set the watermark to {v}", "print {v} on my shots"]
          - fact: Shots left;Remaining
            values: [1840, 212]
            wants: [check shots left, see how many more will fit]
            questions: ["How many more photos can I take?"]
      - action: Reset settings;Restore defaults
        wants: [reset the camera, undo all my tinkering]
        asks: Restore all defaults?
        confirm: Reset
      - page: Controls;Shooting methods
        screen: settings
        wants: [open camera controls, see other ways to trigger a shot]
        has:
          - choice: Volume key;Side button
            options: {Shutter: [take pictures with the side keys], Zoom: [], Volume: []}
            wants: ["set the volume key to {v}", "the rocker should control {v}"]
          - switch: Voice trigger;Voice control
            enable: [turn on the voice trigger, shoot when I say cheese]
            disable: [turn off the voice trigger, stop listening to me]
          - switch: Mirror selfies;Save as previewed
            enable: [mirror my selfies, keep my face the way the preview shows it]
            disable: [stop mirroring selfies, writing comes out backwards]
          - action: Calibrate level
            wants: [calibrate the level, the horizon guide is crooked]
