name: Shovel
type: gear
icon: spade
folder: Tools
system:
  slots: 1
  price: 2
  description: |
    Digs a grave in six dungeon turns, or opens one in three.
