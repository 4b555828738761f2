name: Diamond
type: gear
icon: cut-diamond
color: "#8c6d1f"
folder: Riches
system:
  valuable: true
  slots: 0
  price: 1500
  description: It has a name, and so had each of its owners.
