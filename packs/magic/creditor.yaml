name: The Creditor
type: weapon
icon: rune-sword
color: "#2f6f78"
folder: Weapons
system:
  magic: true
  price: 900
  description: >-
    A narrow sword with a column of small figures down the blade. It lends you other people's blood, and the
    column is longer every morning.
  powers:
    - name: Advance
      on: hit
      when: { hits: 2 }
      effects:
        - { kind: damage, formula: 1d4, feeds: true }
    - name: Calls In the Loan
      secret: true
      on: fall
      to: self
      effects:
        - { kind: drain, what: maxHp, formula: 1d4, until: cured }
        - { kind: text, text: The blade is wiped clean of figures. }
