name: Visor
type: armor
icon: visored-helm
folder: Pieces
system:
  defense: 1
  dr: 6
  coverage:
    front: &both [face]
    rear: *both
  spellFailure: 5
  slots: 0
  price: 30
  description: |
    A hinged plate with slits to see through.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
