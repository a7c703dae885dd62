app: Tinker Talk;The Commons
screen: feed
has:
  - choice: Sort;View
    options: {Latest: [put fresh discussions first], Top: [show the most popular discussions], Unanswered: [who still needs help]}
    wants: ["sort topics by {v}", "give me the {v} ones"]
  - form: New topic;Start thread
    screen: compose
    icon: add
    at: floating
    adds: topic
    submit: Post;Create
    has:
      - field: Title;Subject
        values: [Squeaky stairs, Which sander to buy]
      - field: Body;Message
        values: ["I have tried everything, and it still creaks.", My budget is about 80 dollars.]
      - choice: Board;Category
        options: {Help: [], Tools: [], Off topic: []}
    wants: ["start a topic {Title} in {Board}", "ask everyone about {Title}, saying {Body}"]
  - list: topic
    columns: [Title, Author, Replies]
    rows: [[Best glue for oak, sawdust_sue, "23"], [Leaking tap, pipedream, "8"], [Show your workshop, old_tom, "141"], [Rewiring a lamp, voltvera, "12"], [Paint over tiles, minty, "5"]]
    wants: ["open {x}", "what are people saying in {x}"]
    search: ["search the forum for {v}", "has {v} come up before"]
    each:
      - action: Upvote;Like
        icon: thumb_up
        wants: ["upvote {x}", "{x} deserves more attention"]
    screen: reviews
    has:
      - form: Reply;Answer
        screen: compose
        submit: Post;Send
        has:
          - field: Text
            values: [Let it dry overnight first., "Same here, did you ever solve it?"]
        wants: ["reply {Text} to {x}", "chip in on {x} with {Text}"]
      - switch: Subscribe;Watch
        enable: ["subscribe to {x}", "tell me when {x} gets answers"]
        disable: ["unsubscribe from {x}", "I've heard enough of {x}"]
      - menu: overflow
        has:
          - action: Copy link;Permalink
            wants: ["copy the link to {x}", "I need the address of {x}"]
          - form: Report;Flag
            submit: Send
            has:
              - choice: Reason
                options: {Spam: [], Abuse: [], Duplicate: []}
            wants: ["report {x} as {Reason}", "moderators should know {x} is {Reason}"]
  - menu: drawer
    has:
      - page: Messages;Inbox
        screen: inbox
        icon: mail
        wants: [open my messages, has anyone written to me privately]
        has:
          - form: Compose;New message
            screen: compose
            at: bar
            icon: edit
            submit: Send
            has:
              - field: To
                values: [old_tom, voltvera]
              - field: Text
                values: [Thanks for the tip!, I could collect the lathe on Friday.]
            wants: ["message {To} {Text}", "privately tell {To} {Text}"]
          - list: message
            columns: [From, Subject]
            rows: [[minty, Tile primer], [mod_anna, Welcome], [pipedream, Spare washers], [chiselchap, Meetup], [rusty9, Your bench plans]]
            wants: ["open the message from {x}", "what does {x} want"]
            each:
              - action: Delete;Remove
                icon: delete
                wants: ["delete the message from {x}", "I'm done with what {x} sent"]
      - form: Switch account;Log in
        screen: sign_in
        submit: Sign in;Continue
        has:
          - field: Username
            values: [benchdog, tilly_turns]
          - field: Password
            values: [Dovetail-58, rasp3Walnut]
        wants: ["log in as {Username} with {Password}", "use my other identity {Username}, password {Password}"]
      - fact: Reputation;Points
        values: ["1,204", "87"]
        wants: [check my reputation, see my standing here]
        questions: ["How much reputation do I have?"]
      - page: Preferences;Settings
        screen: settings
        icon: settings
        wants: [open preferences, adjust the forum to my taste]
        has:
          - field: Signature
            values: ["Measure twice, cut once.", Still have all ten fingers.]
            wants: ["set my signature to {v}", "end my posts with {v}"]
          - page: Emails;Notifications
            screen: notifications
            wants: [open email options, control what the forum sends me]
            has:
              - choice: Digest;Summary
                options: {Daily: [], Weekly: [], Never: [stop mailing me round-ups]}
                wants: ["set the digest to {v}", "round-ups should come {v}"]
              - switch: Quotes;When quoted
                enable: [notify me of quotes, tell me when someone cites my words]
                disable: [mute quote alerts, I don't care who cites me]
          - page: Reading;Display
            screen: display
            wants: [open reading options, change how threads look]
            has:
              - switch: Avatars;Show avatars
                enable: [show avatars, I like seeing people's pictures]
                disable: [hide avatars, member pictures slow the page down]
              - choice: Reply order;Post order
                options: {Oldest first: [read threads from the beginning], Newest first: [put recent answers on top]}
                wants: ["set reply order to {v}", "show answers {v}"]
          - page: Privacy
            screen: privacy
            wants: [open privacy options, control who can reach me]
            has:
              - switch: Allow messages;Private messages
                enable: [allow private messages, members may write to me directly]
                disable: [turn off private messages, nobody may write to me directly]
              - switch: Show online;Online status
                enable: [show me as online, others may see I'm here]
                disable: [hide my online status, I want to lurk unseen]
              - field: Ignore user;Ignored
                values: [rusty9, flamebait]
                wants: ["ignore {v}", "I never want to read {v} again"]
      - action: Mark all read;Catch up
        wants: [mark all topics read, clear those new-post dots]
