name: Backstab
type: feature
icon: backstab
folder: Thief Features
system:
  description: |
    Any hit that you make with the situational bonus deals 1d6 more damage.

    You have the bonus against a foe who is prone, blind, unaware or helpless, and whenever the GM agrees
    that you have earned it. *House ruling,* like all of the @[classes/thief].
  powers:
    - name: Backstab
      on: hit
      when: { bonus: true }
      effects:
        - { kind: damage, formula: 1d6 }
