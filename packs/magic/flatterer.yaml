name: The Flatterer
type: shield
icon: shield-reflect
color: "#2f6f78"
folder: Armor and Shields
system:
  parryBonus: 5
  extraParries: 2
  price: 650
  description: >-
    Polished silver that takes off ten years and a chin. Ogres have been known to stop in mid-swing and turn
    sideways.
  powers:
    - name: Is That Me?
      on: struck
      when: { range: melee }
      save: { dc: 4, against: charm }
      effects:
        - { kind: condition, condition: dazed }
    - name: Polished on Both Sides
      secret: true
      on: turnStart
      when: { chance: 1 }
      to: self
      effects:
        - { kind: condition, condition: dazed, until: rounds }
        - { kind: text, text: The bearer has caught sight of themselves behind the strap. }
