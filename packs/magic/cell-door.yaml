name: Door of Cell Nine
type: shield
icon: closed-doors
color: "#2f6f78"
folder: Armor and Shields
system:
  parryBonus: 7
  extraParries: 3
  slots: 2
  price: 600
  description: >-
    Cut down to a shield, with the hatch and the tally marks left in. Turn the key and nothing gets at you,
    on the usual terms.
  powers:
    - name: Lock Up
      free: true
      to: self
      uses: { max: 1, per: fight }
      effects:
        - { kind: bonus, key: system.bonuses.defense, amount: 2, until: rounds, count: 2 }
        - { kind: bonus, key: system.bonuses.parry, amount: 4, until: rounds, count: 2 }
        - { kind: condition, condition: rooted, until: fight }
