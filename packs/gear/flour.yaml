name: Bag of Flour
type: gear
icon: flour
folder: Tricks
system:
  slots: 0.5
  price: 0.05
  description: |
    Shows footprints, tripwires and the outline of anything invisible.
