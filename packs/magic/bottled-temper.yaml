name: Bottled Temper
type: gear
icon: potion-of-madness
color: "#2f6f78"
folder: Potions
system:
  slots: 0.25
  price: 100
  description: Thirty years of it, kept by a very polite innkeeper. The cork is wired on.
  powers:
    - free: true
      to: self
      uses: { consumes: item }
      effects:
        - { kind: bonus, key: system.bonuses.damage, amount: 3 }
        - { kind: bonus, key: system.bonuses.defense, amount: -1 }
        - { kind: bonus, key: system.bonuses.dodge, amount: -2 }
