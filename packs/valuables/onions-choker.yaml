name: Dowager's Choker
type: gear
icon: pearl-necklace
color: "#8c6d1f"
folder: Until the Onions Are Done
system:
  valuable: true
  slots: 0
  price: 1500
  description: Five rows of black pearls, boiled very clean.
