name: Half Plate
type: armor
icon: shoulder-armor
folder: Suits
system:
  defense: 4
  dr: 6
  coverage:
    front: &both [face, skull, hands, leftArm, rightArm, upperTorso, lowerTorso]
    rear: *both
  spellFailure: 40
  slots: 3
  price: 600
  description: |
    A knight from the waist up.
