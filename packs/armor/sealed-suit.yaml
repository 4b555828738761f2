name: Sealed Suit
type: armor
icon: cape-armor
folder: Suits
system:
  defense: 1
  dr: 0
  drVersus: [{ type: acid, dr: 6 }]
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
  spellFailure: 30
  slots: 2
  price: 150
  description: |
    Waxed canvas with a glass faceplate. It turns no blade, but under Dodge & Parry it stops 6 damage
    from acid.
