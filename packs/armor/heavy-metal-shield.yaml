name: Heavy Metal Shield
type: shield
icon: templar-shield
folder: Shields
system:
  parryBonus: 8
  extraParries: 3
  slots: 2
  price: 20
  description: |
    A knight's shield, with room for a coat of arms.
