name: Marbles
type: gear
icon: marbles
folder: Tricks
system:
  slots: 0.25
  price: 0.2
  description: |
    One bag covers a square. Whatever hurries across makes a DC 4 save against a trip, or falls prone.
    One marble finds a slope.
