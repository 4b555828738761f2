name: Old Grudge
type: ability
icon: rune-sword
color: "#7a2f2f"
folder: Spells
system:
  description: |
    One creature's weapon recalls an insult from the enemy's family, and bites deeper.

    It mutters all the while.
  powers:
    - spell: true
      within: 30
      most: 1
      effects:
        - { kind: bonus, key: system.bonuses.damage, amount: 2, until: rounds, byForce: true }
