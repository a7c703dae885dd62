app: Appquay;Bazaar Apps
screen: apps
has:
  - tab: Discover;Featured
    screen: apps
    icon: compass
    wants: [browse featured apps, I want something new to try]
    has:
      - choice: Category
        options: {Games: [I want something to play], Finance: [], Education: [], Travel: []}
        wants: ["show {v} apps", "what's good for {v}"]
      - list: app
        columns: [Name, Rating, Price]
        rows: [[Pebble Quest, "4.6", Free], [Budget Bee, "4.4", "2.99"], [Star Atlas, "4.8", "5.49"], [Verb Drill, "4.1", Free], [Trail Finder, "4.5", Free]]
        wants: ["show the listing for {x}", "what does {x} do"]
        search: ["search the store for {v}", "I need an app for {v}"]
        screen: product
        has:
          - action: Install;Get
            icon: download
            wants: ["install {x}", "I want {x} on my phone"]
          - switch: Wishlist;Save
            enable: ["add {x} to my wishlist", "I might get {x} later"]
            disable: ["remove {x} from my wishlist", "I've lost interest in {x}"]
          - fact: Size;Download size
            values: [48 MB, 1.3 GB]
            wants: ["check the size of {x}", "see how much room {x} needs"]
            questions: ["How big is {x}?"]
          - form: Write a review;Rate
            screen: reviews
            submit: Post
            has:
              - choice: Stars
                options: {"1": [], "3": [], "5": []}
              - field: Review
                values: [Crashes every time I open it., "Simple, quick and no adverts."]
            wants: ["give {x} {Stars} stars", "rate {x} {Stars} and write {Review}"]
          - menu: overflow
            has:
              - action: Share
                wants: ["share {x}", "tell a friend about {x}"]
              - action: Flag;Report app
                wants: ["flag {x}", "{x} looks like a fake"]
  - tab: Updates;My apps
    screen: apps
    icon: refresh
    wants: [show pending updates, which apps are out of date]
    has:
      - action: Update all
        wants: [update all apps, bring everything up to date]
      - list: installed app
        columns: [Name, Version]
        rows: [[Bus Buddy, 3.2.1], [Chess Den, "8.0"], [Recipe Tin, 1.14.2], [Stride, "5.7"], [Coinjar, 2.0.9]]
        wants: ["show what's new in {x}", "what changed in {x}"]
        each:
          - action: Update
            wants: ["update {x}", "get the latest {x}"]
        screen: details
        has:
          - switch: Beta;Join beta
            enable: ["join the {x} beta", "I want early versions of {x}"]
            disable: ["leave the {x} beta", "only stable releases of {x}"]
          - action: Uninstall
            icon: delete
            wants: ["uninstall {x}", "I never use {x}"]
            asks: Uninstall this app?
            confirm: Uninstall
  - page: Account;Profile
    screen: profile
    icon: profile
    at: bar
    wants: [open my account, see who is signed in]
    has:
      - page: Payments;Billing
        screen: bank
        icon: card
        wants: [open payments, see what I spend here]
        has:
          - fact: Balance;Store credit
            values: ["12.40", "0.75"]
            wants: [check my balance, see what I have left to spend]
            questions: ["How much store credit do I have?"]
          - form: Redeem code;Gift card
            icon: gift
            submit: Redeem
            has:
              - field: Code
                values: [GIFT-4821-KD, SPRING25]
            wants: ["redeem {Code}", "I was given the voucher {Code}"]
          - field: Monthly budget
            values: ["10.00", "24.50"]
            wants: ["set my budget to {v}", "I shouldn't spend over {v} a month"]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open store settings, adjust the store]
        has:
          - section: Network;Downloads
            has:
              - choice: Auto-update;Automatic updates
                options: {Always: [], On Wi-Fi: [don't spend mobile data on new versions], Never: [I'll update things myself]}
                wants: ["auto-update {v}", "fetch new versions {v}"]
              - switch: Autoplay previews
                enable: [autoplay previews, start trailers by themselves]
                disable: [stop autoplaying previews, trailers should wait for a tap]
          - page: Family;Parental controls
            screen: privacy
            wants: [open parental controls, make the store safe for my child]
            has:
              - choice: Age rating;Content limit
                options: {7+: [], 12+: [], 16+: []}
                wants: ["limit apps to {v}", "nothing rated above {v}"]
              - switch: Purchase approval;Ask to buy
                enable: [require purchase approval, my kids must ask before spending]
                disable: [turn off purchase approval, my teen can buy freely]
          - switch: Offers;Deals and promotions
            enable: [notify me of offers, tell me when prices drop]
            disable: [stop sending offers, no more marketing pings]
          - switch: Personalised picks;Recommendations
            enable: [turn on personalised picks, suggest things to my taste]
            disable: [turn off personalised picks, stop profiling me]
          - action: Clear search history
            wants: [clear my search history, forget what I looked for]
      - form: Contact support;Help
        screen: help
        icon: help
        submit: Send
        has:
          - field: Message
            values: [I was charged 2.99 twice., My download is stuck.]
        wants: ["tell support {Message}", "I need help: {Message}"]
