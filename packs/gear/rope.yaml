name: Rope
type: gear
icon: rope-coil
folder: Tools
system:
  slots: 1
  price: 1
  description: |
    Fifty feet of hemp.
