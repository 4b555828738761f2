name: Marbles
type: gear
icon: marbles
folder: Tricks
system:
  slots: 0.25
  price: 0.2
  description: |
    One bag covers a square. Use it on whoever is hurrying across. One marble finds a slope.
  powers:
    - within: 10
      most: 2
      save: { dc: 4, against: trip }
      uses: { consumes: item }
      effects:
        - { kind: condition, condition: prone }
