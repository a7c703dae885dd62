app: Zephyr Mobile;My Tellio
screen: subscription
has:
  - tab: Usage;Overview
    screen: reports
    icon: chart
    wants: [open usage, see how much of my allowance is gone]
    has:
      - fact: Data left;Remaining data
        values: [6.2 GB, 840 MB, 17.5 GB]
        wants: [check my remaining data, see how much internet I still have]
        questions: ["How much data do I have left?"]
      - form: Buy add-on;Get extras
        screen: checkout
        icon: add
        submit: Buy now;Confirm
        has:
          - choice: Add-on;Pack
            options: {5 GB boost: [], Europe week pass: [], 200 international minutes: []}
          - switch: Repeat monthly;Recurring
        wants: ["buy the {Add-on} add-on", "I need the {Add-on}"]
      - choice: Plan;My tariff
        options: {Lite 5 GB: [move me to the smallest plan], Everyday 30 GB: [], Unlimited: [I want a plan with no data limit]}
        wants: ["change my plan to {v}", "put me on {v}"]
  - tab: Lines;SIMs
    screen: devices
    icon: device
    wants: [open my lines, see the family's numbers]
    has:
      - form: Add a line;Order SIM
        screen: form
        icon: add
        at: bar
        adds: line
        submit: Order;Add line
        has:
          - field: Name;Line name
            values: [Grandad, Dashcam]
          - choice: SIM type
            options: {eSIM: [], Plastic SIM: []}
        wants: ["add a line named {Name}", "order a new {SIM type} for {Name}"]
      - list: line
        columns: [Name, Number, Spend cap]
        rows: [[Helen, 07700 900114, £20], [Joss, 07700 900562, £5], [Kitchen tablet, 07700 900873, £0], [Work phone, 07700 900329, £50], [Amara, 07700 900746, £10]]
        wants: ["open the line {x}", "show the SIM details for {x}"]
        search: ["search lines for {v}", "which SIM matches {v}"]
        edit: {Name: ["rename the line {x} to {v}", "label {x} as {v}"], Spend cap: ["set the spend cap of {x} to {v}", "{x} may run up at most {v} in extras"]}
        screen: details
        has:
          - switch: Roaming;Use abroad
            enable: ["enable roaming for {x}", "{x} has to work overseas"]
            disable: ["turn roaming off for {x}", "{x} shouldn't connect in other countries"]
          - switch: Block premium numbers;Premium call bar
            enable: ["block premium numbers on {x}", "stop {x} ringing costly phone-in lines"]
            disable: ["lift the premium bar on {x}", "let {x} call premium numbers"]
          - action: Close line;Disconnect
            wants: ["close the line {x}", "we don't need the number for {x} any more"]
            asks: This number will be lost.
            confirm: Disconnect;Yes
  - tab: Bills;Billing
    screen: bank
    icon: receipt
    wants: [open my bills, see what I've been charged]
    has:
      - fact: Amount due;Current bill
        values: [£64.18, £39.00]
        wants: [check the amount due, see what I owe]
        questions: ["How much is my current bill?"]
      - form: Make a payment;Pay now
        screen: transfer
        submit: Pay;Confirm payment
        has:
          - field: Amount
            values: ["25.00", "64.18"]
          - choice: Pay with;Method
            options: {Debit card: [], Credit card: [], Bank account: []}
        wants: ["pay {Amount} by {Pay with}", "put {Amount} towards my phone bill"]
      - action: Download bill;Save as PDF
        icon: pdf
        wants: [download my bill, I need a PDF of this month's charges]
      - switch: Itemised bill;List every call
        enable: [itemise my bill, I want each call shown on the bill]
        disable: [turn off itemised billing, totals are enough on my bill]
  - tab: More;Account
    screen: menu
    icon: more
    wants: [open the account tab, see the remaining account options]
    has:
      - form: Keep my number;Transfer a number
        screen: form
        submit: Start transfer;Submit
        has:
          - field: Number;Number to move
            values: [07700 900281, 07700 900905]
          - field: Transfer code;Porting code
            values: [KLD482913, WQA770154]
        wants: ["transfer the number {Number} with code {Transfer code}", "bring {Number} over from my old network, they gave me {Transfer code}"]
      - page: Call settings;Calling
        screen: settings
        icon: phone
        wants: [open call settings, change how calls are handled]
        has:
          - switch: Wi-Fi calling
            enable: [activate Wi-Fi calling, make calls over my broadband when signal is poor]
            disable: [deactivate Wi-Fi calling, calls should use the mobile network only]
          - field: Forward calls to;Divert number
            values: [01632 960418, 01632 960077]
            wants: ["forward calls to {v}", "anyone ringing me should reach {v}"]
          - page: Voicemail
            screen: settings
            icon: voicemail
            wants: [open voicemail settings, set up my answering service]
            has:
              - choice: Ring time;Answer after
                options: {10 seconds: [], 20 seconds: [], 30 seconds: [let it ring as long as possible before voicemail]}
                wants: ["set the ring time to {v}", "voicemail should pick up after {v}"]
              - switch: Voicemail to text;Transcripts
                enable: [turn on voicemail to text, I'd rather read my voice messages]
                disable: [turn off voicemail transcripts, stop writing out my voice messages]
