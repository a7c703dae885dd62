app: Reelgrab;Castaway Recorder
screen: video
has:
  - list: recording
    columns: [Title, Album, Length]
    rows: [[Login bug, Work, "0:48"], [Boss fight, Games, "12:05"], [How to pay a bill, Tutorials, "3:22"], [Prototype tour, Work, "6:40"], [Speedrun attempt, Games, "27:13"], [Photo tips for Dad, Tutorials, "4:57"]]
    wants: ["open the recording {x}", "let me watch {x}"]
    search: ["search recordings for {v}", "is there a clip of {v}"]
    edit: {Title: ["rename {x} to {v}", "the clip {x} should be called {v}"], Album: ["move {x} to the album {v}", "{x} goes with my {v} clips"]}
    screen: video
    has:
      - form: Trim;Cut
        submit: Trim;Apply
        has:
          - field: Start;From
            values: ["0:03", "0:10"]
          - field: End;To
            values: ["0:35", "0:44"]
        wants: ["trim {x} from {Start} to {End}", "keep only {Start} to {End} of {x}"]
      - switch: Muted;Mute audio
        enable: ["mute {x}", "{x} should play without sound"]
        disable: ["unmute {x}", "give {x} its sound back"]
      - action: Delete
        icon: delete
        at: bar
        wants: ["delete the recording {x}", "{x} was a bad take, bin it"]
        asks: Delete this video?
        confirm: Delete;OK
  - menu: overflow
    has:
      - choice: Sort by
        options: {Newest: [latest clips first], Length: [order clips by running time], File size: []}
        wants: ["sort recordings by {v}", "order the videos by {v}"]
      - choice: View;Layout
        options: {List: [one clip per row], Grid: [show the clips as tiles]}
        wants: ["switch to {v} view", "lay the clips out as a {v}"]
      - form: Import video
        submit: Import
        has:
          - field: File name
            values: [intro.mp4, webinar_raw.mkv]
        wants: ["import the video {File name}", "add {File name} to my clips"]
      - form: Export settings;Save settings to file
        submit: Export;Save
        has:
          - field: File name
            values: [gaming_setup, recorder-prefs]
        wants: ["export the settings as {File name}", "keep my configuration in a file named {File name}"]
      - page: Settings
        screen: settings
        wants: [open settings, change how recordings are made]
        has:
          - section: Video;Picture
            has:
              - choice: Resolution
                options: {480p: [use the lowest resolution], 720p: [], 1080p: [record in full HD]}
                wants: ["record at {v}", "set the resolution to {v}"]
              - choice: Frame rate
                options: {24 fps: [], 30 fps: [], 60 fps: [make motion as smooth as possible]}
                wants: ["change the frame rate to {v}", "capture {v}"]
              - field: Bitrate (Mbps);Bitrate
                values: [4, 12, 20]
                wants: ["set the bitrate to {v}", "encode at {v} megabits"]
          - section: Audio;Sound
            has:
              - switch: Record microphone;Microphone
                enable: [record the microphone, viewers should hear my voice]
                disable: [turn the mic off, leave my voice out]
              - switch: Record device audio;Internal audio
                enable: [capture internal audio, include the sounds that apps make]
                disable: [don't record device audio, leave out the game's sound]
          - section: On screen;Overlays
            has:
              - switch: Show touches;Show taps
                enable: [display touches, people should see where I press]
                disable: [hide my taps, no dots under my finger]
              - switch: Face camera;Camera bubble
                enable: [enable the face camera, put me in the corner of the video]
                disable: [disable the camera bubble, I don't want to appear in the video]
              - field: Watermark text;Watermark
                values: [Draft, Nico Plays, Internal use]
                wants: ["set the watermark to {v}", "stamp {v} on my videos"]
              - switch: Hide notifications
                enable: [hide notifications while recording, keep incoming messages out of my videos]
                disable: [stop hiding notifications, let banners appear while I record]
          - section: Start and stop;Controls
            has:
              - field: Countdown (seconds);Start delay
                values: [3, 5, 10]
                wants: ["set the countdown to {v}", "give me {v} seconds to get ready"]
              - switch: Shake to stop
                enable: [enable shake to stop, a shake of the phone should end the take]
                disable: [disable shake to stop, keep recording if the phone is jolted]
              - switch: Stop when screen turns off
                enable: [stop when the screen goes off, locking the phone ends the take]
                disable: [don't stop at screen off, carry on while the phone is locked]
              - field: Time limit (minutes);Maximum length
                values: [15, 30, 90]
                wants: ["limit recordings to {v} minutes", "no take should run past {v} minutes"]
      - page: About
        screen: about
        wants: [show About, who built the recorder]
        has:
          - page: Device capabilities;Supported codecs
            screen: devices
            wants: [see the device capabilities, what can this phone encode]
            has:
              - fact: Hardware encoder
                values: [H.264, HEVC]
                wants: [check the hardware encoder, which codec is accelerated]
                questions: ["Which hardware encoder is available?"]
  - form: New recording;Record
    icon: add
    at: floating
    adds: recording
    submit: Start;Start recording
    has:
      - field: Title;Name
        values: [Checkout glitch, Level 9 guide, Sprint demo]
      - choice: Capture;Record area
        options: {Entire screen: [], Single app: []}
    wants: ["start a recording titled {Title}", "record the {Capture} and call it {Title}"]
