name: Light Wooden Shield
type: shield
icon: round-shield
folder: Shields
system:
  parryBonus: 4
  extraParries: 2
  slots: 1
  price: 3
  description: |
    Thin boards and a rawhide rim.
