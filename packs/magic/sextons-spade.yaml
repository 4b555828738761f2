name: Sexton's Spade
type: weapon
icon: sword-spade
color: "#2f6f78"
folder: Weapons
system:
  properties: [twoHanded]
  tags: [holy]
  magic: true
  slots: 2
  price: 700
  description: >-
    It put them down once and takes their getting up personally. Against the living it tends to stop and
    measure them.
  powers:
    - name: And Stay There
      on: hit
      when: { targetHas: [undead] }
      save: { dc: 4, against: trip }
      effects:
        - { kind: damage, formula: 1d8, type: "holy, magic", onSave: full }
        - { kind: condition, condition: prone }
    - name: About Five Foot Nine
      on: hit
      when: { targetLacks: [undead], chance: 2 }
      to: self
      effects:
        - { kind: condition, condition: dazed }
