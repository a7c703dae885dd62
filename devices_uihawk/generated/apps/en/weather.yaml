app: Brolly;Skyward
screen: weather
has:
  - section: Now;Current conditions
    has:
      - fact: Feels like;Apparent temperature
        values: [14°, 27°, -3°]
        wants: [check the feels-like temperature, do I need a coat]
        questions: ["How warm does it feel?"]
      - fact: Chance of rain;Precipitation
        values: [70%, 10%]
        wants: [check the chance of rain, should I take an umbrella]
        questions: ["How likely is rain?"]
  - page: Forecast;Next days
    screen: weather
    icon: calendar
    wants: [show the forecast, what's the week looking like]
    has:
      - list: day
        columns: [Day, Sky, High]
        rows: [[Monday, Showers, 15°], [Tuesday, Sunny, 19°], [Wednesday, Fog, 12°], [Thursday, Windy, 14°], [Friday, Storms, 21°]]
        wants: ["show the forecast for {x}", "what will {x} be like"]
        screen: weather
        has:
          - fact: Sunset
            values: ["20:41", "18:07"]
            wants: ["check sunset on {x}", "see how late it stays light on {x}"]
            questions: ["When does the sun set on {x}?"]
          - action: Share
            icon: share
            at: bar
            wants: ["share the forecast for {x}", "tell a friend what {x} will be like"]
  - page: Radar;Map
    screen: maps
    icon: map
    wants: [open the radar, where is the storm right now]
    has:
      - choice: Layer
        icon: layers
        options: {Rain: [], Wind: [], Cloud: [], Snow: []}
        wants: ["show the {v} layer", "I want to see {v} on the map"]
      - action: Animate;Play
        icon: play
        wants: [animate the radar, show which way the front is moving]
  - menu: drawer
    has:
      - page: Locations;Manage cities
        screen: records
        icon: location
        wants: [manage my locations, which towns do I follow]
        has:
          - form: Add location;Add city
            icon: add
            at: floating
            adds: location
            submit: Add
            has:
              - field: City;City or postcode
                values: [Bergen, Tucson, Cork]
            wants: ["add {City}", "I'm off to {City} and need its outlook"]
          - list: location
            columns: [City, Now]
            rows: [[Bristol, 14°], [Porto, 22°], [Calgary, 3°], [Osaka, 18°], [Perth, 29°]]
            wants: ["show the weather in {x}", "how is it in {x}"]
            has:
              - action: Set as default;Make home
                wants: ["make {x} the default", "I live in {x} now"]
              - action: Remove
                icon: delete
                wants: ["remove {x}", "I'm back from {x}, drop it"]
      - form: Report weather;Correct conditions
        icon: flag
        submit: Send
        says: Thanks for your report
        has:
          - choice: Sky;Conditions
            options: {Clear: [], Raining: [], Snowing: []}
          - field: Comment
            values: [Hail started five minutes ago., Not a cloud in sight.]
        wants: ["report that it is {Sky}", "you're wrong, it's {Sky}: {Comment}"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open weather settings, adjust the app]
        has:
          - page: Units;Measurements
            screen: settings
            wants: [open units, change how readings are measured]
            has:
              - choice: Temperature
                options: {Celsius: [use metric degrees], Fahrenheit: [use American degrees]}
                wants: ["show temperatures in {v}", "I think in {v}"]
              - choice: Wind;Wind speed
                options: {mph: [], km/h: [], Knots: [give gusts the way sailors do]}
                wants: ["show wind in {v}", "measure gusts in {v}"]
              - choice: Pressure
                options: {hPa: [], inHg: [], mmHg: []}
                wants: ["show pressure in {v}", "my barometer reads {v}"]
          - page: Alerts;Notifications
            screen: notifications
            wants: [open alerts, choose what I'm warned about]
            has:
              - switch: Severe weather;Official warnings
                enable: [turn on severe weather alerts, warn me of dangerous storms]
                disable: [turn off severe weather alerts, no more storm warnings]
              - switch: Rain starting;Rain alerts
                enable: [turn on rain alerts, tell me when to bring the washing in]
                disable: [turn off rain alerts, stop pinging me about showers]
              - switch: Pollen
                enable: [turn on pollen alerts, I get hay fever]
                disable: [turn off pollen alerts, I have no allergies]
              - field: Frost threshold;Warn below
                values: ["2.5", "0", "-4"]
                wants: ["set the frost threshold to {v}", "warn me if it drops under {v}"]
              - field: Daily summary;Summary time
                values: ["06:45", "19:00"]
                wants: ["send the daily summary at {v}", "I want the outlook at {v}"]
          - switch: Use my location;Follow me
            enable: [use my location, show conditions wherever I am]
            disable: [stop using my location, don't track where I go]
          - switch: Animations;Live background
            enable: [turn on animations, I like the moving sky]
            disable: [turn off animations, keep the backdrop still]
          - choice: Refresh every;Update interval
            options: {30 minutes: [], 1 hour: [], 6 hours: []}
            wants: ["refresh every {v}", "fetch new readings each {v}"]
  - fact: Air quality;AQI
    values: [32 Good, 118 Poor]
    wants: [check the air quality, is it too smoggy to run]
    questions: ["What is the air quality index?"]
