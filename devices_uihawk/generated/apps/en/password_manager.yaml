app: Keynook;Strongroom
screen: privacy
has:
  - tab: Vault;Items
    screen: records
    icon: key
    wants: [open my vault, see my stored logins]
    has:
      - action: Lock;Lock now
        icon: lock
        at: bar
        wants: [lock the vault, I'm handing my phone to someone]
      - form: Add login;New item
        screen: form
        icon: add
        at: floating
        adds: login
        submit: Save
        has:
          - field: Name;Title
            values: [Gym portal, Water company]
          - field: Username;Email
            values: [jo.park@post.example, jpark82]
          - field: Website;URL
            values: [gym.example, water.example/account]
        wants: ["add a login {Name} for {Username}", "remember that I'm {Username} on {Website}"]
      - list: login
        columns: [Name, Username, Folder]
        rows: [[Town Library, jpark, Personal], [Payroll, j.park@firm.example, Work], [Streamly, parkfamily, Shared], [Rail Pass, jo82, Personal], [Pet Clinic, jo@post.example, Shared]]
        wants: ["open the login {x}", "how do I get into {x}"]
        search: ["search the vault for {v}", "do I have an account with {v}"]
        edit: {Username: ["change the username of {x} to {v}", "I sign in to {x} as {v} now"], Folder: ["move {x} to {v}"]}
        each:
          - action: Copy username;Copy
            icon: copy
            wants: ["copy the username for {x}", "I need to paste my {x} ID"]
        screen: details
        has:
          - switch: Re-prompt;Ask to unlock again
            enable: ["turn on re-prompt for {x}", "{x} needs extra protection"]
            disable: ["turn off re-prompt for {x}", "stop double-checking me on {x}"]
          - fact: Last changed;Password age
            values: [2 years ago, 14 March]
            wants: ["check when {x} last changed", "see how stale {x} is"]
            questions: ["When was the {x} password changed?"]
          - menu: overflow
            has:
              - action: Clone;Duplicate
                wants: ["clone {x}", "I need a second entry like {x}"]
              - action: Delete
                wants: ["delete {x}", "I closed my {x} account"]
                asks: Move this item to trash?
                confirm: Delete
  - tab: Generator;Generate
    screen: password
    icon: magic
    wants: [open the generator, I need to come up with a strong password]
    has:
      - choice: Type
        options: {Password: [], Passphrase: [make it out of real words], PIN: [digits only]}
        wants: ["generate a {v}", "what I need is a {v}"]
      - field: Length
        values: [16, 24, 32]
        wants: ["set the length to {v}", "it must have {v} characters"]
      - switch: Symbols;Special characters
        enable: [include symbols, the site demands punctuation]
        disable: [leave out symbols, letters and digits only]
      - switch: Avoid ambiguous
        enable: [avoid ambiguous characters, I mix up O and zero]
        disable: [allow ambiguous characters, lookalike letters are fine]
      - action: Regenerate
        icon: refresh
        wants: [regenerate it, give me a different one]
  - tab: Health;Checkup
    screen: reports
    icon: shield
    wants: [open vault health, how safe are my accounts]
    has:
      - fact: Reused;Reused passwords
        values: [4, 11]
        wants: [check for reused passwords, see where I repeated myself]
        questions: ["How many passwords are reused?"]
      - form: Monitor email;Breach alerts
        submit: Monitor;Add
        has:
          - field: Email
            values: [jo@post.example, park.home@mail.example]
        wants: ["monitor {Email} for breaches", "warn me if {Email} turns up in a leak"]
  - tab: Settings;Preferences
    screen: settings
    icon: settings
    wants: [open vault settings, adjust the app]
    has:
      - page: Security;Account security
        screen: privacy
        wants: [open security, change how my vault is protected]
        has:
          - switch: Biometric unlock;Fingerprint
            enable: [turn on biometric unlock, let me in with my thumb]
            disable: [turn off biometrics, always make me type]
          - choice: Auto-lock;Vault timeout
            options: {1 minute: [], 15 minutes: [], 4 hours: []}
            wants: ["auto-lock after {v}", "shut the vault when idle for {v}"]
          - choice: Clear clipboard
            options: {30 seconds: [], 2 minutes: [], Never: [leave what I copy alone]}
            wants: ["clear the clipboard after {v}", "copied things should vanish in {v}"]
          - page: Devices;Sessions
            screen: devices
            wants: [show my devices, where am I signed in]
            has:
              - list: device
                columns: [Name, Last active]
                rows: [[Work laptop, Today], [Kitchen tablet, Monday], [Old phone, 2 January], [Study PC, Yesterday], [Travel netbook, 9 April]]
                each:
                  - action: Sign out;Revoke
                    wants: ["sign out of {x}", "I no longer own {x}"]
      - section: Autofill
        has:
          - switch: Inline suggestions
            enable: [turn on inline suggestions, offer logins above the keyboard]
            disable: [turn off inline suggestions, keep logins off my keyboard]
          - switch: Ask to save;Offer to save
            enable: [ask to save new logins, catch accounts as I create them]
            disable: [stop asking to save, I'll add accounts by hand]
      - action: Sync now
        icon: sync
        wants: [sync the vault, my laptop's changes are missing]
        says: Synced
      - fact: Plan;Subscription
        values: [Family, Free]
        wants: [check my plan, see what I pay for]
        questions: ["Which plan am I on?"]
