app: Vitrine;Accession Desk
screen: menu
has:
  - section: Collection;Registry
    has:
      - page: Objects;Catalogue;Artefacts
        screen: records
        icon: archive
        wants: [browse the objects, what does the museum hold]
        has:
          - form: New object;Accession object
            screen: form
            icon: add
            at: bar
            adds: object
            submit: Save record;Create
            has:
              - field: Title
                values: [Pewter tankard, Whalebone comb]
              - field: Maker;Artist
                values: [Elias Thorne, Workshop of Maas]
              - field: Year
                values: ["1688", "1902"]
            wants: ["catalogue a new object titled {Title}", "we were given a {Title} made by {Maker}", "record {Title} by {Maker}, dated {Year}"]
          - list: object
            columns: [Title, Maker, Year, Location, Condition, Value]
            rows: [[Brass astrolabe, Idris Kamal, "1590", Gallery 2, Good, "42000"], [Harbour at Dusk, Marit Solheim, "1871", Gallery 5, Excellent, "96000"], [Silk court robe, Atelier Voisin, "1765", Store B, Fragile, "18500"], [Oak dower chest, Hew Garrick, "1640", Long Hall, Fair, "7400"], [Celadon bowl, Kiln of Hwan, "1210", Store A, Good, "55000"]]
            wants: ["open the object {x}", "show the catalogue entry for {x}"]
            search: ["search the objects for {v}", "is there anything in the collection matching {v}"]
            edit: {Title: ["retitle {x} as {v}", "change the title of {x} to {v}"], Maker: ["set the maker of {x} to {v}", "{x} is now attributed to {v}"], Year: ["change the year of {x} to {v}", "research dates {x} to {v}"], Location: ["relocate {x} to {v}", "the porters carried {x} to {v}"], Condition: ["rate the condition of {x} as {v}", "the conservator found {x} to be {v}"], Value: ["update the value of {x} to {v}", "{x} was appraised at {v}"]}
            screen: details
            has:
              - switch: Show online;Public record
                enable: ["show {x} online", "web visitors should be able to find {x}"]
                disable: ["hide {x} from the website", "keep the record of {x} internal"]
              - menu: overflow
                has:
                  - action: Delete record;Delete
                    wants: ["delete the object {x}", "{x} was catalogued in error, erase it"]
                    asks: Its provenance notes will be lost.
                    confirm: Delete;Proceed
      - page: Loans;Outgoing loans
        screen: records
        icon: swap
        wants: [open loans, who has borrowed from us]
        has:
          - form: Record loan;New loan
            adds: loan
            submit: Save
            has:
              - field: Borrower;Institution
                values: [Saltmarsh Institute, Kestrel Gallery]
              - field: Due back;Return date
                values: [15 January, 30 April]
            wants: ["record a loan to {Borrower}", "{Borrower} is borrowing from us until {Due back}"]
          - list: loan
            columns: [Borrower, Item, Due back, Courier]
            rows: [[Aldwick Museum, Ship's bell, 3 March, SafeCrate], [Norrland Art Hall, Winter Orchard, 21 May, ArtHaul], [Penrose College, Herbal folio, 9 July, Velvet Van], [Castle Idle Trust, Tilting helm, 1 October, SafeCrate], [Delta Archive, Survey map, 12 December, ArtHaul]]
            wants: ["view the loan to {x}", "what did {x} borrow"]
            search: ["search loans for {v}", "find anything lent out matching {v}"]
            edit: {Borrower: ["change the borrower {x} to {v}", "the loan to {x} goes to {v} instead"], Due back: ["make the {x} loan due back on {v}", "{x} may keep it until {v}"], Courier: ["set the courier for {x} to {v}", "{v} will transport the {x} loan"]}
            has:
              - switch: Agreement signed;Contract signed
                enable: ["mark the agreement with {x} as signed", "{x} returned the paperwork with a signature"]
                disable: ["mark the {x} agreement unsigned", "we still lack a signature from {x}"]
              - action: Delete loan;Remove
                wants: ["delete the loan to {x}", "the deal with {x} fell through"]
                asks: Delete this loan?
                confirm: Yes;Delete
      - page: Exhibitions;Displays
        screen: calendar
        icon: image
        wants: [see the exhibitions, which shows are planned]
        has:
          - form: Plan exhibition;Add exhibition
            icon: add
            adds: exhibition
            submit: Create
            has:
              - field: Name
                values: [Lost Trades, Maps of Nowhere]
              - field: Curator
                values: [Odile Crane, Sami Berhane]
            wants: ["add the exhibition {Name}", "{Curator} is curating a new show, {Name}"]
          - list: exhibition
            columns: [Name, Curator, Opens]
            rows: [[Salt and Sail, Ada Finch, 4 April], [Threads of Power, Luc Osei, 16 June], [Small Wonders, Nell Varga, 1 September], [After the Flood, Ivo Marin, 20 October], [Night Skies, Ada Finch, 5 December]]
            wants: ["open the exhibition {x}", "tell me about {x}"]
            search: ["search exhibitions for {v}", "any show matching {v}"]
            edit: {Name: ["rename the exhibition {x} to {v}", "the posters for {x} will say {v}"], Curator: ["make {v} curator of {x}", "{v} takes charge of {x}"], Opens: ["set the opening of {x} to {v}", "{x} starts on {v}"]}
            each:
              - action: Delete
                icon: delete
                wants: ["delete {x}", "the board has scrapped {x}"]
                asks: Delete this exhibition?
                confirm: Delete;OK
  - page: Settings;Setup
    screen: settings
    icon: settings
    wants: [go to settings, adjust the catalogue's setup]
    has:
      - field: Accession prefix;Number prefix
        values: [HMC, OBJ-26]
        wants: ["set the accession prefix to {v}", "new object numbers should begin with {v}"]
      - switch: Watermark images;Watermark
        enable: [watermark our images, stamp our name on published photos]
        disable: [stop watermarking, publish photos without our stamp]
