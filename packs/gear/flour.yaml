name: Bag of Flour
type: gear
icon: flour
folder: Tricks
system:
  slots: 0.5
  price: 0.05
  description: |
    Shows footprints, tripwires and the outline of anything invisible. Flung about, it gets in everyone's eyes.
  powers:
    - to: everyone
      within: 10
      save: { dc: 2, against: blindness }
      uses: { consumes: item }
      effects:
        - { kind: cure, condition: invisible, onSave: full }
        - { kind: condition, condition: blind, until: rounds, count: 1 }
