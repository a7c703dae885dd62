app: Inkwell Admin;Postwright
screen: reports
has:
  - fact: Views this week;Traffic
    values: ["3,218", "940"]
    wants: [check this week's views, see how many readers came]
    questions: ["How many views did we get this week?"]
  - page: Posts;Articles
    screen: records
    wants: [open posts, see everything I've written]
    has:
      - form: New post;Write
        screen: compose
        icon: add
        at: bar
        adds: post
        submit: Save;Save draft
        has:
          - field: Title
            values: [Notes from Sicily, Why I quit coffee]
          - field: Body;Content
            values: ["It rained all week, and I loved it.", The first three days were the worst.]
          - choice: Category
            options: {Travel: [], Food: [], Home: []}
        wants: ["draft a {Category} post called {Title}", "start an article {Title} that says {Body}"]
      - list: post
        columns: [Title, Category, Date]
        rows: [[Spring planting, Home, 3 April], [A week in Crete, Travel, 19 April], [Rye for beginners, Food, 2 May], [Shed makeover, Home, 16 May], [Night trains, Travel, 30 May]]
        wants: ["open {x}", "let me work on {x}"]
        search: ["search posts for {v}", "did I ever write about {v}"]
        edit: {Title: ["retitle {x} to {v}", "the heading of {x} should be {v}"], Date: ["date {x} {v}", "{x} should come out on {v}"]}
        screen: details
        has:
          - switch: Published;Live
            enable: ["publish {x}", "{x} is ready for readers"]
            disable: ["unpublish {x}", "take {x} offline for now"]
          - switch: Featured;Sticky
            enable: ["feature {x}", "keep {x} at the top of the front page"]
            disable: ["unfeature {x}", "{x} needn't stay on top"]
          - action: Trash;Delete
            wants: ["trash {x}", "I'm embarrassed by {x}, get rid of it"]
            asks: Move to trash?
            confirm: Yes;OK
  - page: Comments;Moderation
    screen: reviews
    wants: [open comments, what are readers saying]
    has:
      - list: comment
        columns: [Author, Text]
        rows: [[Hilda, Lovely photos], [cheapmeds, Click here now], [Tomasz, Which flour did you use], [Bree, This worked for me], [Arun, The map link is dead]]
        wants: ["open the comment by {x}", "what did {x} say"]
        each:
          - action: Approve
            wants: ["approve the comment by {x}", "let what {x} wrote appear"]
          - action: Spam;Mark spam
            wants: ["mark {x} as spam", "{x} is a bot"]
        screen: reviews
        has:
          - form: Reply;Respond
            submit: Send
            has:
              - field: Text
                values: ["Thanks, that is fixed now.", Glad you enjoyed it!]
            wants: ["reply {Text} to {x}", "answer {x} with {Text}"]
  - page: Users;Authors
    screen: people
    wants: [open users, who can write here]
    has:
      - form: Add user;Invite
        icon: add_person
        adds: user
        submit: Add;Create
        has:
          - field: Name
            values: [Lotte Berg, Sam Iqbal]
          - field: Email
            values: [lotte@example.com, s.iqbal@example.net]
        wants: ["add the user {Name} with {Email}", "{Name} is joining us, address {Email}"]
      - list: user
        columns: [Name, Role]
        rows: [[Cora Flynn, Admin], [Abe Stern, Editor], [Nell Osei, Author], [Vik Rao, Author], [Jill Moss, Contributor]]
        wants: ["open the user {x}", "what may {x} do"]
        edit: {Role: ["change the role of {x} to {v}", "{x} should be {v} from now on"]}
        each:
          - action: Remove;Delete
            wants: ["remove {x}", "{x} no longer writes for us"]
  - page: Settings;Site settings
    screen: settings
    icon: settings
    wants: [open settings, configure the site]
    has:
      - field: Tagline;Subtitle
        values: ["Slow food, slow travel", Notes from a small garden]
        wants: ["set the tagline to {v}", "under the site name it should say {v}"]
      - page: Reading;Front page
        screen: settings
        wants: [open reading options, change what visitors get]
        has:
          - field: Posts per page;Page size
            values: ["8", "20"]
            wants: ["show {v} posts per page", "list {v} articles at a time"]
          - choice: Feed;RSS content
            options: {Full text: [subscribers get whole articles], Excerpt: [subscribers get only a teaser]}
            wants: ["set the feed to {v}", "syndicate the {v}"]
          - switch: Search indexing;Allow crawlers
            enable: [allow search indexing, people should find us on the web]
            disable: [turn off search indexing, keep crawlers away]
      - page: Discussion;Comment rules
        screen: settings
        wants: [open discussion options, set the rules for reader replies]
        has:
          - switch: Hold for approval;Pre-moderate
            enable: [hold comments for approval, nothing appears until I've read it]
            disable: [stop holding comments, replies should appear instantly]
          - switch: Require login;Members only
            enable: [require login to comment, no anonymous replies]
            disable: [don't require login, anybody may reply]
          - field: Blocked words;Blocklist
            values: [casino, payday loan]
            wants: ["block the word {v}", "reject replies containing {v}"]
      - page: Appearance;Design
        screen: display
        wants: [open appearance, change how the site looks]
        has:
          - choice: Theme
            options: {Paper: [], Slate: [], Gallery: []}
            wants: ["activate the {v} theme", "dress the site in {v}"]
          - switch: Share buttons;Social links
            enable: [show share buttons, make it easy to pass articles on]
            disable: [hide share buttons, the social icons are clutter]
  - action: Purge cache;Clear cache
    icon: sweep
    at: bar
    wants: [purge the cache, visitors still see the old version]
