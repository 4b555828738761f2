name: Tower Shield
type: shield
icon: roman-shield
folder: Shields
system:
  parryBonus: 15
  extraParries: 0
  tower: true
  slots: 3
  price: 30
  description: |
    A door with a handle. Under Dodge & Parry it parries every melee attack from the front for free, and
    none from behind. Turning it takes your move.
