name: Breastplate
type: armor
icon: breastplate
folder: Suits
system:
  defense: 3
  dr: 6
  coverage:
    front: [skull, upperTorso, lowerTorso, leftShin, rightShin]
    rear: [skull, upperTorso, lowerTorso]
  spellFailure: 25
  slots: 2
  price: 200
  description: |
    Solid steel over the vitals, with a cap and shin guards. Very good where it is, and absent
    elsewhere.
