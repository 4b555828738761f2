name: Arm Guards
type: armor
icon: bracers
folder: Pieces
system:
  defense: 1
  dr: 5
  coverage:
    front: &both [leftArm, rightArm]
    rear: *both
  spellFailure: 10
  slots: 1
  price: 50
  description: |
    Plates from shoulder to wrist, on both arms.

    A single piece counts only under Dodge & Parry, where it adds to what else is worn.
