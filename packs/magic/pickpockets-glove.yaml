name: Hanged Pickpocket's Glove
type: gear
icon: gloves
color: "#2f6f78"
folder: Wonders
system:
  slots: 0
  price: 400
  description: >-
    Gray kid, a left, and heavier than an empty glove should be. While you are busy hitting someone, it goes
    through their purse.
  powers:
    - name: Dip
      on: hit
      when: { range: melee }
      effects:
        - { kind: coins, formula: 2d6 }
    - name: Keeps Its Hand In
      secret: true
      on: hit
      when: { range: melee, chance: 1 }
      to: allies
      within: 10
      most: 1
      effects:
        - { kind: coins, formula: 2d6 }
