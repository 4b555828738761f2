name: Ten-Foot Pole
type: gear
icon: wood-stick
folder: Tools
system:
  slots: 2
  price: 0.2
  description: |
    For touching things first.
