name: Holy Water
type: weapon
icon: holy-water
folder: Tricks
system:
  penetration: 10
  damageType: holy
  properties: [ranged, singleUse]
  range: 20
  harmless: true
  slots: 0.25
  price: 25
  description: |
    It runs in at every joint of a suit of armor. The undead and fiends are scalded, and anyone else is wet.
  powers:
    - name: Scald
      on: hit
      when: { targetHas: [undead, fiend] }
      effects:
        - { kind: damage, formula: 2d4, type: "holy, magic" }
