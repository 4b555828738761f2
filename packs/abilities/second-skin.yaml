name: Second Skin
type: ability
icon: dorsal-scales
color: "#3f6a45"
folder: Spells
system:
  description: |
    One creature grows a coat of bark, scales or horn, as it prefers.

    The coat comes off in one piece afterwards, and makes a fair decoy.
  powers:
    - spell: true
      within: 30
      most: 1
      effects:
        - { kind: bonus, key: system.bonuses.defense, amount: 1, until: rounds, byForce: true }
        - { kind: bonus, key: system.bonuses.dr, amount: 2, until: rounds, byForce: true }
