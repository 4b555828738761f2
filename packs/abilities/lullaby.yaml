name: Lullaby
type: ability
icon: sleepy
color: "#4a4596"
folder: Spells
system:
  description: |
    Up to three creatures that can hear you nod off where they stand.

    A wound wakes them, and so does a friend who spends an action on it.
  powers:
    - spell: true
      within: 30
      most: 3
      save: { dc: 4, against: sleep }
      effects:
        - { kind: condition, condition: asleep, until: rounds, byForce: true }
