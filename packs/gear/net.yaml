name: Net
type: weapon
icon: fishing-net
folder: Tricks
system:
  penetration: 10
  damageType: ""
  properties: [ranged, singleUse]
  range: 15
  harmless: true
  slots: 1
  price: 4
  description: |
    Weighted at the rim, with a line for you to hang on to. It is good for one throw and a day's untangling.
  powers:
    - name: Entangle
      on: hit
      when: { targetLacks: [huge, gargantuan, incorporeal, swarm] }
      save: { dc: 5, against: grapple }
      effects:
        - { kind: condition, condition: grappled }
