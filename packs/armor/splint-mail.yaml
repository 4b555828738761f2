name: Splint Mail
type: armor
icon: lamellar
folder: Suits
system:
  defense: 3
  dr: 5
  coverage:
    front:
      &both [skull, leftArm, rightArm, upperTorso, lowerTorso, leftThigh, rightThigh, leftShin, rightShin]
    rear: *both
  spellFailure: 40
  slots: 3
  price: 200
  description: |
    Upright strips of iron riveted to leather, over all but the face and hands.
