app: Haulr;Fetchdock
screen: files
has:
  - form: New download;Add link
    icon: add
    at: floating
    adds: download
    submit: Start;Download
    says: Added to the queue
    has:
      - field: Link;URL
        values: [example.org/atlas.pdf, files.example.com/set2.zip]
      - field: Name;Save as
        values: [atlas.pdf, samples.zip]
      - choice: Priority
        options: {Low: [], Normal: [], High: []}
    wants: ["download {Link}", "fetch {Link} and save it as {Name}", "get {Link} with {Priority} priority"]
  - menu: overflow
    has:
      - action: Pause all
        wants: [pause all downloads, put every transfer on hold]
      - action: Clear finished;Remove completed
        wants: [clear the finished downloads, tidy away whatever is done]
      - choice: Status filter;Show
        options: {All: [], Running: [show what is downloading right now], Failed: [list the ones that went wrong], Completed: []}
        wants: ["show {v} downloads", "filter by status {v}"]
      - choice: Sort by
        options: {Date added: [], Size: [rank downloads by how big they are], Time left: [order by how soon they will finish]}
        wants: ["sort by {v}", "order the queue by {v}"]
      - form: Import link list;Batch import
        submit: Import
        has:
          - field: File name;Text file
            values: [links.txt, lectures_urls.txt]
        wants: ["import links from {File name}", "queue every address in {File name}"]
      - form: Export queue
        submit: Export
        has:
          - field: File name
            values: [pending.txt, queue-tuesday]
        wants: ["export the queue as {File name}", "write my waiting links to {File name}"]
      - page: Settings;Options
        screen: settings
        wants: [open the settings, configure downloading]
        has:
          - section: Speed;Transfers
            has:
              - choice: Simultaneous downloads;Parallel downloads
                options: {"1": [download one file at a time], "2": [], "4": [], "6": []}
                wants: ["allow {v} simultaneous downloads", "fetch {v} files at once"]
              - field: Speed limit (KB/s);Bandwidth cap
                values: [256, 900, 4000]
                wants: ["limit the speed to {v}", "never go faster than {v} KB/s"]
              - field: Retry attempts;Retries
                values: [3, 8, 20]
                wants: ["set retries to {v}", "try a broken download {v} more times"]
          - section: Conditions;When to download
            has:
              - switch: Use mobile data;Download over cellular
                enable: [allow mobile data, keep downloading away from Wi-Fi]
                disable: [don't use mobile data, downloads should wait for Wi-Fi]
              - switch: Allow roaming
                enable: [allow downloads while roaming, download on foreign networks too]
                disable: [disallow roaming, no downloads on networks abroad]
              - switch: Only while charging
                enable: [download only while charging, wait until the phone is plugged in]
                disable: [turn off charging only, download on battery as well]
              - field: Scheduled start;Start queue at
                values: ["01:00", "23:30"]
                wants: ["schedule the start for {v}", "the queue should begin at {v}"]
          - section: Files;Storage
            has:
              - field: Default folder;Download location
                values: [Incoming, SD/Downloads]
                wants: ["set the default folder to {v}", "new files should land in {v}"]
              - choice: If the file exists;Name conflicts
                options: {Rename: [keep both files when names clash], Overwrite: [replace the old file when names clash], Skip: []}
                wants: ["{v} when a file already exists", "handle name conflicts with {v}"]
              - switch: Extract archives;Auto-unzip
                enable: [extract archives automatically, unpack zips when they arrive]
                disable: [stop extracting archives, leave zips packed]
              - switch: Verify checksums
                enable: [verify checksums, check finished files for corruption]
                disable: [skip checksum verification, don't bother with integrity checks]
              - switch: Watch clipboard;Catch copied links
                enable: [watch the clipboard, offer to fetch any link I copy]
                disable: [stop watching the clipboard, ignore links that I copy]
      - page: About
        screen: about
        wants: [view the about page, show app info]
        has:
          - page: Translators;Translations
            screen: people
            wants: [see the translators, who localised the app]
            has:
              - fact: Languages
                values: [14, 27]
                wants: [check the number of languages, how widely is the app translated]
                questions: ["How many languages is the app translated into?"]
  - list: download
    columns: [Name, Folder, Size]
    rows: [[lecture_07.mp4, Videos, 412 MB], [trail-maps.zip, Maps, 1.3 GB], [annual_report.pdf, Documents, 8 MB], [rain_loop.flac, Audio, 96 MB], [installer.iso, Software, 2.8 GB], [fonts.tar.gz, Software, 54 MB]]
    wants: ["open the download {x}", "how far along is {x}"]
    search: ["search downloads for {v}", "did I already fetch {v}"]
    edit: {Name: ["rename {x} to {v}", "{x} should be saved as {v}"], Folder: ["move the download {x} to {v}", "{x} should end up in {v}"]}
    screen: details
    has:
      - switch: Notify when done;Completion alert
        enable: ["notify me when {x} is done", "tell me once {x} has arrived"]
        disable: ["no notification for {x}", "let {x} finish quietly"]
      - action: Restart;Download again
        wants: ["restart {x}", "fetch {x} again from the beginning"]
      - action: Delete;Remove
        icon: delete
        at: bar
        wants: ["delete the download {x}", "I don't want {x} after all"]
        asks: Remove the download and its file?
        confirm: Remove;Delete
