name: Buckler
type: shield
icon: attached-shield
folder: Shields
system:
  parryBonus: 2
  extraParries: 1
  slots: 1
  price: 15
  description: |
    A steel disc the size of a dinner plate.
