name: Taster's Friend
type: gear
icon: vial
color: "#2f6f78"
folder: Potions
system:
  slots: 0.1
  price: 75
  description: Charcoal, goat's milk and a little unicorn. The vial is shaped to go up a sleeve.
  powers:
    - within: 5
      most: 1
      uses: { consumes: item }
      effects:
        - { kind: cure, condition: poisoned }
        - { kind: cure, condition: paralyzed }
