name: Iron Spike
type: gear
icon: nails
folder: Tools
system:
  slots: 0.1
  price: 0.1
  description: |
    Holds a door shut, a door open, or a rope with you on the end of it.
