name: Dirty Trick
type: feature
icon: dust-cloud
folder: Thief Features
system:
  description: |
    Sand, pepper or their own hat: once a fight, your double hit in melee may blind a foe for a round.

    *House ruling,* like all of the @[classes/thief].
  powers:
    - on: hit
      when: { hits: 2, range: melee }
      save: { dc: 5, against: blindness }
      uses: { max: 1, per: fight }
      effects:
        - { kind: condition, condition: blind, until: rounds }
