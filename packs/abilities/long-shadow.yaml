name: Long Shadow
type: ability
icon: two-shadows
color: "#3a3050"
folder: Spells
system:
  description: |
    Your shadow stands up behind you, and up to four creatures see what it has for a face.

    It needs a light to be cast by.
  powers:
    - spell: true
      within: 30
      most: 4
      save: { dc: 4, against: fear }
      effects:
        - { kind: condition, condition: frightened, until: rounds, byForce: true }
