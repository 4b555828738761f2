name: Bailiff's Knocker
type: weapon
icon: stake-hammer
color: "#2f6f78"
folder: Weapons
system:
  penetration: 8
  damageDie: 4
  flatDamage: 3
  damageType: bludgeoning
  magic: true
  price: 700
  description: >-
    A brass door knocker on two feet of oak. Whoever hears it against their own ribs feels that they had
    better hand something over.
  powers:
    - name: Distrain
      on: hit
      when: { hits: 2 }
      save: { dc: 4, against: disarm }
      effects:
        - { kind: gear, action: drop, what: weapon }
    - name: Announces Itself
      secret: true
      on: present
      effects:
        - { kind: interfere, what: wandering, text: "Somewhere ahead, three loud knocks fall on a door." }
