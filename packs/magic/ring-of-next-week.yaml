name: Ring of Next Week
type: gear
icon: swirl-ring
color: "#2f6f78"
folder: Wonders
system:
  slots: 0
  price: 900
  description: >-
    Turn it, and you have the health that you were going to have on Tuesday. On Tuesday you will have to
    manage.
  powers:
    - name: Borrow
      free: true
      to: self
      uses: { max: 1, per: fight }
      effects:
        - { kind: heal, formula: 2d6 + @level }
        - { kind: drain, what: con, formula: 1d4 }
