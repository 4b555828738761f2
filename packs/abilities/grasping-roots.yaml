name: Grasping Roots
type: ability
icon: tree-roots
color: "#5d6b2a"
folder: Spells
system:
  save: { dc: 5, against: grapple }
  condition: grappled
  uses: { max: 2 }
  description: |
    Roots burst from any floor within 30 ft and grapple one creature, unless it saves.
