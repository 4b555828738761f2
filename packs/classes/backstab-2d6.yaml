name: Backstab (2d6)
type: feature
icon: backstab
folder: Thief Features
system:
  description: |
    Your @[classes/backstab] deals 2d6, in place of 1d6.

    *House ruling,* like all of the @[classes/thief].
  powers:
    - name: Backstab
      on: hit
      when: { bonus: true }
      effects:
        - { kind: damage, formula: 2d6 }
