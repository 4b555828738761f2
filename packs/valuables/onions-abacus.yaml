name: Jade Abacus
type: gear
icon: abacus
color: "#8c6d1f"
folder: Until the Onions Are Done
system:
  valuable: true
  slots: 1
  price: 900
  description: One bead is glass. It is the one that the orcs use for refunds.
