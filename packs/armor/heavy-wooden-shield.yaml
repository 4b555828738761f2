name: Heavy Wooden Shield
type: shield
icon: viking-shield
folder: Shields
system:
  parryBonus: 7
  extraParries: 3
  slots: 2
  price: 7
  description: |
    Planks from shoulder to knee, around an iron boss.
