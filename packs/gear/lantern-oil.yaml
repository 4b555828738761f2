name: Lantern Oil
type: gear
icon: round-bottom-flask
folder: Light
system:
  kind: oil
  slots: 0.5
  price: 1
  description: |
    One flask keeps a @[gear/lantern]{lantern} lit for four hours. It can be lit and thrown, though
    @[gear/burning-oil]{burning oil} catches better.
  powers:
    - name: Throw Lit Oil
      within: 20
      most: 1
      save: { dc: 4, against: fire }
      uses: { consumes: item }
      effects:
        - { kind: condition, condition: burning }
