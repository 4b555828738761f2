name: Retired Dragon's Pipe
type: gear
icon: smoking-pipe
color: "#2f6f78"
folder: Wonders
system:
  slots: 0.5
  price: 900
  description: >-
    For when the breath has gone but the habit hasn't. The bowl takes a whole
    @[gear/lantern-oil]{flask of oil}, which was going to be four hours of light.
  powers:
    - name: Exhale
      within: 15
      most: 3
      save: { dc: 4, against: fire }
      uses: { recharge: 5, consumes: oil }
      effects:
        - { kind: damage, formula: 2d6, type: fire, onSave: half }
