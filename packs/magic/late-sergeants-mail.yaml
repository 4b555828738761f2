name: The Late Sergeant's Mail
type: armor
icon: chain-mail
color: "#2f6f78"
folder: Armor and Shields
system:
  defense: 3
  dr: 4
  coverage:
    front: &both [skull, hands, leftArm, rightArm, upperTorso, lowerTorso]
    rear: *both
  spellFailure: 20
  slots: 2
  price: 1200
  description: >-
    He never allowed lying down on duty, and has not let death change that. The collar smells of his pipe.
  powers:
    - name: On Your Feet
      on: fall
      to: self
      uses: { max: 1, per: day }
      effects:
        - { kind: heal, formula: 2d6 }
    - name: Room for Two
      secret: true
      on: fall
      to: self
      uses: { max: 1, per: day }
      effects:
        - { kind: drain, what: cha, formula: 1d4, until: cured }
        - {
            kind: text,
            text: "The wearer gets up with one more of the sergeant's habits. At Charisma 0, he has the rest.",
          }
