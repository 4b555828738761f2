name: After You
type: ability
icon: whirlwind
color: "#3f7a8a"
folder: Spells
system:
  description: |
    A very courteous wind ushers up to two creatures away from you.

    It takes no notice of ledges. Even those who brace themselves lose their hats.
  powers:
    - spell: true
      within: 30
      most: 2
      save: { dc: 4, against: shove }
      effects:
        - { kind: move, feet: 5, byForce: true }
