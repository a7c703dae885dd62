app: Tickerton;Bullpen Trade
screen: invest
has:
  - tab: Portfolio;Holdings
    screen: invest
    icon: wallet
    wants: [open my portfolio, what do I own]
    has:
      - fact: Buying power;Cash
        values: ["$1,204.66", $87.10]
        wants: [check my buying power, see how much I can still invest]
        questions: ["How much cash is available to invest?"]
      - list: holding
        columns: [Company, Shares, Return]
        rows: [[Norvik Steel, "40", +6.2%], [Helio Grid, "12.5", -3.1%], [Amber Foods, "85", +1.4%], [Quill Software, "7", +22.8%], [Tern Shipping, "60", -9.0%]]
        wants: ["open my {x} position", "how is {x} doing for me"]
        screen: invest
        has:
          - form: Sell;Sell shares
            submit: Place order;Confirm
            has:
              - field: Shares;Quantity
                values: ["5", "2.5"]
              - choice: Order type;Type
                options: {Market: [], Limit: [], Stop: []}
              - field: Price
                values: ["48.20", "131.75"]
            wants: ["sell {Shares} shares of {x}", "offload {Shares} of {x} as a {Order type} order at {Price}"]
          - switch: Reinvest dividends;Auto-reinvest
            enable: ["reinvest dividends from {x}", "payouts from {x} should buy more of it"]
            disable: ["stop reinvesting {x} dividends", "I want payouts from {x} in cash"]
  - tab: Markets;Discover
    screen: invest
    icon: chart
    wants: [open the markets, what is moving today]
    has:
      - list: stock
        columns: [Company, Symbol, Price]
        rows: [[Orchid Pharma, ORPX, "72.14"], [Basalt Mining, BSLM, "18.90"], [Kite Telecom, KTEL, "33.05"], [Vela Motors, VLMO, "204.60"], [Pine Retail, PNRT, "9.47"]]
        wants: ["open {x}", "what is {x} trading at"]
        search: ["search for {v}", "get me a quote on {v}"]
        each:
          - switch: Watch;Watchlist
            enable: ["watch {x}", "keep an eye on {x} for me"]
            disable: ["unwatch {x}", "{x} no longer interests me"]
        screen: invest
        has:
          - form: Buy;Invest
            submit: Place order;Confirm
            has:
              - field: Amount
                values: ["250.00", "75.50"]
            wants: ["buy {Amount} worth of {x}", "put {Amount} into {x}"]
          - field: Price alert;Alert at
            values: ["25.50", "180.00"]
            wants: ["set an alert on {x} at {v}", "tell me when {x} hits {v}"]
          - fact: Dividend yield;Yield
            values: [2.4%, 0.8%]
            wants: ["check the yield of {x}", "see what {x} pays its owners"]
            questions: ["What is the dividend yield of {x}?"]
  - tab: Orders;Pending
    screen: orders
    icon: receipt
    wants: [show open orders, which trades haven't gone through]
    has:
      - list: order
        columns: [Company, Side, Limit]
        rows: [[Lark Media, Buy, "14.00"], [Delta Paper, Sell, "52.30"], [Onyx Chips, Buy, "96.10"], [Fjord Fish, Buy, "7.25"], [Mesa Cement, Sell, "41.80"]]
        wants: ["open the {x} order", "what did I bid on {x}"]
        edit: {Limit: ["change the {x} limit to {v}", "my price for {x} is now {v}"]}
        each:
          - action: Cancel;Withdraw
            wants: ["cancel the {x} order", "I've changed my mind about {x}"]
  - page: Account;Profile
    screen: profile
    icon: profile
    at: bar
    wants: [open my account, see my own details]
    has:
      - form: Deposit;Add funds
        screen: transfer
        submit: Transfer;Confirm
        has:
          - field: Amount
            values: ["500.00", "1250.50"]
          - choice: From;Source
            options: {Checking: [], Savings: []}
        wants: ["deposit {Amount} from {From}", "I need another {Amount} to trade with"]
      - action: Tax statement;Annual report
        wants: [download my tax statement, my accountant needs last year's gains]
      - page: Settings;Preferences
        screen: settings
        icon: settings
        wants: [open settings, adjust the app]
        has:
          - page: Trading;Order defaults
            screen: settings
            wants: [open trading options, change how my deals are placed]
            has:
              - switch: Confirm orders;Review step
                enable: [always confirm orders, ask me before any trade goes out]
                disable: [skip order confirmation, I want one-tap trades]
              - switch: Extended hours;After-hours
                enable: [enable extended hours, let me trade after the bell]
                disable: [disable extended hours, stick to the regular session]
              - switch: Share lending;Stock loans
                enable: [turn on share lending, earn interest by letting others borrow my stock]
                disable: [turn off share lending, nobody may borrow my stock]
              - choice: Cost basis;Tax lots
                options: {FIFO: [sell my oldest shares first], LIFO: [sell my newest shares first], Average: []}
                wants: ["set cost basis to {v}", "work out gains using {v}"]
          - page: Charts;Display
            screen: display
            wants: [open chart options, change how graphs look]
            has:
              - choice: Style;Chart type
                options: {Line: [], Candles: [show open and close for each period], Area: []}
                wants: ["use the {v} style", "draw prices as {v}"]
              - switch: Volume;Show volume
                enable: [show volume, let me see how much is traded]
                disable: [hide volume, remove the bars under the graph]
          - switch: Two-step login;2FA
            enable: [turn on two-step login, a password alone isn't safe enough]
            disable: [turn off two-step login, stop asking me for codes]
          - field: Statement email;Email
            values: [v.sandhu@example.com, investor.al@example.org]
            wants: ["change my statement email to {v}", "send the paperwork to {v}"]
      - fact: Account number;Client ID
        values: [TK-448120, TK-903771]
        wants: [look up my account number, support asked for my identifier]
        questions: ["What is my account number?"]
      - action: Log out;Sign out
        wants: [log out, end my session]
