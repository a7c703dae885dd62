app: Satchel Gate;Fernhill Families
screen: learning
has:
  - choice: Child;Pupil
    options: {Ada: [], Felix: [], Rumi: []}
    wants: ["switch to my child {v}", "show the school information for {v}"]
  - page: Attendance;Absences
    screen: reports
    icon: calendar
    wants: [open attendance, see how much school was missed]
    has:
      - fact: Attendance rate;Present this term
        values: [96.4%, 89%]
        wants: [check the attendance rate, see what share of days my child was in]
        questions: ["What is this term's attendance?"]
      - form: Report absence;Notify absence
        screen: form
        submit: Send;Submit
        says: The office has been told
        has:
          - field: Date
            values: [9 February, 21 May]
          - choice: Reason
            options: {Illness: [], Medical appointment: [], Family event: []}
        wants: ["report an absence on {Date} for {Reason}", "my son won't be in on {Date} because of {Reason}"]
  - page: Teachers;Staff
    screen: people
    icon: school
    wants: [open teachers, who teaches my child]
    has:
      - list: teacher
        columns: [Name, Subject, Room]
        rows: [[Ms Okonjo, Maths, B12], [Mr Halloran, History, A4], [Mrs Deng, Science, Lab 2], [Mr Vasquez, Music, Studio], [Dr Ellwood, English, C7]]
        wants: ["open the teacher {x}", "show the page of {x}"]
        search: ["search teachers for {v}", "look up {v} among the staff"]
        screen: profile
        has:
          - form: Send message;Write
            screen: compose
            icon: mail
            submit: Send
            has:
              - field: Subject
                values: [Missing homework, Reading level]
              - field: Message
                values: ["Could we have until Friday, please?", Thank you for the extra help.]
            wants: ["message {x} about {Subject}, saying {Message}", "tell {x}: {Message}"]
          - form: Book a conference;Parents' evening slot
            screen: booking
            submit: Book;Confirm
            has:
              - choice: Time;Slot
                options: {"16:10": [], "17:20": [], "18:40": []}
              - choice: Format
                options: {In person: [], Video call: []}
            wants: ["book a conference with {x} at {Time}", "I'd like to meet {x} at {Time}, {Format}"]
  - page: Meals;School lunches
    screen: food
    icon: food
    wants: [open meals, sort out school lunches]
    has:
      - form: Add funds;Top up lunch account
        screen: transfer
        submit: Pay
        has:
          - field: Amount
            values: ["12.50", "30"]
        wants: ["add {Amount} to the lunch account", "send {Amount} of dinner money"]
      - choice: Diet;Meal type
        options: {Standard: [], Vegetarian: [no meat in my child's lunches], Halal: [], Gluten free: [my child can't eat wheat]}
        wants: ["set the diet to {v}", "lunches should be {v}"]
  - page: Authorised pickups;Who can collect
    screen: contacts
    icon: people
    wants: [open authorised pickups, see who may fetch my child]
    has:
      - form: Add person;New collector
        screen: form
        icon: add_person
        at: bar
        adds: person
        submit: Save;Add
        has:
          - field: Name;Full name
            values: [Greta Solano, Imran Baig]
          - field: Phone
            values: [555-0148, 555-0172]
          - field: Relationship
            values: [Godparent, Au pair]
        wants: ["authorise {Name} for pickups, phone {Phone}", "our {Relationship} {Name} may collect the kids"]
      - list: person
        columns: [Name, Relationship, Phone]
        rows: [[Joan Tierney, Grandmother, 555-0103], [Luc Moreau, Uncle, 555-0119], [Sana Qureshi, Childminder, 555-0126], [Pete Dunmore, Neighbour, 555-0184], [Ines Carvalho, Aunt, 555-0191]]
        wants: ["open the pickup contact {x}", "show what the school has on {x}"]
        search: ["search authorised pickups for {v}", "is {v} allowed to collect"]
        edit: {Name: ["rename {x} to {v}", "{x} now goes by {v}"], Phone: ["change the phone of {x} to {v}", "the school can reach {x} on {v}"]}
        screen: details
        has:
          - switch: Emergency contact
            enable: ["make {x} an emergency contact", "ring {x} if there's an accident"]
            disable: ["{x} is no longer an emergency contact", "don't call {x} in a crisis"]
          - action: Remove;Revoke
            wants: ["remove {x} from pickups", "{x} must not collect the children any more"]
            asks: Remove this person?
            confirm: Remove;Yes
  - menu: overflow
    has:
      - action: Download report card;Term report
        wants: [download the report card, get me a copy of this term's grades]
      - page: Settings;Account
        screen: settings
        wants: [open settings, manage my parent account]
        has:
          - switch: New grade alerts;Grade notifications
            enable: [turn on grade alerts, tell me when work is marked]
            disable: [turn off grade alerts, stop pinging me about marks]
          - page: Consents;Permissions
            screen: privacy
            wants: [open consents, review what I've agreed to]
            has:
              - switch: Photos;Photo consent
                enable: [give photo consent, the school may publish pictures of my child]
                disable: [withdraw photo consent, keep my child out of school pictures]
              - switch: Walk home alone;Leave unaccompanied
                enable: [allow walking home alone, my child can leave without an adult]
                disable: [disallow walking home alone, my child must wait to be collected]
