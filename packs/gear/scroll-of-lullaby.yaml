name: Scroll of Lullaby
type: gear
icon: tied-scroll
color: "#4a4596"
folder: Scrolls
system:
  slots: 0
  price: 100
  description: |
    Up to three creatures that can hear you nod off where they stand.

    *House ruling:* anyone can cast @[abilities/lullaby] from it, with d6, d4, d4. It is used up unless
    Strain is 6.
  powers:
    - spell: true
      within: 30
      most: 3
      save: { dc: 4, against: sleep }
      uses: { consumes: item }
      effects:
        - { kind: condition, condition: asleep, until: rounds, byForce: true }
