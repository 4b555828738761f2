name: Grappling Hook
type: gear
icon: hook
folder: Tools
system:
  slots: 0.5
  price: 2
  description: |
    On a @[gear/rope]{rope}, it catches a ledge up to 30 ft away. In a hurry, that takes a Dexterity
    check.
