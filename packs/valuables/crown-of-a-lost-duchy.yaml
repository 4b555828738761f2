name: Crown of a Lost Duchy
type: gear
icon: jewel-crown
color: "#8c6d1f"
folder: Riches
system:
  valuable: true
  slots: 1
  price: 2500
  description: Somebody, somewhere, is still sworn to whoever wears it.
