app: Tick and Tune;Tempolark
screen: music
has:
  - list: preset
    columns: [Name, Tempo, Time signature]
    rows: [[Scales warm-up, 72, 4/4], [Harvest waltz, 138, 3/4], [Slip jig, 116, 9/8], [Slow blues, 58, 12/8], [Parade march, 120, 2/4], [Odd groove, 164, 7/8]]
    wants: ["open the preset {x}", "I'm going to practise {x}"]
    search: ["find the preset {v}", "search my set list for {v}"]
    edit: {Name: ["rename {x} to {v}", "call the preset {x} {v}"], Tempo: ["set the tempo of {x} to {v}", "we play {x} at {v} bpm now"], Time signature: ["change the time signature of {x} to {v}", "{x} is counted in {v}"]}
    screen: music
    has:
      - switch: Swing;Shuffle feel
        enable: ["add swing to {x}", "{x} needs a shuffle feel"]
        disable: ["turn swing off for {x}", "play {x} straight"]
      - switch: Speed up gradually;Tempo trainer
        enable: ["speed {x} up gradually", "{x} should get faster as I go"]
        disable: ["disable the speed-up for {x}", "hold {x} at a steady pace"]
      - action: Delete preset;Delete
        wants: ["delete the preset {x}", "we dropped {x} from the set"]
        asks: Delete this preset?
        confirm: Delete;OK
  - form: New preset;Add preset
    icon: add
    at: floating
    adds: preset
    submit: Save
    has:
      - field: Name;Title
        values: [Etude no 4, Bossa intro, Encore]
      - field: Tempo;BPM
        values: [66, 104, 152]
      - choice: Time signature;Meter
        options: {3/4: [], 4/4: [], 5/4: [], 6/8: []}
    wants: ["add a preset {Name} at {Tempo} bpm", "we're learning {Name}, in {Time signature} at {Tempo}", "create the preset {Name}"]
  - menu: overflow
    has:
      - page: Tuner
        screen: sound
        wants: [open the tuner, check whether my strings are in tune]
        has:
          - choice: Instrument
            options: {Guitar: [], Violin: [I'm tuning a fiddle], Ukulele: [], Cello: []}
            wants: ["tune a {v}", "set the instrument to {v}"]
      - choice: Sort presets;Sort
        options: {Name: [presets in alphabetical order], Tempo: [order the pieces from slow to fast], Recently played: []}
        wants: ["sort presets by {v}", "list the pieces by {v}"]
      - form: Export set list;Export presets
        submit: Export
        has:
          - field: File name
            values: [spring_gig, grade5-pieces]
        wants: ["export the set list as {File name}", "save my presets for the band in {File name}"]
      - form: Import set list;Import presets
        submit: Import
        has:
          - field: File name
            values: [quartet.set, lesson12.json]
        wants: ["import {File name}", "load the tempos my teacher sent in {File name}"]
      - page: Settings
        screen: settings
        wants: [go to the settings, adjust the app's options]
        has:
          - section: Metronome;Click
            has:
              - choice: Click sound;Sound
                options: {Woodblock: [], Cowbell: [], Beep: [], Voice: [have the beats counted aloud]}
                wants: ["use the {v} sound", "keep time with a {v}"]
              - switch: Accent first beat;Accent downbeat
                enable: [accent the first beat, make the start of each bar louder]
                disable: [remove the accent, all beats should sound the same]
              - field: Count-in bars;Count-in
                values: [1, 2, 4]
                wants: ["set the count-in to {v}", "give me {v} bars before I start"]
              - switch: Flash on beat;Visual beat
                enable: [flash on the beat, I want to see the pulse as a blink]
                disable: [turn off flashing, the screen shouldn't blink]
              - switch: Vibrate on beat
                enable: [vibrate with the beat, let me feel the pulse]
                disable: [no beat vibration, stop the phone buzzing in time]
              - switch: Play in background
                enable: [allow background playing, keep ticking when I switch apps]
                disable: [disable background play, go silent when I leave the app]
          - section: Tuning;Pitch
            has:
              - field: Reference pitch (Hz);A4 frequency
                values: [415, 432, 442]
                wants: ["set the reference pitch to {v}", "our orchestra tunes to {v} Hz"]
              - choice: Note names;Notation
                options: {Letters: [name notes C D E], Solfege: [name notes do re mi]}
                wants: ["show note names as {v}", "switch the notation to {v}"]
              - switch: Prefer flats;Use flats
                enable: [prefer flats, write B flat rather than A sharp]
                disable: [stop using flats, spell black keys as sharps]
              - field: Tolerance (cents)
                values: [2, 5, 12]
                wants: ["set tolerance to {v} cents", "within {v} cents counts as in tune"]
              - choice: Temperament
                options: {Equal: [], Just: [], Pythagorean: [], Meantone: []}
                wants: ["use {v} temperament", "my harpsichord is tuned {v}"]
              - switch: Noise filter;Ignore background noise
                enable: [enable the noise filter, the tuner should ignore chatter in the room]
                disable: [switch off noise filtering, let the tuner hear everything]
      - page: About
        screen: about
        wants: [open About, who wrote this app]
        has:
          - page: Sound credits;Sample credits
            screen: people
            wants: [view the sound credits, where do the samples come from]
            has:
              - fact: Recorded by
                values: [Attic Room Audio, Jonas Perrin]
                wants: [see who recorded the sounds, which studio made the clicks]
                questions: ["Who recorded the click sounds?"]
