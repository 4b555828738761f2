name: Gold Ingot
type: gear
icon: gold-bar
color: "#8c6d1f"
folder: Riches
system:
  valuable: true
  slots: 2
  price: 600
  description: Smaller than you hoped, and heavier.
