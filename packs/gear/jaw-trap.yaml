name: Jaw Trap
type: gear
icon: wolf-trap
folder: Tricks
system:
  slots: 1
  price: 5
  description: |
    Takes a dungeon turn to set and hide. Use it on whatever steps in it. It can be set again after the fight.
  powers:
    - free: true
      most: 1
      when: { targetLacks: [incorporeal], ask: "Was it set, and has something stepped in it?" }
      save: { dc: 5, against: trap }
      uses: { max: 1, per: fight }
      effects:
        - { kind: damage, formula: 1d6, type: piercing }
        - { kind: condition, condition: rooted, until: save }
