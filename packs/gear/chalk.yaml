name: Chalk
type: gear
icon: pencil
folder: Tools
system:
  slots: 0
  price: 0.01
  description: |
    Marks the way out. Other things can read it too, and some can draw.
