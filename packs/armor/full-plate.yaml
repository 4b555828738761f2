name: Full Plate
type: armor
icon: chest-armor
folder: Suits
system:
  defense: 4
  dr: 6
  coverage:
    front:
      &both [
        face,
        skull,
        hands,
        leftArm,
        rightArm,
        upperTorso,
        lowerTorso,
        leftThigh,
        rightThigh,
        leftShin,
        rightShin,
      ]
    rear: *both
  spellFailure: 35
  slots: 4
  price: 1500
  description: |
    Fitted steel from crown to heel. Under Dodge & Parry there is no gap to find, and a light weapon
    with no bonus can't hurt you at all.
