name: Crowbar
type: gear
icon: crowbar
folder: Tools
system:
  slots: 1
  price: 2
  description: |
    Forces a stuck door or a nailed lid in one dungeon turn, with no check. It is never quiet.
