name: Burning Oil
type: weapon
icon: molotov
folder: Tricks
system:
  penetration: 8
  damageDie: 4
  flatDamage: 3
  damageType: fire
  properties: [ranged, singleUse]
  range: 20
  slots: 0.5
  price: 5
  description: |
    Oil and pitch in thin glass, with a rag in the neck. It sticks where it lands, and would choke a lantern.
  powers:
    - name: Set Alight
      on: hit
      effects:
        - { kind: condition, condition: burning }
