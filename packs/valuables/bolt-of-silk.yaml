name: Bolt of Silk
type: gear
icon: rolled-cloth
color: "#8c6d1f"
folder: Trinkets
system:
  valuable: true
  slots: 2
  price: 60
  description: Last reign's color, and bound to come back.
