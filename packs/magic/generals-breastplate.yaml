name: The Surviving General's Breastplate
type: armor
icon: chest-armor
color: "#2f6f78"
folder: Armor and Shields
system:
  defense: 3
  dr: 6
  coverage:
    front: [skull, upperTorso, lowerTorso, leftShin, rightShin]
    rear: [skull, upperTorso, lowerTorso]
  spellFailure: 25
  slots: 2
  price: 1000
  description: >-
    Eleven defeats and not a scratch on the front. At the first real blow it removes you from the situation,
    whoever was standing behind you.
  powers:
    - name: Called Away
      on: struck
      when: { hits: 2 }
      to: self
      uses: { max: 1, per: fight }
      effects:
        - { kind: cure, condition: grappled }
        - { kind: condition, condition: invisible, until: rounds, count: 2 }
        - { kind: move, feet: 20 }
