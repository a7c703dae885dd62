app: Inkling Pad;Daub
screen: photos
has:
  - form: New canvas;New drawing
    screen: form
    icon: add
    at: floating
    adds: drawing
    submit: Create
    has:
      - field: Name;Title
        values: [Fox study, Poster draft]
      - field: Width
        values: [2048, 1080]
      - field: Height
        values: [1536, 1920]
      - choice: Paper;Background
        options: {White: [], Kraft: [], Transparent: []}
    wants: ["create a {Width} by {Height} canvas", "start {Name} on {Paper} paper"]
  - menu: overflow
    has:
      - action: Import image;Import
        wants: [import an image, I want to paint over a photo]
      - page: Brush library;Brushes
        screen: records
        wants: [open the brush library, see what I can paint with]
        has:
          - list: brush
            columns: [Name, Size]
            rows: [[Soft pencil, "2.5"], [Fine liner, "0.8"], [Wet wash, "40"], [Charcoal, "12"], [Airbrush, "65"]]
            wants: ["open the {x} brush", "see how {x} is tuned"]
            edit: {Size: ["set the size of {x} to {v}", "{x} should be {v} wide"]}
            has:
              - action: Reset;Restore default
                wants: ["reset {x}", "undo my tweaks to {x}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open drawing settings, adjust the app]
        has:
          - page: Stylus;Pen
            screen: devices
            wants: [open stylus options, tune how my pen behaves]
            has:
              - switch: Palm rejection
                enable: [turn on palm rejection, my hand leaves marks]
                disable: [turn off palm rejection, accept every touch]
              - choice: Pressure;Pressure curve
                options: {Soft: [I press very lightly], Linear: [], Firm: []}
                wants: ["set the pressure curve to {v}", "the pen should feel {v}"]
              - choice: Side button
                options: {Eraser: [], Colour picker: [], Undo: []}
                wants: ["map the side button to {v}", "clicking my pen should trigger {v}"]
          - section: Canvas;Workspace
            has:
              - switch: Left-handed;Left-hand layout
                enable: [use the left-handed layout, I'm a southpaw]
                disable: [turn off the left-handed layout, I draw with my right]
              - switch: Smoothing;Stabiliser
                enable: [turn on smoothing, my lines wobble]
                disable: [turn off smoothing, keep my strokes raw]
              - switch: Record time-lapse
                enable: [record time-lapses, I want a film of my process]
                disable: [stop recording time-lapses, don't film my process]
          - choice: Autosave;Save every
            options: {1 minute: [], 5 minutes: [], 15 minutes: []}
            wants: ["autosave every {v}", "store my work each {v}"]
          - field: Artist name;Signature
            values: [R. Okoye, Mina Falk]
            wants: ["set the artist name to {v}", "credit my work to {v}"]
  - list: drawing
    columns: [Title, Size, Edited]
    rows: [[Lighthouse, 2048 x 1536, Today], [Cat in a box, 1080 x 1080, Monday], [Logo ideas, 3000 x 2000, 4 May], [Self portrait, 1536 x 2048, 19 April], [Comic page, 2480 x 3508, 2 March]]
    wants: ["open {x}", "I want to keep working on {x}"]
    edit: {Title: ["rename {x} to {v}", "call {x} {v} instead"]}
    screen: photos
    has:
      - action: Undo
        icon: undo
        at: bar
        wants: ["undo in {x}", "my last stroke on {x} was a mistake"]
      - action: Redo
        icon: redo
        at: bar
        wants: ["redo in {x}", "put back the stroke I took off {x}"]
      - choice: Tool
        icon: edit
        options: {Pencil: [], Eraser: ["I need to rub something out of {x}"], Fill: [], Smudge: []}
        wants: ["use the {v} on {x}", "pick up the {v} for {x}"]
      - field: Colour;Hex colour
        values: ["#FF7A30", "#1B4D89"]
        wants: ["set the colour in {x} to {v}", "paint {x} with {v}"]
      - page: Layers
        screen: photos
        icon: layers
        wants: ["show the layers of {x}", "see how {x} is stacked"]
        has:
          - action: Add layer;New layer
            icon: add
            wants: ["add a layer to {x}", "I need a fresh sheet over {x}"]
          - choice: Blend;Blend mode
            options: {Normal: [], Multiply: [], Overlay: []}
            wants: ["set the blend mode in {x} to {v}", "mix the top of {x} using {v}"]
          - action: Flatten;Merge all
            wants: ["flatten {x}", "squash {x} into a single sheet"]
            asks: Merge all layers?
            confirm: Merge
      - menu: overflow
        has:
          - form: Export;Save as
            screen: share
            submit: Export
            has:
              - choice: Format
                options: {PNG: [], JPEG: [], PDF: []}
              - field: File name
                values: [final_v2, for_print]
            wants: ["export {x} as {Format}", "I need {x} as a {Format} named {File name}"]
          - switch: Symmetry;Mirror
            enable: ["turn on symmetry in {x}", "both halves of {x} should match"]
            disable: ["turn off symmetry in {x}", "stop echoing my strokes in {x}"]
          - action: Flip canvas;Flip horizontally
            wants: ["flip {x}", "swap left and right in {x}"]
          - fact: Time spent
            values: [3 h 12 min, 40 min]
            wants: ["check time spent on {x}", "see how long {x} took"]
            questions: ["How long have I worked on {x}?"]
          - action: Clear canvas;Clear
            wants: ["clear {x}", "start {x} over from blank"]
            asks: Erase everything?
            confirm: Clear
