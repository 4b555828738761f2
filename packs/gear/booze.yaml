name: Booze
type: gear
icon: brandy-bottle
folder: Camp
system:
  kind: booze
  slots: 0.5
  price: 0.5
  description: |
    One stiff drink. A Barbarian can @[classes/quaff] it; anyone else just gets warm.
