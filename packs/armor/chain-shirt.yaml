name: Chain Shirt
type: armor
icon: mail-shirt
folder: Suits
system:
  defense: 3
  dr: 4
  coverage:
    front: &both [skull, hands, leftArm, rightArm, upperTorso, lowerTorso]
    rear: *both
  spellFailure: 20
  slots: 2
  price: 100
  description: |
    Mail to the hips, with a hood and mittens. The face and legs are bare.
