name: Landlady's Poker
type: weapon
icon: fire-tail
color: "#2f6f78"
folder: Weapons
system:
  damageType: bludgeoning
  tags: [fire]
  magic: true
  price: 850
  description: >-
    The tip has been cherry red since the night of the argument about the rent. Nobody has ever seen it put in
    a fire.
  powers:
    - name: Stir Up
      on: hit
      save: { dc: 3, against: fire }
      effects:
        - { kind: condition, condition: burning }
    - name: Heating Is Extra
      secret: true
      on: present
      within: 30
      effects:
        - { kind: interfere, what: lights, text: "Every flame leans the same way, and burns down fast." }
