app: Swimlane;Cardwall
screen: tasks
has:
  - page: Cards;Work items
    screen: tasks
    icon: checklist
    wants: [show all the cards, what is the team working on]
    has:
      - form: Add card;New card
        screen: form
        icon: add
        at: floating
        adds: card
        submit: Add card;Create
        has:
          - field: Title
            values: [Order business cards, Translate the FAQ, Renew the domain]
          - choice: Column;Stage
            options: {Backlog: [], Ready: [], Doing: [], Review: []}
          - field: Assignee;Owner
            values: [Lior, Maeve]
        wants: ["add a card titled {Title}", "put a new card {Title} in {Column}", "{Assignee} has a new job: {Title}"]
      - list: card
        columns: [Title, Column, Assignee, Points, Due]
        rows: [[Redo the pricing page, Doing, Asha, "5", 12 May], [Film the demo, Ready, Bruno, "8", 20 May], [Interview five users, Backlog, Cleo, "3", 3 June], [Tidy the icon set, Review, Dmitri, "2", 9 May], [Write release notes, Done, Asha, "1", 30 April], [Plan the offsite, Backlog, Bruno, "13", 1 July]]
        wants: ["open the card {x}", "show me what {x} involves"]
        search: ["search cards for {v}", "is there work on the board about {v}"]
        edit: {Title: ["rename the card {x} to {v}", "reword {x} as {v}"], Column: ["move {x} to {v}", "{x} has reached the {v} stage"], Assignee: ["assign {x} to {v}", "{v} is picking up {x}"], Points: ["set the points of {x} to {v}", "we estimate {x} at {v}"], Due: ["make {x} due on {v}", "the deadline for {x} is {v}"]}
        screen: details
        has:
          - switch: Blocked
            enable: ["flag {x} as blocked", "{x} is stuck waiting on someone"]
            disable: ["unblock {x}", "nothing holds up {x} any more"]
          - form: Comment;Add comment
            icon: chat
            submit: Post
            has:
              - field: Text;Comment
                values: [Waiting for legal., "Looks good, ship it."]
            wants: ["comment {Text} on {x}", "leave a remark on {x} saying {Text}"]
          - menu: overflow
            has:
              - action: Duplicate;Copy card
                wants: ["duplicate the card {x}", "make a second card like {x}"]
              - action: Delete card;Delete
                wants: ["delete the card {x}", "we won't do {x}, get rid of it"]
                asks: There is no undo.
                confirm: Delete;OK
  - page: Columns;Workflow;Stages
    screen: records
    icon: table
    wants: [open the columns, see the steps work goes through]
    has:
      - form: Add column;New stage
        adds: column
        submit: Add;Save
        has:
          - field: Name
            values: [Testing, Icebox]
          - field: WIP limit;Card limit
            values: ["6", "15"]
        wants: ["add a column named {Name}", "we need a {Name} stage holding at most {WIP limit} cards"]
      - list: column
        columns: [Name, WIP limit, Position]
        rows: [[Backlog, "50", "1"], [Ready, "10", "2"], [Doing, "4", "3"], [Review, "3", "4"], [Done, "99", "5"]]
        wants: ["open the column {x}", "show the rules of the {x} stage"]
        search: ["search columns for {v}", "is there a stage called {v}"]
        edit: {Name: ["rename the column {x} to {v}", "the {x} stage should be headed {v}"], WIP limit: ["set the WIP limit of {x} to {v}", "allow only {v} cards in {x} at a time"], Position: ["move the column {x} to position {v}", "{x} should be number {v} from the left"]}
        has:
          - switch: Collapsed;Folded
            enable: ["collapse the {x} column", "fold {x} away to save room"]
            disable: ["expand the {x} column", "unfold {x} again"]
          - action: Delete column;Remove
            wants: ["delete the column {x}", "our process has no {x} step any more"]
            asks: Its cards will be archived.
            confirm: Delete;Continue
  - page: Labels;Tags
    screen: records
    icon: tag
    wants: [manage labels, what can cards be tagged with]
    has:
      - form: Create label;New tag
        icon: add
        adds: label
        submit: Create
        has:
          - field: Label;Name
            values: [quick win, legal]
          - choice: Colour
            options: {Red: [], Blue: [], Green: [], Orange: [], Grey: []}
        wants: ["create the label {Label}", "I want a {Colour} tag that says {Label}"]
      - list: label
        columns: [Label, Colour, Description]
        rows: [[urgent, Red, Drop everything], [design, Blue, Needs a mockup], [research, Green, Open question], [marketing, Orange, Customer facing], [chore, Grey, Routine upkeep]]
        wants: ["open the label {x}", "what does the {x} tag mean"]
        search: ["search labels for {v}", "do we have a tag like {v}"]
        edit: {Label: ["rename the label {x} to {v}", "the {x} tag should read {v}"], Colour: ["make the {x} label {v}", "recolour {x} to {v}"], Description: ["set the description of {x} to {v}", "explain the {x} tag as {v}"]}
        each:
          - action: Delete
            icon: delete
            wants: ["delete the label {x}", "nobody uses the {x} tag, drop it"]
            asks: Remove it from all cards?
            confirm: Yes;Remove
  - page: Board settings;Settings
    screen: settings
    icon: settings
    wants: [open the board settings, configure this board]
    has:
      - field: Board name;Board title
        values: [Autumn roadmap, Studio jobs]
        wants: ["rename the board to {v}", "this board should be called {v}"]
      - choice: Visibility;Who can view
        options: {Private: [only I should see this board], Team: [let my colleagues see the board], Public: [open the board to anyone]}
        wants: ["set the visibility to {v}", "make this a {v} board"]
      - switch: Card covers;Cover images
        enable: [show card covers, put pictures on the front of cards]
        disable: [hide the cover images, no pictures on the cards]
