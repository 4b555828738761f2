name: Chest Plate
type: armor
icon: abdominal-armor
folder: Pieces
system:
  defense: 1
  dr: 6
  coverage:
    front: [upperTorso, lowerTorso]
  spellFailure: 10
  slots: 1
  price: 80
  description: |
    One plate, strapped over the chest and belly. Don't turn your back.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
