app: Broadsheet Go;Dispatchly
screen: news
has:
  - tab: Headlines;Top stories
    screen: news
    icon: news
    wants: [show the headlines, what's going on in the world]
    has:
      - choice: Section;Topic
        options: {World: [], Business: [how are the markets], Science: [], Sport: []}
        wants: ["show {v} news", "catch me up on {v}"]
      - list: story
        columns: [Headline, Source, Time]
        rows: [[Rail strike called off, Daily Courier, 1 h], [Comet visible tonight, Sky Notes, 2 h], [Rates held again, Ledger, 3 h], [Otters return to river, Valley Post, 5 h], [Rovers sign keeper, Touchline, 8 h]]
        wants: ["read {x}", "tell me more about {x}"]
        search: ["search the news for {v}", "anything new on {v}"]
        each:
          - switch: Save;Read later
            enable: ["save {x}", "I'll get to {x} tonight"]
            disable: ["unsave {x}", "take {x} off my reading pile"]
        screen: news
        has:
          - action: Listen
            icon: headphones
            at: bar
            wants: ["listen to {x}", "read {x} out to me"]
          - action: Share
            icon: share
            at: bar
            wants: ["share {x}", "my sister should see {x}"]
          - form: Comment;Add comment
            screen: reviews
            icon: chat
            submit: Post
            has:
              - field: Comment
                values: [About time too., "Good piece, but where are the figures?"]
            wants: ["comment {Comment} on {x}", "my take on {x} is {Comment}"]
          - menu: overflow
            has:
              - action: Fewer like this;Not interested
                wants: ["show fewer stories like {x}", "{x} bores me"]
              - action: Open in browser;View original
                wants: ["open {x} in the browser", "see {x} on the publisher's site"]
              - choice: Report
                options: {Misleading: [], Offensive: [], Broken link: []}
                wants: ["report {x} as {v}", "flag {x}: {v}"]
  - tab: Following;Sources
    screen: feed
    icon: star
    wants: [show my sources, which outlets do I get]
    has:
      - form: Add source;Add feed
        icon: add
        at: floating
        submit: Follow;Add
        has:
          - field: Address;Site or feed
            values: [techweek.example, harbourtimes.example/rss]
          - choice: Folder
            options: {Local: [], Tech: [], Culture: []}
        wants: ["follow {Address}", "get stories from {Address} under {Folder}"]
      - list: source
        columns: [Name, Unread]
        rows: [[Daily Courier, 24], [Sky Notes, 3], [Ledger, 17], [Valley Post, 6], [Touchline, 41]]
        wants: ["open {x}", "what has {x} published"]
        screen: news
        has:
          - action: Mark all read
            icon: check
            wants: ["mark {x} as read", "I'm caught up on {x}"]
          - action: Unfollow
            wants: ["unfollow {x}", "I've had enough of {x}"]
            asks: Stop following this source?
            confirm: Unfollow
  - page: Profile;Account
    screen: profile
    icon: profile
    at: bar
    wants: [open my profile, see my reader account]
    has:
      - page: Subscription;Membership
        screen: subscription
        wants: [show my subscription, what am I paying for]
        has:
          - fact: Renews;Next payment
            values: [12 July, 1 January]
            wants: [check my renewal date, see when I'm next charged]
            questions: ["When does my subscription renew?"]
          - action: Cancel subscription;End membership
            wants: [cancel my subscription, I want to stop paying]
            asks: You keep access until the period ends.
            confirm: Confirm
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open news settings, adjust the app]
        has:
          - choice: Edition;Region
            options: {UK: [], Canada: [], India: [], Australia: []}
            wants: ["switch to the {v} edition", "I live in {v} now"]
          - field: Muted words;Keyword filter
            values: [election, celebrity, spoilers]
            wants: ["mute the word {v}", "I'm sick of hearing about {v}"]
          - page: Alerts;Notifications
            screen: notifications
            wants: [open alerts, choose which stories interrupt me]
            has:
              - switch: Breaking news
                enable: [turn on breaking news, tell me at once when something big happens]
                disable: [turn off breaking news, urgent alerts make me anxious]
              - switch: Morning briefing;Daily digest
                enable: [send the morning briefing, I want a roundup at breakfast]
                disable: [stop the morning briefing, no roundup at breakfast]
              - field: Newsletter address;Email
                values: [owen@post.example, o.reyes@firm.example]
                wants: ["send newsletters to {v}", "my bulletins should arrive at {v}"]
          - page: Reading;Display
            screen: display
            wants: [open reading options, change how articles look]
            has:
              - choice: Text size
                options: {Small: [], Medium: [], Large: [I have to squint at articles]}
                wants: ["set text size to {v}", "I like {v} print"]
              - switch: Data saver;Text only
                enable: [turn on data saver, skip the pictures]
                disable: [turn off data saver, bring the pictures back]
              - switch: Mark read on scroll
                enable: [mark read on scroll, count stories I pass as seen]
                disable: [don't mark read on scroll, only count what I open]
      - action: Sign out;Log out
        wants: [sign out, take my account off this device]
