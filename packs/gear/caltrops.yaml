name: Caltrops
type: gear
icon: caltrops
folder: Tricks
system:
  slots: 0.5
  price: 1
  description: |
    One bag covers a square, and one point is always up. Use it on whoever is coming across.
  powers:
    - within: 10
      most: 2
      when: { targetLacks: [incorporeal, ooze] }
      save: { dc: 4, against: trap }
      uses: { consumes: item }
      effects:
        - { kind: damage, formula: "1", type: piercing }
        - { kind: condition, condition: rooted, until: rounds, count: 1 }
        - { kind: text, text: It moves at half speed until it is healed. }
