name: Light Metal Shield
type: shield
icon: bordered-shield
folder: Shields
system:
  parryBonus: 5
  extraParries: 2
  slots: 1
  price: 9
  description: |
    A small shield faced with steel.
