name: Headsman's Regret
type: weapon
icon: magic-axe
color: "#2f6f78"
folder: Weapons
system:
  damageDie: 8
  flatDamage: 5
  properties: [twoHanded]
  magic: true
  slots: 2
  price: 800
  description: >-
    It served forty years at the block, and learned afterward that three of them were innocent. It is still
    very good with anyone who is lying down.
  powers:
    - name: Old Habit
      on: hit
      when: { targetHas: [prone, asleep, paralyzed, grappled] }
      effects:
        - { kind: damage, formula: 2d6 }
    - name: Reasonable Doubt
      secret: true
      on: hit
      when: { chance: 1 }
      to: other
      effects:
        - { kind: heal, formula: 2d6 }
