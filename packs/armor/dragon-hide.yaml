name: Dragon Hide
type: armor
icon: scale-mail
folder: Suits
system:
  defense: 3
  dr: 3
  drVersus: [{ type: fire, dr: 5 }]
  coverage:
    front: &both [leftArm, rightArm, upperTorso, lowerTorso, leftThigh, rightThigh]
    rear: *both
  spellFailure: 20
  slots: 2
  price: 3000
  description: |
    A long coat of scales, still faintly warm. Under Dodge & Parry it stops 5 more damage from fire.
