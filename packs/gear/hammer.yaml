name: Hammer
type: gear
icon: claw-hammer
folder: Tools
system:
  slots: 0.5
  price: 0.5
  description: |
    Drives an @[gear/iron-spike]{iron spike}, and tells a hollow wall from a solid one.
