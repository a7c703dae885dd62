app: Sparecopy;Twinshelf Backup
screen: storage
has:
  - fact: Last backup;Last run
    values: [Today 02:10, Sunday 23:40]
    wants: [check the last backup, when was my data last copied]
    questions: ["When did the last backup run?"]
  - form: New backup job;Add job
    icon: add
    at: floating
    adds: job
    submit: Create;Save
    has:
      - field: Name;Job name
        values: [Voice memos, Scans, Sheet music]
      - field: Source;Source folder
        values: [Recordings, Documents/Scans]
      - choice: Destination;Back up to
        options: {SD card: [], USB drive: [], Home server: []}
    wants: ["create a job {Name} for the folder {Source}", "copy {Source} to the {Destination} as a job named {Name}"]
  - list: job
    columns: [Name, Source, Start time]
    rows: [[Camera roll, DCIM, "02:00"], [Tax papers, Documents/Tax, "03:30"], [Chat media, Media/Chats, "01:15"], [Game saves, Games, "22:00"], [Field notes, Notes, "12:30"]]
    wants: ["open the job {x}", "see how {x} is backed up"]
    search: ["search jobs for {v}", "is there a backup of {v}"]
    edit: {Name: ["rename the job {x} to {v}", "{x} should be known as {v}"], Source: ["set the source of {x} to {v}", "{x} should copy from {v}"], Start time: ["change the start time of {x} to {v}", "{x} should kick off at {v}"]}
    screen: details
    has:
      - switch: Scheduled;Run on schedule
        enable: ["put {x} on schedule", "{x} should run by itself"]
        disable: ["unschedule {x}", "run {x} only when I ask"]
      - action: Back up now;Run now
        wants: ["run {x} now", "make a fresh copy of {x} right away"]
      - action: Restore
        wants: ["restore {x}", "I lost the files from {x}, get them back"]
        asks: Files on the phone will be replaced.
        confirm: Restore;Continue
      - action: Delete job;Delete
        icon: delete
        at: bar
        wants: ["delete the job {x}", "get rid of {x} for good"]
        asks: Delete this job? Existing copies are kept.
        confirm: Delete;Yes
  - menu: overflow
    has:
      - action: Run all jobs;Back up everything
        wants: [run all the jobs, back up the lot before I travel]
      - choice: Sort jobs;Sort
        options: {Name: [alphabetise the jobs], Next run: [whatever runs soonest goes first], Size: []}
        wants: ["sort jobs by {v}", "list the backups by {v}"]
      - form: Export job list;Export configuration
        submit: Export
        has:
          - field: File name
            values: [jobs_tablet, backup-plan.json]
        wants: ["export the job list to {File name}", "save my backup setup as {File name}"]
      - form: Import job list;Import configuration
        submit: Import
        has:
          - field: File name
            values: [old_jobs.json, family_plan.cfg]
        wants: ["import jobs from {File name}", "set things up the way {File name} describes"]
      - page: Settings;Preferences
        screen: settings
        wants: [open preferences, configure the backup tool]
        has:
          - section: Archives;Backup files
            has:
              - choice: Compression
                options: {None: [store files uncompressed], Fast: [], Maximum: [make archives as small as possible]}
                wants: ["set compression to {v}", "pack archives with the {v} level"]
              - switch: Encrypt backups;Encryption
                enable: [encrypt my backups, a thief shouldn't be able to read the copies]
                disable: [turn encryption off, store the copies unencrypted]
              - switch: Incremental;Only changed files
                enable: [make backups incremental, copy just what has changed]
                disable: [disable incremental backups, copy everything each time]
              - switch: Verify after backup
                enable: [verify after backing up, check that each copy is intact]
                disable: [skip verification, don't check the copies afterwards]
              - field: Copies to keep;Retention count
                values: [4, 12, 30]
                wants: ["keep {v} copies", "discard all but the newest {v} backups"]
          - section: Exclusions;What to skip
            has:
              - field: Skip files over (MB);Size limit
                values: [100, 500, 2000]
                wants: ["skip files over {v} MB", "nothing bigger than {v} MB should be copied"]
              - field: Ignore pattern;Exclude names
                values: ["*.tmp", "*.log", "cache*"]
                wants: ["set the ignore pattern to {v}", "leave out files matching {v}"]
              - switch: Skip hidden folders
                enable: [skip hidden folders, leave dot folders out]
                disable: [stop skipping hidden folders, copy dot folders too]
          - section: Running;Conditions
            has:
              - switch: Require charger;Only when charging
                enable: [require the charger, wait until I plug in]
                disable: [don't require charging, back up on battery too]
              - switch: Catch up missed runs;Run missed jobs
                enable: [catch up on missed runs, if the phone was off do the job later]
                disable: [don't run missed jobs, a skipped run can wait for the next one]
              - choice: Notify me;Notifications
                options: {Always: [tell me after every run], On failure: [tell me only when something goes wrong], Never: []}
                wants: ["notify me {v}", "set notifications to {v}"]
              - field: Device name
                values: [Kitchen tablet, Ada-phone]
                wants: ["change the device name to {v}", "copies should be labelled as coming from {v}"]
      - page: About
        screen: about
        wants: [open About, who maintains this tool]
        has:
          - page: Licence;Licence terms
            screen: terms
            wants: [read the licence, on what terms may I use this]
            has:
              - fact: Edition
                values: [Community, Family]
                wants: [check the edition, which tier am I licensed for]
                questions: ["Which edition is licensed?"]
