name: Healing Potion
type: gear
icon: health-potion
folder: Tricks
system:
  slots: 0.25
  price: 50
  description: |
    Red, and tastes of pennies. Drink it, or target a friend and pour it into them.
  powers:
    - within: 5
      most: 1
      uses: { consumes: item }
      effects:
        - { kind: heal, formula: 2d4 + 2 }
