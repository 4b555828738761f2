name: Banded Mail
type: armor
icon: layered-armor
folder: Suits
system:
  defense: 3
  dr: 5
  coverage:
    front:
      &both [skull, leftArm, rightArm, upperTorso, lowerTorso, leftThigh, rightThigh, leftShin, rightShin]
    rear: *both
  spellFailure: 35
  slots: 3
  price: 250
  description: |
    Overlapping hoops of iron that slide as you bend, over all but the face and hands.
