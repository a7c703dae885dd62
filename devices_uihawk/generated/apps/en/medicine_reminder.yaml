app: Dosely;Pillbell
screen: health
has:
  - list: medicine
    columns: [Name, Dose, Time, Left]
    rows: [[Metformin, 500 mg, "08:00", "42"], [Ramipril, 2.5 mg, "08:30", "19"], [Vitamin D, 1000 IU, "12:00", "77"], [Cetirizine, 10 mg, "19:00", "6"], [Atorvastatin, 20 mg, "21:30", "28"]]
    wants: ["open {x}", "how am I meant to take {x}"]
    edit: {Dose: ["change the dose of {x} to {v}", "my doctor put me on {v} of {x}"], Time: ["move the {x} reminder to {v}", "I now have {x} at {v}"]}
    each:
      - action: Take;Mark taken
        icon: check
        wants: ["mark {x} as taken", "I just swallowed my {x}"]
    screen: health
    has:
      - action: Skip dose;Skip
        wants: ["skip this dose of {x}", "I'm leaving out {x} today"]
      - switch: With food;Take with meal
        enable: ["mark {x} as with food", "{x} must not go on an empty stomach"]
        disable: ["unmark with food for {x}", "{x} is fine on an empty stomach"]
      - form: Refill;Add stock
        submit: Save;Add
        has:
          - field: Quantity;Pills
            values: ["28", "90"]
        wants: ["refill {x} with {Quantity}", "I picked up {Quantity} more {x}"]
      - menu: overflow
        has:
          - action: Suspend;Pause
            wants: ["suspend {x}", "I'm off {x} for a while"]
          - action: Delete;Remove
            wants: ["delete {x}", "I'm finished with {x} for good"]
            asks: Its history will be removed too.
            confirm: Yes;OK
  - form: Add medicine;New medication
    icon: add
    at: floating
    adds: medicine
    submit: Save;Done
    has:
      - field: Name
        values: [Amoxicillin, Folic acid]
      - field: Dose;Strength
        values: [250 mg, 0.4 mg]
      - field: Time;Remind at
        values: ["07:15", "22:00"]
      - choice: Frequency;Repeat
        options: {Daily: [], Weekly: [], As needed: []}
    wants: ["add {Name} {Dose} at {Time}", "I was prescribed {Name}, to be taken {Frequency}"]
  - menu: overflow
    has:
      - page: Appointments;Visits
        screen: calendar
        wants: [show my appointments, when do I next see a doctor]
        has:
          - list: appointment
            columns: [With, Date]
            rows: [[Dr Amin, 12 March], [Dr Foley, 2 April], [Nurse Ito, 18 April], [Eye clinic, 7 May], [Blood lab, 23 May]]
            wants: ["open the {x} appointment", "when am I seeing {x}"]
            edit: {Date: ["move {x} to {v}", "{x} can now see me on {v}"]}
            each:
              - action: Remove;Delete
                wants: ["remove the {x} appointment", "the visit to {x} is off"]
      - form: Log symptom;Diary entry
        screen: health
        submit: Save
        has:
          - field: Note
            values: [Dizzy for an hour after breakfast., "Mild headache, gone by noon."]
          - choice: Severity
            options: {Mild: [], Moderate: [], Severe: []}
        wants: ["log a {Severity} symptom: {Note}", "write down for my doctor {Note}"]
      - page: Report;Progress
        screen: reports
        wants: [open my report, how well am I keeping up]
        has:
          - fact: Adherence;Taken on time
            values: [94%, 81%]
            wants: [check my adherence, see how reliable I have been]
            questions: ["What share of doses did I take on time?"]
          - form: Send report;Email PDF
            screen: share
            submit: Send
            has:
              - field: To;Email
                values: [surgery@example.org, dr.amin@example.com]
              - choice: Period
                options: {Week: [], Month: [], Year: []}
            wants: ["send the {Period} report to {To}", "{To} needs my records"]
      - page: Settings;Options
        screen: settings
        wants: [open settings, adjust the app]
        has:
          - page: Reminders;Alarms
            screen: notifications
            wants: [open reminder options, change how I am alerted]
            has:
              - choice: Snooze;Snooze length
                options: {5 min: [], 15 min: [], 30 min: [put off alarms for half an hour at a time]}
                wants: ["set snooze to {v}", "when I postpone, wait {v}"]
              - choice: Sound;Tone
                options: {Chime: [], Bell: [], Rattle: []}
                wants: ["use the {v} sound", "alarms should play {v}"]
              - switch: Override silent;Critical alerts
                enable: [override silent mode, ring even if my phone is muted]
                disable: [don't override silent mode, stay quiet when my phone is muted]
              - switch: Vibrate
                enable: [turn vibration on, I need to feel the alarm]
                disable: [turn vibration off, stop the buzzing]
              - field: Refill threshold;Low stock at
                values: ["5", "10"]
                wants: ["set the refill threshold to {v}", "warn me when {v} pills remain"]
          - page: Caregiver;Helper
            screen: people
            wants: [open caregiver options, set up who looks after me]
            has:
              - field: Phone;Mobile
                values: [555-0119, 555-0163]
                wants: ["set the caregiver phone to {v}", "my carer is reachable on {v}"]
              - switch: Missed dose alerts;Notify if missed
                enable: [send missed dose alerts, tell my carer when I forget]
                disable: [stop missed dose alerts, my carer needn't know when I forget]
          - section: Privacy;Security
            has:
              - switch: Hide names;Discreet mode
                enable: [hide medicine names, onlookers shouldn't learn what I take]
                disable: [show medicine names, alerts should say which pill is due]
              - switch: App lock;Passcode
                enable: [turn on the app lock, keep snoopers out]
                disable: [turn off the app lock, let me in without a code]
          - action: Back up now;Backup
            wants: [back up my data, keep a safe copy in case I lose the phone]
