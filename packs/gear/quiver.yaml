name: Quiver
type: gear
icon: quiver
folder: Tools
system:
  kind: quiver
  slots: 0.5
  price: 5
  description: |
    Spare arrows or bolts, which nobody counts. After a fight, whoever shot rolls a d6, and on a 1 a quiver is
    used up.
