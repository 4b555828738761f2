name: Greaves
type: armor
icon: greaves
folder: Pieces
system:
  defense: 1
  dr: 5
  coverage:
    front: &both [leftShin, rightShin]
    rear: *both
  slots: 1
  price: 30
  description: |
    Steel around each leg from knee to ankle. Goblins hate them.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
