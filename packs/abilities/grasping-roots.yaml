name: Grasping Roots
type: ability
icon: tree-roots
color: "#5d6b2a"
folder: Spells
system:
  description: |
    Roots burst from any floor and hold one creature fast.

    They hold a door, a cart or a falling friend as well. Whoever is caught must meet your Grip to break
    free.
  powers:
    - spell: true
      within: 30
      most: 1
      save: { dc: 4, against: grapple }
      effects:
        - { kind: condition, condition: grappled, until: rounds, byForce: true }
