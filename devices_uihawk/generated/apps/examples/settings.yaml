app: Settings
has:
  - section: Notifications
    has:
      - {switch: Order updates, detail: When a parcel ships or arrives}
      - {switch: Offers, detail: At most one message a week}
      - {switch: Quiet hours, detail: No sounds from 22:00 to 7:00}
  - section: Display
    has:
      - {switch: Dark theme}
      - {choice: Text size, options: {Small: [], Medium: [], Large: []}}
  - section: Account
    has:
      - {page: Payment methods, icon: wallet}
      - {page: Change password, icon: lock}
      - {page: Help, icon: help}
