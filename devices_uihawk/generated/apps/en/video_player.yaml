app: Reelbox;Flicker Player
screen: video
has:
  - action: Resume;Continue watching
    icon: play
    at: floating
    wants: [resume my last video, pick up where I stopped]
  - menu: overflow
    has:
      - form: Network stream;Open URL
        submit: Play;Open
        has:
          - field: URL;Address
            values: [media.example/live.m3u8, tv.example/match.mp4]
        wants: ["stream {URL}", "I want to watch what's at {URL}"]
      - choice: Sort by
        options: {Name: [], Length: [longest films first], Date added: [newest clips on top]}
        wants: ["sort videos by {v}", "arrange my clips by {v}"]
      - action: Refresh;Rescan
        wants: [rescan for videos, my new clip isn't listed]
      - page: History;Recently played
        screen: history
        wants: [show watch history, what did I see lately]
        has:
          - action: Clear history
            icon: sweep
            at: bar
            wants: [clear watch history, forget what I've seen]
            asks: Clear all history?
            confirm: Clear
          - fact: Watched this week
            values: [6.5 hours, 50 minutes]
            wants: [check this week's watch time, see how long I've spent viewing]
            questions: ["How much did I watch this week?"]
      - page: Settings;Preferences
        screen: settings
        wants: [open player settings, adjust the app]
        has:
          - page: Playback;Player
            screen: settings
            wants: [open playback options, change how films run]
            has:
              - switch: Picture-in-picture;Pop-up player
                enable: [turn on picture-in-picture, keep a small window when I leave]
                disable: [turn off picture-in-picture, no floating window]
              - switch: Background play;Audio in background
                enable: [allow background play, keep the sound going with the screen off]
                disable: [turn off background play, go quiet when I leave]
              - choice: Orientation
                options: {Auto: [], Landscape: [always play sideways], Portrait: []}
                wants: ["set orientation to {v}", "films should open in {v}"]
              - choice: Decoder
                options: {Hardware: [], Software: [decode on the processor]}
                wants: ["use the {v} decoder", "render through {v}"]
          - page: Subtitles;Captions
            screen: display
            wants: [open subtitle style, change how dialogue text looks]
            has:
              - choice: Size;Text size
                options: {Small: [], Medium: [], Large: [I can't read the dialogue from the sofa]}
                wants: ["make subtitles {v}", "I want {v} captions"]
              - choice: Colour
                options: {White: [], Yellow: [], Cyan: []}
                wants: ["set the subtitle colour to {v}", "write dialogue in {v}"]
              - switch: Background box
                enable: [add a subtitle background, words get lost in bright scenes]
                disable: [remove the subtitle background, the black strip hides the picture]
          - section: Gestures;Controls
            has:
              - switch: Swipe for brightness
                enable: [turn on the brightness swipe, let me dim by dragging]
                disable: [turn off the brightness swipe, I keep dimming it by accident]
              - choice: Double-tap seek;Skip length
                options: {5 s: [], 10 s: [], 30 s: []}
                wants: ["set double-tap seek to {v}", "two taps should jump {v}"]
          - switch: Mark new videos;New label
            enable: [mark new videos, show which ones I haven't seen]
            disable: [hide the new label, no tags on unseen clips]
  - list: video
    columns: [Title, Length, Quality]
    rows: [[School play, "48:12", 1080p], [Coast by drone, "6:40", 4K], [Yoga basics, "25:00", 720p], [Night Ferry, "1:52:08", 1080p], [Tiling tutorial, "14:31", 720p]]
    wants: ["play {x}", "I feel like watching {x}"]
    search: ["search videos for {v}", "do I have a clip of {v}"]
    edit: {Title: ["rename {x} to {v}", "{x} should be called {v}"]}
    screen: video
    has:
      - action: Cast;Play on TV
        icon: cast
        at: bar
        wants: ["cast {x}", "put {x} on the big screen"]
      - action: Lock controls;Lock
        icon: lock
        wants: ["lock the controls on {x}", "my toddler keeps poking {x}"]
      - choice: Speed
        options: {0.5x: ["show {x} in slow motion"], 1x: [], 2x: []}
        wants: ["play {x} at {v}", "run {x} at {v} pace"]
      - page: Tracks;Audio and subtitles
        screen: choose
        icon: subtitles
        wants: ["show the tracks of {x}", "which languages does {x} have"]
        has:
          - choice: Audio;Audio track
            options: {English: [], French: [], Commentary: []}
            wants: ["set the audio of {x} to {v}", "I want to hear {x} in {v}"]
          - switch: Subtitles;Captions
            enable: ["turn on subtitles for {x}", "I can't follow the speech in {x}"]
            disable: ["turn off subtitles for {x}", "no text over {x}"]
          - field: Subtitle delay;Sync offset
            values: ["1.5", "-0.25"]
            wants: ["set the subtitle delay of {x} to {v}", "shift the captions in {x} by {v} seconds"]
      - menu: overflow
        has:
          - choice: Aspect;Screen fit
            options: {Fit: [], Fill: ["get rid of the black bars on {x}"], Stretch: []}
            wants: ["set the aspect of {x} to {v}", "{x} should {v} the screen"]
          - form: Jump to time;Go to
            submit: Go
            has:
              - field: Time
                values: ["3:15", "5:50"]
            wants: ["jump to {Time} in {x}", "start {x} from {Time}"]
          - action: Screenshot;Capture frame
            wants: ["take a screenshot of {x}", "I want a still from {x}"]
          - fact: Codec
            values: [H.264, AV1]
            wants: ["check the codec of {x}", "see how {x} is encoded"]
            questions: ["Which codec does {x} use?"]
          - action: Delete
            wants: ["delete {x}", "I won't watch {x} again"]
            asks: Delete this file?
            confirm: Delete
