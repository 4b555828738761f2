name: Holy Water
type: gear
icon: holy-water
folder: Tricks
system:
  slots: 0.25
  price: 25
  description: |
    One vial, splashed in place of an attack, deals [[/r 2d4]] damage to the undead, whatever their
    Defense.
