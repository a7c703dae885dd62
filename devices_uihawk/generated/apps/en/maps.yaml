app: Waymark;Roamer Maps
screen: maps
has:
  - tab: Explore;Map
    screen: maps
    icon: map
    wants: [show the map, what is around me]
    has:
      - action: My location;Recentre
        icon: locate
        at: floating
        wants: [centre on my location, where am I]
      - choice: Map type;Layers
        icon: layers
        at: bar
        options: {Street: [], Satellite: [show aerial pictures], Terrain: [show the hills]}
        wants: ["switch to the {v} map", "I prefer the {v} look"]
      - form: Directions;Route
        screen: maps
        icon: directions
        submit: Start;Go
        has:
          - field: To;Destination
            values: [Central Station, 14 Mill Lane, the airport]
          - choice: Mode;Travel by
            options: {Car: [], Bike: [], Foot: [], Bus: []}
        wants: ["directions to {To}", "get me to {To} by {Mode}"]
      - list: place
        columns: [Name, Kind, Distance]
        rows: [[Olive Tree, Restaurant, 0.4 km], [Quay Museum, Museum, 1.2 km], [Northgate Fuel, Petrol, 2.1 km], [Bean There, Cafe, 0.2 km], [Ash Park, Park, 0.9 km]]
        wants: ["show me {x}", "how far is {x}"]
        search: ["search for {v}", "is there a {v} nearby"]
        screen: details
        has:
          - action: Call
            icon: phone
            wants: ["call {x}", "I need to speak to someone at {x}"]
          - switch: Save;Saved
            enable: ["save {x}", "I want to remember {x}"]
            disable: ["unsave {x}", "take {x} off my list"]
          - fact: Closes;Open until
            values: ["22:00", "17:30"]
            wants: ["check when {x} closes", "see how late I can get into {x}"]
            questions: ["What time does {x} close?"]
          - form: Write a review;Rate
            screen: reviews
            submit: Post
            has:
              - choice: Stars;Rating
                options: {"1": [], "3": [], "5": []}
              - field: Review;Comment
                values: [Friendly staff and easy parking., Far too crowded at weekends.]
            wants: ["give {x} {Stars} stars", "rate {x} {Stars} and say {Review}"]
  - tab: Saved;My places
    screen: history
    icon: bookmark
    wants: [show saved places, which spots did I keep]
    has:
      - field: Home;Home address
        values: [8 Larch Close, 221 Canal Street]
        wants: ["set home to {v}", "I've moved to {v}"]
      - field: Work;Work address
        values: [3 Foundry Square, 90 King Road]
        wants: ["set work to {v}", "my office is at {v}"]
      - page: Offline maps;Downloads
        screen: storage
        icon: download
        wants: [show offline maps, which areas work without signal]
        has:
          - list: area
            columns: [Region, Size]
            rows: [[Cornwall, 84 MB], [Tuscany, 132 MB], [Berlin, 96 MB], [Highlands, 71 MB], [Algarve, 58 MB]]
            each:
              - action: Update
                icon: refresh
                wants: ["update the {x} map", "my copy of {x} is out of date"]
              - action: Delete
                icon: delete
                wants: ["delete the {x} map", "I won't go back to {x}"]
  - page: Account;Profile
    screen: profile
    icon: profile
    at: bar
    wants: [open my account, see who is signed in]
    has:
      - form: Share location;Live location
        submit: Share
        has:
          - field: With;Contact
            values: [Mum, eli@post.example]
          - choice: For;Duration
            options: {1 hour: [], 8 hours: []}
        wants: ["share my location with {With} for {For}", "let {With} see where I am"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open map settings, adjust the app]
        has:
          - page: Navigation;Driving
            screen: settings
            wants: [open navigation settings, change how I'm guided]
            has:
              - choice: Voice guidance;Voice
                options: {Full: [speak every turn], Alerts only: [], Muted: [stop talking while I drive]}
                wants: ["set guidance to {v}", "spoken directions should be {v}"]
              - section: Route options;Avoid
                has:
                  - switch: Avoid tolls
                    enable: [avoid tolls, I won't pay to use a road]
                    disable: [allow tolls, paid roads are fine]
                  - switch: Avoid motorways;Avoid highways
                    enable: [avoid motorways, fast roads scare me]
                    disable: [allow motorways, big roads are fine]
                  - switch: Avoid ferries
                    enable: [avoid ferries, I get seasick]
                    disable: [allow ferries, boats are fine]
              - switch: Speed limit warning
                enable: [turn on speed warnings, tell me if I drive too fast]
                disable: [turn off speed warnings, stop beeping about my pace]
          - choice: Distance units;Units
            options: {Miles: [], Kilometres: [use metric distances]}
            wants: ["show distances in {v}", "I think in {v}"]
          - switch: Location history;Trip log
            enable: [turn on location history, keep a diary of where I go]
            disable: [turn off location history, stop logging my movements]
          - action: Clear searches;Delete search history
            wants: [clear my searches, forget the places I looked up]
            asks: Clear all searches?
            confirm: Clear
          - action: Calibrate compass
            wants: [calibrate the compass, my arrow points the wrong way]
