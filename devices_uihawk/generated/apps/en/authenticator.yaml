app: Sixdigit;Tokenfold
screen: password
has:
  - menu: overflow
    has:
      - choice: Sort accounts;Sort
        options: {Service: [order the codes by site name], Most used: [codes I need most go on top], Date added: []}
        wants: ["sort accounts by {v}", "arrange my codes by {v}"]
      - choice: Show group;Filter by group
        options: {All: [], Work: [only the codes for my job], Personal: [only my private codes], Finance: []}
        wants: ["show the group {v}", "filter codes to {v}"]
      - action: Sync clock;Correct time
        wants: [sync the clock, fix the time drift in my codes]
        says: Time is in sync
      - form: Export vault;Export accounts
        submit: Export
        has:
          - field: File name
            values: [vault_spring, codes-newphone]
          - choice: Format
            options: {Encrypted file: [], Printable sheet: []}
        wants: ["export the vault as {File name}", "save my accounts to {File name} as {Format}"]
      - form: Import vault;Import accounts
        submit: Import
        has:
          - field: File name
            values: [oldphone.vault, tokens_2.json]
        wants: ["import accounts from {File name}", "my old codes are in {File name}, bring them over"]
      - page: Settings;Preferences
        screen: settings
        wants: [open preferences, change the authenticator's options]
        has:
          - section: Security
            has:
              - switch: Fingerprint unlock;Biometric unlock
                enable: [enable biometric unlocking, let me in with my thumb]
                disable: [disable fingerprint unlock, don't accept my finger to open the app]
              - choice: Auto-lock;Lock after
                options: {Immediately: [lock the moment I leave the app], 1 minute: [], 5 minutes: [], Never: []}
                wants: ["set auto-lock to {v}", "the lock delay should be {v}"]
              - switch: Block screenshots;Secure screen
                enable: [block screenshots, nobody should be able to capture this screen]
                disable: [allow screenshots, I need to take a picture of the screen]
              - switch: Tap to reveal;Hide codes
                enable: [hide codes until tapped, mask the digits from onlookers]
                disable: [turn off tap to reveal, digits should always be readable]
          - section: Codes;Display
            has:
              - choice: Digit grouping
                options: {None: [show the digits without gaps], Pairs: [split codes into twos], Threes: []}
                wants: ["set digit grouping to {v}", "break codes up as {v}"]
              - switch: Show next code;Upcoming code
                enable: [show the next code, preview the code that follows]
                disable: [hide the upcoming code, display just the current digits]
              - switch: Service icons;Show logos
                enable: [show service icons, put each site's logo by its code]
                disable: [hide the icons, no logos in the list]
              - switch: Minimise after copying
                enable: [minimise after copying, get out of the way once I copy a code]
                disable: [don't minimise on copy, stay open when I copy a code]
              - field: Clear clipboard after (s);Clipboard timeout
                values: [20, 45, 120]
                wants: ["clear the clipboard after {v} seconds", "a copied code should vanish in {v} seconds"]
          - section: Backups
            has:
              - switch: Back up on every change;Automatic backups
                enable: [back up automatically, save a safety copy whenever an account changes]
                disable: [turn off automatic backups, I'll make safety copies myself]
              - field: Backup folder
                values: [Documents/2FA, Vaults]
                wants: ["set the backup folder to {v}", "safety copies go in {v}"]
              - field: Versions to keep
                values: [3, 10, 25]
                wants: ["keep {v} versions", "hold on to the last {v} backups"]
      - page: About
        screen: about
        wants: [open About, who develops this]
        has:
          - page: Encryption details;How data is protected
            screen: privacy
            wants: [read the encryption details, how is my vault protected]
            has:
              - fact: Cipher
                values: [AES-256-GCM, ChaCha20]
                wants: [check the cipher, which algorithm encrypts the vault]
                questions: ["Which cipher protects the vault?"]
  - list: account
    columns: [Service, Username, Group]
    rows: [[Postbird Mail, r.calder, Personal], [Ledgerly, rcalder81, Finance], [Anvilyard, rhea-dev, Work], [Nimbus Hosting, ops-team, Work], [Arcadia Games, redfox, Personal], [Tern Bank, rhea.c, Finance]]
    wants: ["open the account {x}", "I need my code for {x}"]
    search: ["search accounts for {v}", "have I got a code for {v}"]
    edit: {Service: ["rename {x} to {v}", "{x} has rebranded as {v}"], Username: ["set the username of {x} to {v}", "I sign in to {x} as {v} now"], Group: ["move {x} to the group {v}", "{x} belongs under {v}"]}
    each:
      - action: Copy code;Copy
        icon: copy
        wants: ["copy the code of {x}", "put the {x} digits on my clipboard"]
    screen: details
    has:
      - switch: Show on watch
        enable: ["show {x} on my watch", "I want the {x} code on my wrist"]
        disable: ["take {x} off the watch", "{x} shouldn't be on my wrist"]
      - action: Remove account;Delete
        wants: ["remove the account {x}", "I closed my {x} login, drop its code"]
        asks: You will no longer get codes for this account.
        confirm: Remove;Delete
  - form: Add account;Enter setup key
    icon: add
    at: floating
    adds: account
    submit: Add;Save
    has:
      - field: Service;Issuer
        values: [Quillboard, Marlin Pay]
      - field: Username;Account name
        values: [rhea, calder.r]
      - field: Setup key;Key
        values: [DEMO2345ABCD, TEST77QRXY]
    wants: ["add {Service} with the key {Setup key}", "set up codes for {Username} at {Service}, key {Setup key}"]
