name: Coronation Brandy
type: gear
icon: brandy-bottle
color: "#8c6d1f"
folder: Until the Onions Are Done
system:
  valuable: true
  slots: 1
  price: 400
  description: Laid down for a king who was put off, and then put off again.
