name: Scroll of Knit
type: gear
icon: tied-scroll
color: "#27612f"
folder: Scrolls
system:
  slots: 0
  price: 100
  description: |
    A wound that you touch closes, and itches for a week.

    *House ruling:* anyone can cast @[abilities/knit] from it, with d6, d4, d4. It is used up unless Strain
    is 6.
  powers:
    - spell: true
      within: 5
      most: 1
      uses: { consumes: item }
      effects:
        - { kind: heal, formula: "@force + @level", raises: true }
