app: Pawledger;Fernhill Vet Desk
screen: menu
has:
  - page: Patients;Animals;Pets
    screen: records
    icon: pets
    wants: [open the patient records, which animals do we look after]
    has:
      - form: Register patient;New patient;Add animal
        screen: form
        icon: add
        at: bar
        adds: patient
        submit: Register;Save
        says: Patient registered
        has:
          - field: Name;Pet name
            values: [Waffles, Juniper, Sir Hops]
          - choice: Species
            options: {Dog: [], Cat: [], Rabbit: [], Ferret: []}
          - field: Owner;Client
            values: [Dara Whitlock, Emeka Voss]
          - field: Weight;Weight (kg)
            values: ["3.8", "21.4"]
        wants: ["register a patient called {Name}", "{Owner} has brought in a new {Species} named {Name}", "start a record for {Name}, who weighs {Weight} kg"]
      - list: patient
        columns: [Name, Species, Owner, Weight, Microchip]
        rows: [[Biscuit, Dog, Hana Pruitt, "12.6", "900114"], [Miso, Cat, Leo Baptiste, "4.1", "900287"], [Clover, Rabbit, Anil Roche, "1.9", "900352"], [Tank, Dog, Greta Molnar, "38.0", "900479"], [Pepper, Ferret, Sol Adeyemi, "1.2", "900516"], [Olive, Cat, Ruth Kessler, "5.3", "900633"]]
        wants: ["open the patient {x}", "pull up the chart for {x}"]
        search: ["search patients for {v}", "is there an animal on file matching {v}"]
        edit: {Name: ["rename the patient {x} to {v}", "{x} answers to {v} now"], Owner: ["change the owner of {x} to {v}", "{v} has adopted {x}"], Weight: ["update {x}'s weight to {v}", "{x} came in at {v} kg on the scales"], Microchip: ["set the microchip of {x} to {v}", "the chip in {x} scans as {v}"]}
        screen: details
        has:
          - switch: Neutered;Spayed or neutered
            enable: ["mark {x} as neutered", "{x} has been sterilised"]
            disable: ["untick neutered for {x}", "{x} was never spayed after all"]
          - switch: Insured;Has insurance
            enable: ["record {x} as insured", "{x} is covered by a policy now"]
            disable: ["mark {x} uninsured", "the cover for {x} has lapsed"]
          - action: Delete patient;Remove record
            wants: ["delete the patient {x}", "{x} moved to another practice, erase the file"]
            asks: The medical history will be deleted too.
            confirm: Delete;Yes
  - page: Appointments;Diary
    screen: calendar
    icon: calendar
    wants: [show appointments, who is booked in to see us]
    has:
      - form: Book appointment;New booking
        screen: form
        adds: appointment
        submit: Book;Confirm
        has:
          - field: Reason
            values: [Ear infection, Stitches out]
          - field: Time
            values: ["08:45", "16:20"]
          - choice: Vet;Clinician
            options: {Dr Amsel: [], Dr Okoro: [], Dr Tran: []}
        wants: ["book an appointment for {Reason} at {Time}", "{Vet} should see a case of {Reason} at {Time}"]
      - list: appointment
        columns: [Reason, Time, Vet]
        rows: [[Booster jab, "09:00", Dr Amsel], [Dental scale, "10:30", Dr Okoro], [Limp check, "11:15", Dr Tran], [Nail trim, "14:00", Dr Amsel], [Blood panel, "15:40", Dr Okoro]]
        wants: ["view the {x} appointment", "show details of the {x} visit"]
        search: ["find appointments with {v}", "look through the diary for {v}"]
        edit: {Reason: ["change the reason of the {x} appointment to {v}", "the {x} visit is really for {v}"], Time: ["reschedule {x} for {v}", "the {x} should start at {v}"], Vet: ["assign {x} to {v}", "{v} is taking over the {x}"]}
        each:
          - action: Cancel;Delete
            icon: delete
            wants: ["cancel the {x} appointment", "the client called off the {x}"]
            asks: Free up this slot?
            confirm: Yes;OK
  - page: Pharmacy;Medicines;Dispensary
    screen: records
    icon: health
    wants: [go to the pharmacy, see which drugs we keep]
    has:
      - form: Add medicine;New drug
        icon: add
        adds: medicine
        submit: Add;Save
        has:
          - field: Medicine;Name
            values: [Calmavet gel, Renafel syrup]
          - field: Packs;In stock
            values: ["18", "60"]
          - field: Price
            values: ["9.40", "31.25"]
        wants: ["add the medicine {Medicine} priced {Price}", "we took a first delivery of {Packs} packs of {Medicine}"]
      - list: medicine
        columns: [Medicine, Packs, Price, Expires]
        rows: [[Fleanix drops, "44", "12.80", March 2027], [Wormaway, "90", "6.50", July 2027], [Otiklar, "7", "18.20", January 2028], [Jointease, "25", "27.00", May 2028], [Dermasoft wash, "13", "10.95", October 2027]]
        wants: ["open the medicine {x}", "bring up {x}"]
        search: ["search medicines for {v}", "do we dispense {v}"]
        edit: {Medicine: ["rename {x} to {v}", "{x} is sold under the name {v} now"], Packs: ["set the packs of {x} to {v}", "there are {v} boxes of {x} left"], Price: ["price {x} at {v}", "{x} should cost {v} from now on"], Expires: ["change the expiry of {x} to {v}", "our {x} is good until {v}"]}
        has:
          - switch: Prescription only
            enable: ["make {x} prescription only", "nobody gets {x} without a script"]
            disable: ["{x} no longer needs a prescription", "sell {x} over the counter"]
          - action: Delete;Discontinue
            wants: ["remove the medicine {x}", "we no longer stock {x}"]
            asks: Remove from the pharmacy?
            confirm: Remove;OK
  - page: Practice settings;Settings
    screen: settings
    icon: settings
    wants: [open the practice settings, configure the clinic]
    has:
      - field: Emergency phone;Out-of-hours number
        values: [555 0142, 555 0187]
        wants: ["set the emergency phone to {v}", "people should ring {v} when we are closed"]
      - choice: Appointment length;Slot length
        options: {10 minutes: [use the shortest slots], 15 minutes: [], 30 minutes: [give each visit half an hour]}
        wants: ["make appointments {v} long", "a consultation should last {v}"]
      - switch: Vaccination reminders;Booster reminders
        enable: [send vaccination reminders, tell owners when jabs are due]
        disable: [switch off reminders for vaccinations, stop chasing owners about jabs]
