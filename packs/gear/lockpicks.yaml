name: Lockpicks
type: gear
icon: lockpicks
folder: Tools
system:
  slots: 0.25
  price: 25
  description: |
    A dungeon turn and a Dexterity check open an ordinary lock. A failure costs only the turn.
