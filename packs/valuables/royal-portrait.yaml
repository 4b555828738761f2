name: Royal Portrait
type: gear
icon: portrait
color: "#8c6d1f"
folder: Riches
system:
  valuable: true
  slots: 3
  price: 1000
  description: The only one that shows the nose. The palace and its enemies would both pay.
