name: Rope
type: gear
icon: rope-coil
system:
  slots: 1
  price: 1
  description: |
    Fifty feet of hemp.
