name: Caltrops
type: gear
icon: caltrops
folder: Tricks
system:
  slots: 0.5
  price: 1
  description: |
    One bag covers a square. Whatever hurries across makes a DC 4 save, or moves at half speed until it
    is healed.
