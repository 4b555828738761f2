name: Hedgehog Jerkin
type: armor
icon: spiked-armor
color: "#2f6f78"
folder: Armor and Shields
system:
  defense: 2
  dr: 2
  coverage:
    front: &both [upperTorso, lowerTorso]
    rear: *both
  spellFailure: 10
  price: 600
  description: >-
    Cut from one hedgehog, which does not bear thinking about. It has kept both of the animal's ideas.
  powers:
    - name: Bristle
      on: struck
      when: { range: melee }
      effects:
        - { kind: damage, formula: 1d4, type: piercing }
    - name: Curl Up
      on: struck
      when: { hits: 3 }
      to: self
      effects:
        - { kind: condition, condition: prone }
