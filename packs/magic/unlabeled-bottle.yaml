name: Unlabeled Bottle
type: gear
icon: square-bottle
color: "#2f6f78"
folder: Potions
system:
  slots: 0.25
  price: 40
  description: Brown, thick, and smelling of cloves. What is left of the label says "on no account".
  powers:
    - name: Horse Medicine
      secret: true
      to: self
      save: { dc: 4, against: sleep }
      uses: { consumes: item }
      effects:
        - { kind: heal, formula: 3d6, onSave: full }
        - { kind: cure, condition: diseased, onSave: full }
        - { kind: condition, condition: asleep }
        - { kind: text, text: "The drinker sleeps standing up, and has a glossy coat for a week." }
