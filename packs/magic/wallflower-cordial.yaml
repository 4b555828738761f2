name: Wallflower Cordial
type: gear
icon: perfume-bottle
color: "#2f6f78"
folder: Potions
system:
  slots: 0.25
  price: 150
  description: Tastes of warm lemonade. For ten minutes nobody sees you, unless you make a scene.
  powers:
    - within: 5
      most: 1
      uses: { consumes: item }
      effects:
        - { kind: condition, condition: invisible }
