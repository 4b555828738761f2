name: Thigh Guards
type: armor
icon: armor-cuisses
folder: Pieces
system:
  defense: 1
  dr: 5
  coverage:
    front: &both [leftThigh, rightThigh]
    rear: *both
  slots: 1
  price: 40
  description: |
    Plates from hip to knee, hung from the belt.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
