name: Grasping Roots
type: ability
icon: tree-roots
color: "#5d6b2a"
folder: Spells
system:
  description: |
    Roots burst from any floor within 30 ft and grapple one creature, unless it saves.
  powers:
    - save: { dc: 5, against: grapple }
      uses: { max: 2, per: day }
      effects:
        - { kind: condition, condition: grappled }
