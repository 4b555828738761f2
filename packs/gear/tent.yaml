name: Tent
type: gear
icon: camping-tent
folder: Camp
system:
  slots: 2
  price: 8
  description: |
    Keeps the weather off two people who are on good terms.
