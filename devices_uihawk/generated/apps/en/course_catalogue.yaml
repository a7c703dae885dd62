app: Prospectus Office;Larkfield College Registry
screen: learning
has:
  - page: Courses;Modules
    screen: learning
    icon: school
    wants: [open the courses, what do we teach]
    has:
      - form: Add course;New module
        screen: form
        icon: add
        at: bar
        adds: course
        submit: Create course;Save
        says: Course created
        has:
          - field: Title
            values: [Marine Ecology, Game Theory]
          - field: Code
            values: [BIO240, ECO315]
          - field: Credits
            values: ["12", "24"]
        wants: ["add the course {Title} with code {Code}", "next term we also teach {Title}, worth {Credits} credits", "list {Title} as {Code} for {Credits} credits"]
      - list: course
        columns: [Title, Code, Credits, Term, Lecturer, Seats, Fee]
        rows: [[Linear Algebra, MAT120, "15", Autumn, Dr Weiss, "120", "450"], [Medieval Europe, HIS204, "10", Spring, Dr Nkemelu, "60", "380"], [Organic Chemistry, CHE210, "20", Autumn, Dr Arai, "48", "620"], [Life Drawing, ART105, "5", Summer, Ms Quill, "16", "210"], [Contract Law, LAW230, "30", Spring, Mr Devlin, "90", "700"]]
        wants: ["open the course {x}", "show the listing for {x}"]
        search: ["search courses for {v}", "do we offer anything matching {v}"]
        edit: {Title: ["rename the course {x} to {v}", "{x} appears as {v} in the new prospectus"], Credits: ["set the credits of {x} to {v}", "passing {x} earns {v} credits"], Term: ["move {x} to the {v} term", "{x} is taught in {v} now"], Lecturer: ["change the lecturer of {x} to {v}", "{v} will teach {x}"], Seats: ["give {x} {v} seats", "admit up to {v} students to {x}"], Fee: ["change the fee for {x} to {v}", "students pay {v} for {x}"]}
        screen: details
        has:
          - switch: Enrolment open;Open for registration
            enable: ["open enrolment for {x}", "students may sign up for {x}"]
            disable: ["close enrolment on {x}", "take no more students for {x}"]
          - switch: Online;Remote teaching
            enable: ["offer {x} online", "{x} can be attended from home"]
            disable: ["stop teaching {x} remotely", "{x} is in person only"]
          - action: Delete course;Delete
            wants: ["delete the course {x}", "{x} has been dropped from the curriculum"]
            asks: Delete this course from the catalogue?
            confirm: Delete;Yes
  - page: Departments;Faculties
    screen: records
    icon: building
    wants: [list the departments, see how the college is divided up]
    has:
      - form: New department;Add faculty
        adds: department
        submit: Save
        has:
          - field: Department;Name
            values: [Linguistics, Earth Sciences]
          - field: Head;Chair
            values: [Prof Ilves, Prof Mbeki-Rowe]
        wants: ["create the department {Department}", "{Head} will lead a new department, {Department}"]
      - list: department
        columns: [Department, Head, Extension]
        rows: [[Mathematics, Prof Hale, "2104"], [History, Prof Sousa, "2238"], [Chemistry, Prof Lindt, "2371"], [Fine Art, Prof Okon, "2415"], [Philosophy, Prof Varma, "2560"]]
        wants: ["view the {x} department", "bring up the faculty of {x}"]
        search: ["search departments for {v}", "is there a faculty matching {v}"]
        edit: {Department: ["rename the department {x} to {v}", "the {x} faculty becomes {v}"], Head: ["make {v} head of {x}", "{v} was elected to lead {x}"], Extension: ["set the extension of {x} to {v}", "dial {v} for the {x} office from now on"]}
        each:
          - action: Delete;Remove
            icon: delete
            wants: ["remove the department {x}", "the {x} faculty has been dissolved"]
            asks: Remove this department?
            confirm: Remove;OK
  - page: Rooms;Teaching spaces
    screen: records
    icon: location
    wants: [show rooms, where can lectures be held]
    has:
      - list: room
        columns: [Room, Building, Capacity, Equipment]
        rows: [[Great Theatre, Founders Hall, "240", Projector], [Seminar 3, West Wing, "22", Whiteboard], [Wet Lab, Science Block, "36", Fume hoods], [North Studio, Old Mill, "18", Easels], [Moot Court, West Wing, "70", Microphones]]
        wants: ["open the room {x}", "what is {x} like"]
        search: ["search rooms for {v}", "find a teaching space with {v}"]
        edit: {Room: ["rename the room {x} to {v}", "the sign on {x} now reads {v}"], Capacity: ["change the capacity of {x} to {v}", "{x} holds {v} people"], Equipment: ["set the equipment in {x} to {v}", "{x} is fitted with {v} instead"]}
        has:
          - switch: Wheelchair accessible;Step-free
            enable: ["mark {x} wheelchair accessible", "{x} can be reached without stairs"]
            disable: ["{x} is not step-free", "wheelchair users can't get into {x}"]
          - action: Delete room;Delete
            wants: ["delete {x}", "we've lost the use of {x}, remove it"]
            asks: Delete this room?
            confirm: Delete;Confirm
      - form: Add room;New room
        icon: add
        adds: room
        submit: Add
        has:
          - field: Room;Name
            values: [Language Lab, Seminar 9]
          - field: Building
            values: [Library Annexe, East Court]
          - field: Capacity
            values: ["28", "55"]
        wants: ["add the room {Room} in {Building}", "there is a new space, {Room}, for {Capacity} students"]
  - page: Catalogue settings;Options
    screen: settings
    icon: settings
    wants: [open the catalogue settings, configure the prospectus]
    has:
      - field: Credit limit;Max credits per term
        values: ["60", "75"]
        wants: ["set the credit limit to {v}", "no student may take more than {v} credits a term"]
      - choice: Grading scale;Grades
        options: {Letters: [mark from A to F], Percent: [mark out of a hundred], Pass or fail: []}
        wants: ["grade with {v}", "switch the grading scale to {v}"]
      - switch: Show fees;Public fees
        enable: [show the fees publicly, let applicants see what courses cost]
        disable: [hide fees, keep prices out of the prospectus]
