app: Keyring Lettings;Rentroll
screen: housing
has:
  - fact: Rent overdue;Arrears
    values: ["£2,140", £675]
    wants: [check the overdue rent, see how much tenants owe us]
    questions: ["How much rent is overdue?"]
  - section: Portfolio;Manage
    has:
      - page: Properties;Units
        screen: housing
        icon: home
        wants: [open properties, which homes do we let]
        has:
          - form: Add property;New unit
            screen: form
            icon: add
            adds: property
            submit: Save property;Add
            has:
              - field: Address
                values: [6 Heron Wharf, 52 Larch Avenue]
              - field: Rent;Monthly rent
                values: ["875", "1620"]
              - field: Bedrooms
                values: ["2", "5"]
            wants: ["add the property {Address}", "we've taken on {Address}, to let at {Rent}", "list {Address} with {Bedrooms} bedrooms for {Rent} a month"]
          - list: property
            columns: [Address, Bedrooms, Rent, Deposit, Landlord]
            rows: [[14 Alder Court, "1", "780", "900", Mrs Pell], [3 Foundry Mews, "2", "1050", "1210", Mr Haddad], [27 Kiln Road, "3", "1340", "1545", Ms Ferrand], [9b Station Parade, "1", "695", "800", Mr Haddad], [81 Beacon Hill, "4", "1900", "2190", Dr Ames]]
            wants: ["open the property {x}", "show the particulars of {x}"]
            search: ["search properties for {v}", "do we manage a home matching {v}"]
            edit: {Address: ["correct the address {x} to {v}", "{x} should be listed as {v}"], Bedrooms: ["set the bedrooms of {x} to {v}", "{x} has {v} bedrooms after the works"], Rent: ["change the rent of {x} to {v}", "{x} goes for {v} a month now"], Deposit: ["set the deposit on {x} to {v}", "ask {v} as security for {x}"], Landlord: ["make {v} the landlord of {x}", "{v} has bought {x}"]}
            screen: details
            has:
              - switch: Pets allowed
                enable: ["allow pets at {x}", "a dog is fine at {x}"]
                disable: ["ban pets from {x}", "no animals at {x}"]
              - switch: Furnished
                enable: ["mark {x} furnished", "{x} comes with beds and sofas"]
                disable: ["list {x} as unfurnished", "tenants bring their own furniture to {x}"]
              - action: Delete property;Remove
                wants: ["delete the property {x}", "we no longer manage {x}"]
                asks: Delete this property and its documents?
                confirm: Delete;Yes
      - page: Tenants;Residents
        screen: people
        icon: key
        wants: [show tenants, who lives in our homes]
        has:
          - form: Add tenant;New tenancy
            icon: add_person
            at: bar
            adds: tenant
            submit: Save
            has:
              - field: Name
                values: [Bettina Cole, Samir Oakes]
              - field: Lease ends;End date
                values: [31 January, 30 November]
            wants: ["add the tenant {Name}", "{Name} signed a lease running to {Lease ends}"]
          - list: tenant
            columns: [Name, Phone, Lease ends, Rent day]
            rows: [[Fiona Adjei, 555 0111, 30 June, 1st], [Lars Whelan, 555 0136, 31 August, 15th], [Chiara Boon, 555 0154, 28 February, 5th], [Desmond Yip, 555 0179, 30 September, 28th], [Amira Stokes, 555 0192, 31 March, 10th]]
            wants: ["open the tenant {x}", "pull up the tenancy of {x}"]
            search: ["search tenants for {v}", "does {v} rent from us"]
            edit: {Name: ["rename the tenant {x} to {v}", "{x} has changed name to {v}"], Phone: ["update {x}'s phone to {v}", "the new number for {x} is {v}"], Lease ends: ["end the lease of {x} on {v}", "{x} is staying until {v}"], Rent day: ["set the rent day of {x} to the {v}", "{x} pays on the {v} from now on"]}
            has:
              - form: Record payment;Log rent
                submit: Record;Save
                has:
                  - field: Amount
                    values: ["780", "525.50"]
                wants: ["record a payment of {Amount} from {x}", "{x} just paid us {Amount}"]
              - action: Remove tenant;Delete
                wants: ["remove {x}", "{x} has moved out, delete the record"]
                asks: Remove this tenant?
                confirm: Remove;Confirm
      - page: Repairs;Maintenance requests
        screen: tasks
        icon: tools
        wants: [go to repairs, what have tenants reported broken]
        has:
          - form: Log repair;New request
            adds: repair
            submit: Log;Create
            has:
              - field: Problem;Issue
                values: [Cracked hob, Loose banister]
              - choice: Urgency
                options: {Routine: [], Soon: [], Emergency: []}
            wants: ["log a repair for {Problem}", "a tenant reported {Problem}, class it as {Urgency}"]
          - list: repair
            columns: [Problem, Urgency, Contractor]
            rows: [[No hot water, Emergency, Flowright], [Damp in bathroom, Soon, Drywell Ltd], [Sticking door, Routine, Joe Tamsin], [Dead sockets, Emergency, Voltwise], [Blocked gutter, Routine, Highreach]]
            wants: ["open the repair {x}", "where are we with {x}"]
            search: ["search repairs for {v}", "has anyone reported {v}"]
            edit: {Problem: ["rename the repair {x} to {v}", "{x} turned out to be {v}"], Urgency: ["set the urgency of {x} to {v}", "treat {x} as {v}"], Contractor: ["change the contractor for {x} to {v}", "send {v} to fix {x}"]}
            each:
              - action: Delete
                icon: delete
                wants: ["delete the repair {x}", "the report of {x} was withdrawn"]
                asks: Delete this request?
                confirm: Delete;OK
  - page: Agency settings;Settings
    screen: settings
    icon: settings
    wants: [open the agency settings, change our office's options]
    has:
      - field: Late fee
        values: ["20", "35"]
        wants: ["set the late fee to {v}", "paying behind time costs an extra {v}"]
      - switch: Rent reminders
        enable: [send rent reminders, tell tenants when payment is coming up]
        disable: [switch off rent reminders, stop prompting tenants to pay]
