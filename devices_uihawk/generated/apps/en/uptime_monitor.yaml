app: Stillup;Heartline Status
screen: reports
has:
  - tab: Monitors;Checks
    screen: devices
    icon: waveform
    wants: [show the monitors, which services are we watching]
    has:
      - fact: Uptime (30 days);Availability
        values: [99.94%, 98.71%]
        wants: [check the uptime, see how reliable we were this month]
        questions: ["What is the uptime over 30 days?"]
      - form: Add monitor;New check
        screen: form
        icon: add
        adds: monitor
        submit: Start monitoring;Save
        has:
          - field: Name;Friendly name
            values: [Partner portal, Booking widget]
          - field: URL;Target
            values: [partners.example.com, book.example.org]
          - choice: Interval;Check every
            options: {30 seconds: [], 1 minute: [], 5 minutes: [], 1 hour: []}
        wants: ["add a monitor {Name} for {URL}", "keep an eye on {URL}", "ping {URL} every {Interval} and call it {Name}"]
      - list: monitor
        columns: [Name, URL, Interval, Timeout, Retries]
        rows: [[Storefront, shop.example.com, 30 seconds, "10", "2"], [Public API, api.example.com, 1 minute, "5", "3"], [Docs site, docs.example.org, 5 minutes, "20", "1"], [Webmail, mail.example.net, 5 minutes, "30", "4"], [Image CDN, img.example.com, 1 minute, "8", "2"], [Staging, beta.example.org, 1 hour, "45", "0"]]
        wants: ["open the monitor {x}", "how is {x} doing"]
        search: ["search monitors for {v}", "are we watching {v}"]
        edit: {Name: ["rename the monitor {x} to {v}", "label {x} as {v}"], URL: ["point {x} at {v}", "change the URL of {x} to {v}"], Interval: ["check {x} every {v}", "set the interval of {x} to {v}"], Timeout: ["set {x}'s timeout to {v}", "wait {v} seconds for {x} to answer"], Retries: ["give {x} {v} retries", "try {x} {v} more times before calling it down"]}
        screen: details
        has:
          - switch: Paused
            enable: ["pause the monitor {x}", "stop checking {x} for a while"]
            disable: ["resume {x}", "start checking {x} again"]
          - switch: Certificate expiry alert;SSL warning
            enable: ["enable the certificate alert on {x}", "warn me before the certificate of {x} runs out"]
            disable: ["disable SSL warnings for {x}", "I don't care when {x}'s certificate expires"]
          - action: Delete monitor;Delete
            wants: ["delete the monitor {x}", "{x} was shut down for good, remove it"]
            asks: Its history will be deleted as well.
            confirm: Delete;Yes
  - tab: Incidents;Outages
    screen: history
    icon: warning
    wants: [open incidents, what has gone wrong lately]
    has:
      - form: Report incident;New incident
        adds: incident
        submit: Post;Create
        has:
          - field: Title
            values: [Search returns nothing, Uploads stalling]
          - choice: Severity;Impact
            options: {Minor: [], Major: [], Critical: []}
        wants: ["report the incident {Title}", "tell users about a {Severity} problem: {Title}"]
      - list: incident
        columns: [Title, Severity, Status, Owner]
        rows: [[Slow checkout, Major, Investigating, Imre], [Login errors, Critical, Identified, Tova], [Delayed emails, Minor, Monitoring, Dele], [Broken thumbnails, Minor, Resolved, Casey], [Database failover, Major, Resolved, Tova]]
        wants: ["read the incident {x}", "what happened with {x}"]
        search: ["search incidents for {v}", "was there an outage matching {v}"]
        edit: {Title: ["retitle the incident {x} to {v}", "describe {x} as {v}"], Severity: ["set the severity of {x} to {v}", "{x} turns out to be {v}"], Status: ["update the status of {x} to {v}", "mark {x} as {v}"], Owner: ["make {v} the owner of {x}", "{v} is dealing with {x}"]}
        has:
          - action: Acknowledge
            wants: ["acknowledge {x}", "let the team know I've seen {x}"]
          - action: Delete;Remove
            wants: ["delete the incident {x}", "{x} was a false alarm, remove it"]
            asks: Remove this incident?
            confirm: Remove;OK
  - tab: Alert contacts;On call
    screen: notifications
    icon: notifications
    wants: [show alert contacts, who hears about it when something is down]
    has:
      - form: Add contact;New recipient
        icon: add_person
        adds: alert contact
        submit: Save
        has:
          - field: Name
            values: [Weekend cover, Priya Nandy]
          - choice: Method;Notify by
            options: {Email: [], SMS: [], Phone call: [], Push: []}
        wants: ["add the alert contact {Name}", "{Name} should also be alerted, by {Method}"]
      - list: alert contact
        columns: [Name, Method, Delay]
        rows: [[Ops team, Push, 1 minute], [Imre Kovan, SMS, 5 minutes], [Tova Reiss, Phone call, 15 minutes], [Support inbox, Email, 10 minutes], [Duty manager, Phone call, 30 minutes]]
        wants: ["open the contact {x}", "how do we alert {x}"]
        search: ["search alert contacts for {v}", "find recipients matching {v}"]
        edit: {Name: ["rename the contact {x} to {v}", "list {x} as {v}"], Method: ["alert {x} by {v}", "{x} prefers {v}"], Delay: ["set the delay for {x} to {v}", "wait {v} before bothering {x}"]}
        each:
          - action: Remove;Delete
            icon: delete
            wants: ["remove the contact {x}", "{x} shouldn't get alerts ever again"]
            asks: Remove this contact?
            confirm: Remove;Yes
  - page: Settings;Options
    screen: settings
    icon: settings
    at: bar
    wants: [open settings, configure the dashboard]
    has:
      - switch: Public status page
        enable: [make the status page public, let customers see whether we're up]
        disable: [unpublish the status page, keep our outages to ourselves]
      - choice: Keep history;Data retention
        options: {30 days: [], 6 months: [keep half a year of results], 2 years: []}
        wants: ["keep history for {v}", "discard results older than {v}"]
