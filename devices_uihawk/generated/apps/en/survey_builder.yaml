app: Askwell;Tickbox Studio
screen: menu
has:
  - menu: drawer
    has:
      - page: Surveys;My forms;Questionnaires
        screen: records
        icon: checklist
        wants: [open my surveys, which questionnaires have we made]
        has:
          - form: Create survey;New survey
            screen: form
            icon: add
            at: bar
            adds: survey
            submit: Create;Continue
            has:
              - field: Title
                values: [Parking needs, Webinar follow-up]
              - field: Closes;Closing date
                values: [18 August, 2 November]
              - field: Quota;Response limit
                values: ["75", "1200"]
            wants: ["create a survey titled {Title}", "run a new poll, {Title}, until {Closes}", "set up {Title} to collect {Quota} responses"]
          - list: survey
            columns: [Title, Closes, Quota, Language]
            rows: [[Staff pulse, 31 March, "200", English], [Canteen feedback, 14 April, "150", Spanish], [Exit interview, 31 December, "40", English], [Brand awareness, 9 June, "1000", German], [Conference rating, 27 September, "450", French]]
            wants: ["open the survey {x}", "let me work on {x}"]
            search: ["search surveys for {v}", "have we run a poll about {v}"]
            edit: {Title: ["rename the survey {x} to {v}", "people should see {x} as {v}"], Closes: ["close {x} on {v}", "people have until {v} to answer {x}"], Quota: ["set the quota of {x} to {v}", "stop {x} after {v} responses"], Language: ["change the language of {x} to {v}", "{x} will be asked in {v}"]}
            screen: details
            has:
              - switch: Anonymous;Anonymous responses
                enable: ["make {x} anonymous", "we mustn't know who answered {x}"]
                disable: ["turn off anonymity for {x}", "record who answers {x}"]
              - action: Export results;Download responses
                icon: download
                wants: ["export the results of {x}", "I need the answers to {x} in a spreadsheet"]
              - action: Delete survey;Delete
                wants: ["delete the survey {x}", "scrap {x} along with its answers"]
                asks: All responses will be lost.
                confirm: Delete;I understand
      - page: Question bank;Questions
        screen: records
        icon: help
        wants: [go to the question bank, see the things we ask]
        has:
          - form: Add question;New question
            adds: question
            submit: Add;Save
            has:
              - field: Question;Prompt
                values: [Preferred contact time, Ease of booking]
              - choice: Type;Answer type
                options: {Star rating: [], Free text: [], Multiple choice: [], Number: []}
            wants: ["add the question {Question}", "also ask about {Question}, answered as {Type}"]
          - list: question
            columns: [Question, Type, Section, Hint]
            rows: [[Overall satisfaction, Star rating, Opinion, Five is best], [Your age, Number, About you, In whole years], [How you found us, Multiple choice, Background, Pick one], [Ideas for improvement, Free text, Closing, Be specific], [Value for money, Star rating, Opinion, First impression]]
            wants: ["open the question {x}", "show how {x} is asked"]
            search: ["search questions for {v}", "do we ask anything about {v}"]
            edit: {Question: ["reword the question {x} to {v}", "ask {v} in place of {x}"], Type: ["change the type of {x} to {v}", "{x} should be answered as {v}"], Section: ["move {x} to the {v} section", "{x} belongs under {v}"], Hint: ["set the hint of {x} to {v}", "the help text under {x} should say {v}"]}
            has:
              - switch: Required;Mandatory
                enable: ["make {x} required", "nobody may skip {x}"]
                disable: ["make {x} optional", "people can leave {x} blank"]
              - action: Delete question;Remove
                wants: ["remove the question {x}", "we've stopped asking {x}"]
                asks: Delete this question?
                confirm: Delete;Yes
      - page: Participants;Panel;Respondents
        screen: people
        icon: people
        wants: [list the participants, who gets our surveys]
        has:
          - form: Invite participant;Add respondent
            icon: add_person
            adds: participant
            submit: Invite
            has:
              - field: Name
                values: [Cora Whitby, Anselm Diaz]
              - field: Email
                values: [cora@example.org, anselm@example.com]
            wants: ["invite {Name} at {Email}", "{Email} should get our surveys too"]
          - list: participant
            columns: [Name, Email, Segment]
            rows: [[Hollis Grant, hollis@example.com, Customers], [Mirela Pop, mirela@example.net, Employees], [Jun Takeda, jun@example.org, Partners], [Efua Lyons, efua@example.com, Students], [Stig Aaker, stig@example.net, Customers]]
            wants: ["view the participant {x}", "look at {x}'s entry"]
            search: ["search participants for {v}", "is {v} on our panel"]
            edit: {Name: ["rename {x} to {v}", "address {x} as {v}"], Email: ["change the email of {x} to {v}", "invitations for {x} go to {v}"], Segment: ["put {x} in the {v} segment", "count {x} among the {v}"]}
            each:
              - action: Remind;Send reminder
                wants: ["remind {x}", "chase {x} for an answer"]
                says: Reminder sent
              - action: Remove;Delete
                icon: delete
                wants: ["remove the participant {x}", "{x} has opted out of the panel"]
                asks: Remove this participant?
                confirm: Remove;OK
  - page: Survey defaults;Settings
    screen: settings
    icon: settings
    wants: [open the survey defaults, change what applies to every survey]
    has:
      - field: Thank-you message;End message
        values: [Thanks for your time!, Your answers have been recorded.]
        wants: ["set the thank-you message to {v}", "when people finish, show {v}"]
      - switch: Progress bar
        enable: [show a progress bar, let people see how far along they are]
        disable: [hide the progress bar, don't reveal how much is left]
      - switch: Shuffle questions;Random order
        enable: [shuffle the questions, everyone gets a different order]
        disable: [stop shuffling, ask everyone in the same order]
