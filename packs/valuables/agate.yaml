name: Agate
type: gear
icon: gems
color: "#8c6d1f"
folder: Trinkets
system:
  valuable: true
  slots: 0
  price: 10
  description: Banded like bacon, and about as big as a thumb.
