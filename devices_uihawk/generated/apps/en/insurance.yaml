app: Harrowgate Mutual;CoverNest
screen: menu
has:
  - fact: Next payment;Premium due
    values: [$118.40, $76.95]
    wants: [check my next payment, see what premium is coming up]
    questions: ["How much is my next insurance payment?"]
  - page: Policies;My cover
    screen: records
    icon: shield
    wants: [open my policies, what am I insured for]
    has:
      - list: policy
        columns: [Policy, Deductible, Renews]
        rows: [[Auto Complete, $500, March 1], [Home Plus, $1000, July 15], [Pet Basic, $150, May 9], [Travel Annual, $75, January 20], [Dental Family, $50, October 4]]
        wants: ["open the policy {x}", "what does {x} cover"]
        search: ["search policies for {v}", "do I have cover matching {v}"]
        edit: {Deductible: ["set the deductible of {x} to {v}", "I'll pay the first {v} of any claim on {x}"]}
        screen: details
        has:
          - switch: Auto-renew;Renew automatically
            enable: ["auto-renew {x}", "{x} should roll over each year"]
            disable: ["turn off auto-renewal for {x}", "let {x} lapse at the end of its term"]
          - action: Download certificate;Proof of insurance
            icon: download
            wants: ["download the certificate for {x}", "I need proof that I hold {x}"]
          - menu: overflow
            has:
              - action: Cancel policy;End cover
                wants: ["cancel {x}", "I found cheaper cover, so terminate {x} today"]
                asks: You will no longer be covered.
                confirm: Confirm;End policy
  - page: Claims;Claim center
    screen: records
    icon: document
    wants: [open claims, see how my claim is going]
    has:
      - fact: Claim status;Latest claim
        values: [Under review, Approved, Awaiting photos]
        wants: [check the claim status, find out if my claim went through]
        questions: ["What is the status of my latest claim?"]
      - form: File a claim;New claim
        screen: form
        submit: Submit claim;Send
        says: Claim received
        has:
          - choice: Incident;Type of loss
            options: {Collision: [], Theft: [], Water damage: [], Fire: []}
          - field: Date;Date of incident
            values: [April 18, November 2]
          - field: Estimate;Estimated cost
            values: ["640", "2375.50"]
        wants: ["file a {Incident} claim for {Date}", "claim {Estimate} for the {Incident} on {Date}"]
      - form: Message adjuster;Contact claim handler
        screen: compose
        icon: chat
        submit: Send
        has:
          - field: Message
            values: ["The repair quote is attached, please review.", When can the assessor visit?]
        wants: ["message my adjuster {Message}", "tell whoever handles my claim: {Message}"]
  - page: Valuables;Insured items
    screen: records
    icon: tag
    wants: [open my valuables, which belongings are listed]
    has:
      - form: Add item;New valuable
        screen: form
        icon: add
        at: bar
        adds: item
        submit: Add;Save
        has:
          - field: Item;Description
            values: [Telescope, Pearl necklace]
          - field: Value;Worth
            values: ["890", "3100"]
        wants: ["add {Item} to my valuables with a value of {Value}", "insure my new {Item}, worth {Value}"]
      - list: item
        columns: [Item, Value, Kept in]
        rows: [[Wedding ring, "4200", Safe], [Road bike, "1850", Garage], [Cello, "7500", Study], [Oil painting, "2600", Hallway], [Camera kit, "1420", Bedroom]]
        wants: ["open the item {x}", "show what's recorded for {x}"]
        search: ["search valuables for {v}", "is {v} among my insured items"]
        edit: {Item: ["rename {x} to {v}", "list {x} as {v}"], Value: ["set the value of {x} to {v}", "{x} was appraised at {v}"], Kept in: ["{x} is now kept in the {v}", "record that I moved {x} to the {v}"]}
        screen: details
        has:
          - switch: Cover away from home;Worldwide cover
            enable: ["cover {x} away from home", "{x} should be protected when I travel"]
            disable: ["drop worldwide cover on {x}", "{x} only needs insuring at home"]
          - action: Remove item;Delete
            wants: ["remove the item {x}", "I no longer own {x}"]
            asks: Remove this item from your cover?
            confirm: Remove;Yes
  - page: Profile;My details
    screen: profile
    icon: profile
    at: bar
    wants: [open my profile, see what details the insurer holds on me]
    has:
      - form: Change address;Update address
        screen: address
        submit: Update;Save
        has:
          - field: Street;Street address
            values: [88 Alder Court, 1205 Quarry Road]
          - field: ZIP;ZIP code
            values: ["43110", "97224"]
        wants: ["change my address to {Street}, {ZIP}", "we've moved to {Street}"]
      - page: Billing;Payment preferences
        screen: settings
        wants: [open billing, manage how I pay premiums]
        has:
          - choice: Payment plan;Pay frequency
            options: {Monthly: [spread the premium over twelve payments], Quarterly: [bill me every three months], Yearly: [pay the whole year at once]}
            wants: ["switch my payment plan to {v}", "I'd rather pay {v}"]
          - switch: Paperless;Electronic documents
            enable: [go paperless, stop mailing me letters]
            disable: [turn paperless off, I want printed documents by mail]
