name: Troll Broth
type: gear
icon: bubbling-flask
color: "#2f6f78"
folder: Potions
system:
  slots: 0.25
  price: 120
  description: Drink it quickly, before it grows back. It mends nearly anything, and repeats on you all day.
  powers:
    - to: self
      save: { dc: 3, against: poison }
      uses: { consumes: item }
      effects:
        - { kind: heal, formula: 4d6, onSave: full }
        - { kind: condition, condition: poisoned }
