app: Sumly;Reckoner
screen: calculator
has:
  - tab: Calculate;Calculator
    screen: calculator
    icon: calculator
    wants: [open the calculator, I have sums to do]
    has:
      - form: Expression;Enter sum
        submit: Equals;Calculate
        has:
          - field: Expression;Sum
            values: [18.5 * 12, 940 / 7, 2.75 + 19.99]
        wants: ["calculate {Expression}", "what does {Expression} come to"]
      - choice: Angle;Angle unit
        options: {Degrees: [], Radians: []}
        wants: ["switch to {v}", "do trigonometry in {v}"]
      - action: Copy result;Copy
        icon: copy
        wants: [copy the result, I need to paste this answer]
      - action: All clear;AC
        wants: [clear the display, start the sum again]
  - tab: Convert;Units
    screen: calculator
    icon: swap
    wants: [open the converter, I need a different unit]
    has:
      - form: Length;Distance
        submit: Convert
        has:
          - field: Amount;Value
            values: ["26.2", "5.5", "180"]
          - choice: From
            options: {Miles: [], Feet: [], Inches: []}
          - choice: To
            options: {Kilometres: [], Metres: [], Centimetres: []}
        wants: ["convert {Amount} {From} to {To}", "how many {To} is {Amount} {From}"]
      - form: Temperature
        submit: Convert
        has:
          - field: Fahrenheit
            values: ["350", "98.6"]
        wants: ["convert {Fahrenheit} F to Celsius", "how hot is {Fahrenheit} F in metric"]
      - page: Currency;Exchange rates
        screen: calculator
        icon: coins
        wants: [show exchange rates, what is foreign money worth]
        has:
          - action: Update rates;Refresh
            icon: refresh
            at: bar
            wants: [update the rates, these figures look stale]
          - list: currency
            columns: [Name, Rate]
            rows: [[Euro, "0.92"], [Yen, "151.30"], [Pound, "0.79"], [Rupee, "83.45"], [Peso, "17.08"]]
            wants: ["show the {x} rate", "what is the {x} worth"]
            each:
              - switch: Favourite;Pin
                enable: ["pin the {x}", "I use the {x} a lot"]
                disable: ["unpin the {x}", "I'm done with the {x}"]
  - tab: Tools;More
    screen: calculator
    icon: tools
    wants: [open the tools, see the special-purpose calculators]
    has:
      - form: Split bill;Tip
        submit: Calculate
        has:
          - field: Total;Bill
            values: ["86.40", "132.75"]
          - field: People
            values: [3, 4, 6]
        wants: ["split {Total} between {People}", "{People} of us owe {Total}, what's each share"]
      - form: Loan;Repayments
        submit: Calculate
        has:
          - field: Amount;Principal
            values: [12000, 250000]
          - field: Rate;Interest
            values: ["4.25", "6.9"]
        wants: ["work out a loan of {Amount} at {Rate}", "what would borrowing {Amount} at {Rate} percent cost"]
  - menu: overflow
    has:
      - page: History;Tape
        screen: history
        wants: [show the history, what did I work out earlier]
        has:
          - action: Clear history
            at: bar
            wants: [clear the history, forget my past sums]
            asks: Delete all calculations?
            confirm: Clear
          - list: calculation
            columns: [Label, Result]
            rows: [[Rent share, "612.50"], [Tiles, "148"], [Fuel, "73.18"], [Overtime, "204.75"], [Curtains, "3.6"]]
            wants: ["open the {x} calculation", "what did {x} come to"]
            edit: {Label: ["relabel {x} as {v}", "call the {x} sum {v}"]}
            has:
              - action: Reuse;Use result
                wants: ["reuse the {x} result", "carry on from {x}"]
      - page: Settings;Preferences
        screen: settings
        wants: [open calculator settings, adjust the app]
        has:
          - page: Number format;Formatting
            screen: display
            wants: [open number format, change how answers are written]
            has:
              - choice: Decimal places;Precision
                options: {"2": [round to the penny], "4": [], "8": []}
                wants: ["show {v} decimal places", "round to {v} digits"]
              - switch: Thousands separator;Digit grouping
                enable: [use a thousands separator, long numbers are hard to read]
                disable: [no thousands separator, run the digits together]
              - switch: Fractions
                enable: [show fractions, write 0.5 as a half]
                disable: [turn off fractions, I want decimals only]
          - field: Tax rate;VAT
            values: ["8.25", "20"]
            wants: ["set the tax rate to {v}", "the levy here is {v} percent"]
          - switch: Vibrate on press;Haptics
            enable: [vibrate on key press, I want to feel each tap]
            disable: [turn off haptics, stop buzzing as I type]
          - switch: Scientific keys
            enable: [show scientific keys, I need sine and logarithms]
            disable: [hide scientific keys, basic arithmetic is all I do]
          - fact: Rates updated
            values: [Today, 3 May]
            wants: [check when rates were updated, see how fresh the money figures are]
            questions: ["When were the rates last updated?"]
