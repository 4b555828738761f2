name: Gossip's Bow
type: weapon
icon: high-shot
color: "#2f6f78"
folder: Weapons
system:
  damageType: piercing
  properties: [ranged, bow, twoHanded, ammunition]
  range: 150
  magic: true
  price: 750
  description: >-
    Strung with a plait of gray hair. Each arrow, once it is in, tells the victim what their friends say about
    them.
  powers:
    - name: Home Truth
      on: hit
      when: { hits: 2 }
      save: { dc: 4, against: fear }
      effects:
        - { kind: condition, condition: frightened, until: rounds, count: 2 }
    - name: Tells Both Ways
      secret: true
      on: hit
      when: { chance: 1 }
      effects:
        - kind: text
          text: The arrow also tells it the archer's name, where the party sleeps, and who is nearly out of HP.
