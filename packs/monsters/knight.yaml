name: Knight
type: monster
icon: black-knight-helm
color: "#8a6a2a"
folder: Folk
system:
  level: 5
  defense: 4
  size: medium
  morale: 11
  speed: 25
  tags: [human]
  resistsWell: [fear, disarm, shove]
  coins: { gp: 30 }
  description: >-
    Fine plate, almost hidden under knotted ribbons. A squire walks behind with a thick book, calling out
    which foot is allowed next.
  concept: >-
    He has taken so many vows that fighting you is the only thing he is still permitted to do.
  powers: >-
    His sword puts people on their backs, and he can't strike anyone who is down, so lying there is safe and
    gets nothing done. Whoever shoots at him is Called Out, and finds it hard to look anyone in the eye.
  tactics:
    motive: He may not eat, sit or turn left until he has beaten a stranger.
    role: A wall with rules, taking you one at a time.
    goal: One honest surrender, and then lunch.
    nerve: He swore never to retreat, and has to be reversed by the squire.
    movement: In right turns only, keeping off the daisies.
  environment:
    kinds: [plains, forest, ruin]
    text: >-
      A narrow bridge with a pavilion at its end. He has forsworn running water, shade and the north side of
      anything, which leaves him a strip about a yard wide.
  weaknesses:
    - kind: versatile
      text: >-
        Each ribbon is a vow, and anyone who makes two of them conflict stops him for a round while the
        squire looks it up.
      clue: He stood all last night in the rain, between a lady and a goose.
    - kind: soft
      text: He has sworn never to look behind him, and a blow from there deals double damage.
      clue: The back of his armor is all dents, and the front is like new.
      multiplier: 2
      circumstance: from behind
  endings: >-
    Yield, and it costs you only a vow of his choosing. Any bishop, or anyone in a bishop's hat, can release
    him from the lot.
  dungeon:
    kinds: [blocksPath, lockAndKey]
    text: >-
      He has promised that none shall pass one door, and promised somebody else to open it for whoever asks
      in verse.
  world:
    life: He eats white food, standing, on alternate days, and sleeps across his horse.
    origins:
      - He can't think what else to say to women.
      - He broke one promise, long ago, and is trying to bury it under the others.
    lead: >-
      Vow 212 is to marry whoever brings back his left gauntlet, and three armies are looking for it.
  threats:
    kinds: [reputation, time]
    text: Every herald in the land hears by Sunday how you fought.
  surprises:
    - Stay down, and let the next in line have him?
    - The squire would sell the book for a ride home.
    - Win by a foul, in front of a man who writes everything down?
  rewards: Beaten fairly, he vows whatever you like, and gives you a ribbon as the receipt.
items:
  - name: Longsword
    type: weapon
    icon: broadsword
    system:
      description: He finishes each stroke with the shoulder, and waits for you to rise.
      penetration: 10
      damageDie: 10
      flatDamage: 6
      damageType: slashing
      powers:
        - name: Unhorse
          on: hit
          save: { dc: 4, against: trip }
          effects:
            - { kind: condition, condition: prone }
  - name: Called Out
    type: ability
    icon: gauntlet
    system:
      description: He gives the archer's name, parish and shortcomings in a carrying voice.
      powers:
        - on: struck
          when: { range: missile }
          save: { dc: 4, against: fear }
          effects:
            - { kind: condition, condition: dazed }
  - name: Ribbon of Constancy
    type: gear
    icon: ribbon
    system:
      description: Tie it on someone and have them swear to stand fast.
      reward: true
      price: 120
      slots: 0
      powers:
        - within: 5
          most: 1
          uses: { max: 1 }
          effects:
            - { kind: cure, condition: frightened }
            - { kind: cure, condition: charmed }
