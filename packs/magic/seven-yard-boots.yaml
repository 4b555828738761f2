name: Seven-Yard Boots
type: gear
icon: boots
color: "#2f6f78"
folder: Wonders
system:
  slots: 0.5
  price: 500
  description: >-
    The cobbler misheard. They take one step of exactly seven yards, out of any grip, and leave the landing to
    you.
  powers:
    - name: One Step
      free: true
      to: self
      save: { dc: 3, against: trip }
      uses: { max: 3 }
      effects:
        - { kind: cure, condition: grappled, onSave: full }
        - { kind: cure, condition: rooted, onSave: full }
        - { kind: move, feet: 21, onSave: full }
        - { kind: condition, condition: prone }
