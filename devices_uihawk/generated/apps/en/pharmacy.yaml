app: Larkspur Pharmacy;Mortar & Co
screen: health
has:
  - fact: Ready for pickup;Waiting at the counter
    values: [2 items, 1 item]
    wants: [check what's ready for pickup, see if anything is waiting for me]
    questions: ["How many items are ready to collect?"]
  - section: Pharmacy;Medicines
    has:
      - page: Prescriptions;My medications
        screen: records
        icon: health
        wants: [open my prescriptions, which medicines are on file]
        has:
          - form: Transfer a prescription;Transfer in
            screen: form
            icon: add
            adds: prescription
            submit: Request transfer;Submit
            has:
              - field: Medication;Drug name
                values: [Losartan, Montelukast]
              - field: Prescriber;Doctor
                values: [Dr. Achebe, Dr. Novak]
              - field: Current pharmacy;Transfer from
                values: [Elm Street Drugs, Bayside Chemist]
            wants: ["transfer {Medication} from {Current pharmacy}", "move my {Medication} from {Prescriber} over to this pharmacy"]
          - list: prescription
            columns: [Medication, Prescriber, Supply]
            rows: [[Atorvastatin, Dr. Whitlow, 90 days], [Levothyroxine, Dr. Sandhu, 30 days], [Omeprazole, Dr. Ferreira, 14 days], [Sertraline, Dr. Kim, 60 days], [Metformin, Dr. Oyelaran, 28 days]]
            wants: ["open the prescription {x}", "show the directions for {x}"]
            search: ["search prescriptions for {v}", "is {v} on my file"]
            edit: {Prescriber: ["change the prescriber of {x} to {v}", "{v} writes my {x} now"], Supply: ["set the supply of {x} to {v}", "give me {v} of {x} at a time"]}
            each:
              - action: Refill;Reorder
                wants: ["refill {x}", "I'm nearly out of {x}, order more"]
                says: Refill requested
            screen: details
            has:
              - switch: Auto refill;Automatic refills
                enable: ["put {x} on auto refill", "keep {x} coming without my asking"]
                disable: ["take {x} off auto refill", "only fill {x} when I ask"]
              - action: Remove;Delete prescription
                wants: ["remove the prescription {x}", "I stopped taking {x}, clear it off my list"]
                asks: Remove this medication from your list?
                confirm: Remove;OK
      - form: Ask a pharmacist;Message the pharmacy
        screen: compose
        icon: chat
        submit: Send;Ask
        has:
          - field: Question;Your message
            values: ["Can I take this with food?", "Is there a liquid version?"]
        wants: ["ask the pharmacist {Question}", "send the pharmacy this question: {Question}"]
      - form: Book a vaccine;Schedule a shot
        screen: booking
        icon: calendar
        submit: Book;Confirm appointment
        has:
          - choice: Vaccine
            options: {Flu: [], Shingles: [], Tetanus: [], Hepatitis A: []}
          - field: Date
            values: [October 12, November 7]
          - choice: Time;Slot
            options: {"9:20": [], "13:00": [], "16:40": []}
        wants: ["book a {Vaccine} vaccine on {Date}", "I'd like my {Vaccine} jab on {Date} at {Time}"]
  - section: Account;You
    has:
      - page: Insurance;Coverage
        screen: details
        icon: id_card
        wants: [open my insurance, see the health plan on file]
        has:
          - field: Member ID;Member number
            values: [HX4471902, ZP0083615]
            wants: ["set my member ID to {v}", "my new insurance card number is {v}"]
          - fact: Copay;Your share
            values: [$10.00, $25.00]
            wants: [look up my copay, see what I pay per prescription]
            questions: ["What is my copay?"]
      - field: Allergies;Drug allergies
        values: [Penicillin, "Sulfa, codeine"]
        wants: ["set my allergies to {v}", "the pharmacy should know I react to {v}"]
      - page: Preferences;Settings
        screen: settings
        icon: settings
        wants: [open preferences, change how my orders are handled]
        has:
          - switch: Generic substitution;Allow generics
            enable: [allow generics, cheaper unbranded equivalents are fine]
            disable: [refuse generic substitution, give me brand names only]
          - choice: Bottle caps;Cap type
            options: {Child-resistant: [make sure the kids can't open my bottles], Easy-open: [I need lids that suit my arthritic hands]}
            wants: ["use {v} caps", "my bottles should have {v} lids"]
          - switch: Large print labels
            enable: [use large print labels, make the writing on bottles bigger]
            disable: [turn off large print labels, normal size labels will do]
          - page: Pickup and delivery;Delivery
            screen: settings
            wants: [open pickup and delivery, change how medicines reach me]
            has:
              - choice: Preferred store;My store
                options: {Maple Avenue: [], Union Plaza: [], Westgate: []}
                wants: ["make {v} my preferred store", "I'll collect from {v} in future"]
              - form: Delivery address;Change address
                screen: address
                submit: Save
                has:
                  - field: Street
                    values: [19 Finch Row, 640 Tanner Street]
                  - field: City;Town
                    values: [Ashbury, Port Ellery]
                wants: ["set the delivery address to {Street}, {City}", "send my medicines to {Street} in {City}"]
