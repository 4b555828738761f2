name: Gauntlets
type: armor
icon: gauntlet
folder: Pieces
system:
  defense: 1
  dr: 5
  coverage:
    front: &both [hands]
    rear: *both
  spellFailure: 15
  slots: 0
  price: 25
  description: |
    Jointed steel gloves.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
