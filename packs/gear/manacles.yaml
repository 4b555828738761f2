name: Manacles
type: gear
icon: manacles
folder: Tools
system:
  slots: 0.5
  price: 5
  description: |
    Fit anything with wrists about the size of yours. Putting them on takes a willing or helpless
    captive.
