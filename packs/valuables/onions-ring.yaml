name: Bishop's Ring
type: gear
icon: swirl-ring
color: "#8c6d1f"
folder: Until the Onions Are Done
system:
  valuable: true
  slots: 0
  price: 2000
  description: A sapphire the size of a quail's egg, left in pledge for a breakfast.
