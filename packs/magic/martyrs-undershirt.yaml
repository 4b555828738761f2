name: Martyr's Undershirt
type: gear
icon: shirt
color: "#2f6f78"
folder: Wonders
system:
  price: 700
  description: >-
    Goat hair, worn inside out. Your suffering does everyone near you good, and the shirt sees that there is
    enough of it: it takes 3 from your maximum HP.
  powers:
    - name: An Example to Us All
      on: struck
      to: allies
      within: 15
      uses: { max: 3, per: fight }
      effects:
        - { kind: heal, formula: 1d4 }
effects:
  - name: Itch
    changes:
      - { key: system.bonuses.hp, value: -3 }
