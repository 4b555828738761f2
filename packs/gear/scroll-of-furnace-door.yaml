name: Scroll of Furnace Door
type: gear
icon: tied-scroll
color: "#9c2722"
folder: Scrolls
system:
  slots: 0
  price: 100
  description: |
    For one breath, somewhere very hot is next door to up to three creatures.

    *House ruling:* anyone can cast @[abilities/furnace-door] from it, with d6, d4, d4. It is used up unless
    Strain is 6.
  powers:
    - spell: true
      within: 15
      most: 3
      save: { dc: 4, against: fire }
      uses: { consumes: item }
      effects:
        - { kind: damage, formula: "@force + @level", type: fire, onSave: half }
