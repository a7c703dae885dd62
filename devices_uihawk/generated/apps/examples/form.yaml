app: Corner Store
has:
  - form: Confirm your account
    submit: Confirm
    has:
      - {field: Verification code, values: ["59405"]}
      - {field: Email address, values: [ada@example.com]}
      - {field: Street address, values: [12 Mill Lane]}
      - {switch: Keep me signed in}
