name: Emerald
type: gear
icon: emerald
color: "#8c6d1f"
folder: Riches
system:
  valuable: true
  slots: 0
  price: 500
  description: Flawless, whatever the first three jewelers tell you.
