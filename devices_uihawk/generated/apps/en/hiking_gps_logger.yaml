app: Cairnline;Bootprint GPS
screen: maps
has:
  - menu: overflow
    has:
      - choice: Sort tracks;Sort by
        options: {Date: [list my walks chronologically], Distance: [rank hikes by length], Ascent: [rank hikes by how much I climbed]}
        wants: ["sort tracks by {v}", "order the outings by {v}"]
      - switch: Show archived;Include archived
        enable: [show archived tracks, list the hikes I put away too]
        disable: [hide archived tracks, leave out the hikes I put away]
      - form: Import GPX;Import track
        submit: Import
        has:
          - field: File name
            values: [coast_path.gpx, hut-to-hut.gpx]
        wants: ["import {File name}", "a friend sent the route {File name}, add it"]
      - form: Export all tracks;Export
        submit: Export
        has:
          - field: File name
            values: [season_walks, alps-week]
          - choice: Format
            options: {GPX: [], KML: [], GeoJSON: []}
        wants: ["export all tracks as {File name}", "I need my hikes in {Format}, named {File name}"]
      - page: GPS status;Satellites
        screen: details
        wants: [open GPS status, how good is my fix]
        has:
          - fact: Satellites in view
            values: [9, 17]
            wants: [check the satellites in view, how many satellites can the phone see]
            questions: ["How many satellites are in view?"]
      - page: Settings
        screen: settings
        wants: [open settings, set up the logger]
        has:
          - section: Recording;Logging
            has:
              - choice: Logging interval;Record a point every
                options: {1 second: [log points as often as possible], 5 seconds: [], 30 seconds: [], 2 minutes: []}
                wants: ["log every {v}", "take my position once per {v}"]
              - field: Required accuracy (m);Accuracy filter
                values: [10, 25, 60]
                wants: ["require an accuracy of {v} m", "discard fixes worse than {v} metres"]
              - switch: Auto-pause
                enable: [pause automatically, don't count the time I stand still]
                disable: [turn off auto-pause, keep recording through my breaks]
              - switch: Barometric altitude;Use barometer
                enable: [use the barometer, work out height from air pressure]
                disable: [disable barometric altitude, take height from GPS alone]
          - section: Map
            has:
              - choice: Map style;Base map
                options: {Topographic: [I want a map with contour lines], Satellite: [show aerial pictures], Street: []}
                wants: ["use the {v} map", "change the map style to {v}"]
              - switch: Rotate with compass;Heading up
                enable: [rotate the map with the compass, the map should turn the way I face]
                disable: [stop rotating the map, keep north at the top]
              - switch: Hill shading;Relief
                enable: [enable hill shading, show slopes with shadows]
                disable: [hide the relief, no shadows on the hills]
              - choice: Coordinates;Position format
                options: {Decimal degrees: [], Degrees and minutes: [], UTM: []}
                wants: ["show coordinates in {v}", "give my position as {v}"]
          - section: Safety;Alerts
            has:
              - switch: Off-route alarm
                enable: [turn on the off-route alarm, warn me if I stray from the trail]
                disable: [silence the off-route alarm, let me wander without warnings]
              - switch: Sunset warning
                enable: [enable sunset warnings, tell me before it gets dark]
                disable: [disable the sunset warning, no alert about nightfall]
              - field: Emergency contact;SOS number
                values: [555-0142, 555-0187]
                wants: ["set the emergency contact to {v}", "if I'm in trouble call {v}"]
              - switch: Voice announcements;Spoken progress
                enable: [enable voice announcements, read my distance out as I walk]
                disable: [turn off announcements, stop talking while I hike]
      - page: About
        screen: about
        wants: [see the About page, who makes the logger]
        has:
          - page: Map attribution;Data sources
            screen: terms
            wants: [open map attribution, where do the maps come from]
            has:
              - fact: Elevation data
                values: [Terragrid 30, Uplands Survey]
                wants: [check the elevation data source, who supplies the heights]
                questions: ["Where does the elevation data come from?"]
  - form: New track;Record track
    icon: add
    at: floating
    adds: track
    submit: Start;Record
    has:
      - field: Name;Track name
        values: [Otter Creek, Pinnacle sunrise, Mill round]
      - field: Region;Area
        values: [West Fells, Larch Valley]
      - choice: Activity
        options: {Hiking: [], Trail running: [], Snowshoeing: []}
    wants: ["record a track called {Name}", "I'm off {Activity}, log it as {Name}", "start {Name} in the region {Region}"]
  - list: track
    columns: [Name, Region, Difficulty, Distance]
    rows: [[Raven Ridge, High Tors, Hard, 17.4 km], [Heron Lake loop, Lowmoor, Easy, 6.2 km], [Old quarry path, Lowmoor, Easy, 4.8 km], [Three Cairns, High Tors, Severe, 23.0 km], [Gull Cliffs, South Coast, Moderate, 11.5 km]]
    wants: ["open the track {x}", "show where I went on {x}"]
    search: ["search tracks for {v}", "have I walked {v}"]
    edit: {Name: ["rename the track {x} to {v}", "{x} is properly called {v}"], Region: ["set the region of {x} to {v}", "{x} lies in {v}"], Difficulty: ["change the difficulty of {x} to {v}", "I'd grade {x} as {v}"]}
    screen: maps
    has:
      - switch: Visible on map;Show on map
        enable: ["show {x} on the map", "draw the line of {x}"]
        disable: ["hide {x} from the map", "{x} clutters the map, don't draw it"]
      - action: Reverse direction;Reverse
        wants: ["reverse {x}", "swap the start and finish of {x}"]
      - action: Delete track;Delete
        icon: delete
        at: bar
        wants: ["delete the track {x}", "discard {x}"]
        asks: Delete this track and its waypoints?
        confirm: Delete
