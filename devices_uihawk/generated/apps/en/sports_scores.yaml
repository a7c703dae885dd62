app: Full Time;Scoreline
screen: sports
has:
  - choice: Sport
    at: bar
    options: {Football: [], Basketball: [], Hockey: [], Rugby: []}
    wants: ["switch to {v}", "I want {v} results"]
  - tab: Matches;Scores
    screen: sports
    wants: [show the matches, who is playing]
    has:
      - choice: Day;Date
        options: {Yesterday: [show last night's results], Today: [], Tomorrow: []}
        wants: ["show matches for {v}", "list the games of {v}"]
      - switch: Live only;In play
        enable: [show live matches only, just what is on right now]
        disable: [turn off live only, include finished games too]
      - list: match
        columns: [Fixture, Score, Status]
        rows: [[Ashby v Kelton, 2-1, 78 min], [Redport v Millbay, 0-0, Half time], [Norwick v Dale, 3-2, 88 min], [Eastham v Corby, 1-0, 12 min], [Lynn v Stonegate, 1-1, 54 min]]
        wants: ["open {x}", "how is {x} going"]
        each:
          - switch: Notify;Alerts
            enable: ["turn on alerts for {x}", "keep me posted on {x}"]
            disable: ["mute {x}", "I'm recording {x}, don't spoil it"]
        screen: sports
        has:
          - fact: Venue;Stadium
            values: [Quarry Park, Riverside Ground]
            wants: ["check the venue of {x}", "see where {x} is played"]
            questions: ["Where is {x} played?"]
          - action: Listen live;Radio
            wants: ["listen to {x}", "I want commentary on {x} while I drive"]
          - form: Predict;Your prediction
            submit: Submit;Lock in
            has:
              - field: Score;Result
                values: [2-2, 3-1]
            wants: ["predict {Score} for {x}", "I reckon {x} ends {Score}"]
          - action: Share
            icon: share
            at: bar
            wants: ["share {x}", "my brother should see the score of {x}"]
  - tab: Table;Standings
    screen: sports
    icon: trophy
    wants: [show the table, who is top of the league]
    has:
      - list: team
        columns: [Team, Played, Points]
        rows: [[Norwick City, "28", "61"], [Ashby Rovers, "28", "57"], [Millbay United, "27", "52"], [Kelton Town, "28", "44"], [Dale Athletic, "28", "39"], [Redport, "27", "30"]]
        wants: ["open {x}", "how is the season going for {x}"]
        search: ["find the team {v}", "look up {v}"]
        screen: sports
        has:
          - switch: Follow;Favourite
            enable: ["follow {x}", "I support {x}"]
            disable: ["unfollow {x}", "I'm done with {x}"]
          - action: Sync fixtures;Add to calendar
            wants: ["sync the fixtures of {x}", "put every {x} game in my diary"]
          - fact: Top scorer
            values: [J. Marsh, L. Okafor]
            wants: ["check the top scorer of {x}", "see who gets most goals for {x}"]
            questions: ["Who is the top scorer of {x}?"]
  - tab: News;Headlines
    screen: news
    icon: news
    wants: [open the news, catch up on the gossip]
    has:
      - list: story
        columns: [Headline, Posted]
        rows: [[Keeper signs new deal, 1h], [Derby moved to Sunday, 3h], [Captain out for a month, 5h], [Cup draw in full, 8h], [Coach steps down, 1d]]
        wants: ["read {x}", "what's the story behind {x}"]
        each:
          - switch: Bookmark;Read later
            enable: ["bookmark {x}", "keep {x} for tonight"]
            disable: ["unbookmark {x}", "I've finished with {x}"]
  - menu: overflow
    has:
      - action: Refresh;Reload
        wants: [refresh the scores, these numbers look stale]
      - page: Settings;Preferences
        screen: settings
        wants: [open settings, adjust the app]
        has:
          - page: Notifications;Match alerts
            screen: notifications
            wants: [open notifications, choose which events buzz me]
            has:
              - switch: Goals
                enable: [alert me to goals, buzz me when someone scores]
                disable: [mute goal alerts, don't buzz me when someone scores]
              - switch: Line-ups;Team news
                enable: [alert me to line-ups, tell me who is starting]
                disable: [mute line-ups, I don't need to know who starts]
              - switch: Red cards
                enable: [alert me to red cards, tell me when a player is sent off]
                disable: [mute red cards, sendings-off don't interest me]
              - switch: Transfers;Signings
                enable: [turn on transfer alerts, tell me when players change clubs]
                disable: [turn off transfer alerts, spare me the rumours about moves]
              - choice: Kick-off reminder;Before start
                options: {5 min: [], 15 min: [], 1 hour: []}
                wants: ["set the kick-off reminder to {v}", "warn me {v} ahead of games"]
          - section: Display
            has:
              - switch: Hide scores;No spoilers
                enable: [hide the scores, I watch games later and hate knowing the result]
                disable: [stop hiding scores, show me results straight away]
              - switch: Odds;Show odds
                enable: [show odds, I want the bookmakers' prices]
                disable: [hide odds, I want nothing to do with betting]
              - choice: Order matches;Sort by
                options: {League: [], Time: [put the earliest games first]}
                wants: ["order matches by {v}", "group games according to {v}"]
              - choice: Time zone
                options: {Device: [], London: [], Sydney: []}
                wants: ["set the time zone to {v}", "give start times for {v}"]
      - form: Feedback;Contact us
        screen: help
        submit: Send
        has:
          - field: Email
            values: [fan77@example.com, c.doyle@example.org]
          - field: Message
            values: [Please add the women's league., "The table is wrong, we have 45 points."]
        wants: ["send the feedback {Message} from {Email}", "tell the makers {Message}"]
      - action: Remove ads;Go premium
        wants: [remove the ads, I'd pay to lose the banners]
        asks: Subscribe for $1.99 a month?
        confirm: Subscribe
