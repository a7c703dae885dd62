app: Corner Store
has:
  - {page: Profile, icon: profile, at: bar}
  - tab: Shop
    icon: home
    has:
      - list: Product
        columns: [Name, Price]
        search: ["find {v}"]
        rows:
          - [Cozy Pillow, $23.00]
          - [Tiny Bicycle, $63.00]
          - [Urban Bicycle, $118.00]
          - [Desk Lamp, $34.50]
          - [Wool Blanket, $49.00]
          - [Tea Kettle, $27.90]
          - [Garden Chair, $72.00]
  - {tab: Favourites, icon: heart}
  - {tab: Cart, icon: cart}
