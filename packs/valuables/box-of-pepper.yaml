name: Box of Pepper
type: gear
icon: hot-spices
color: "#8c6d1f"
folder: Trinkets
system:
  valuable: true
  slots: 0.25
  price: 25
  description: Worth nothing at all once it is wet.
