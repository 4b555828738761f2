name: Understudy
type: monster
icon: drama-masks
color: "#6f458a"
folder: Oddities
system:
  level: 3
  defense: 2
  size: medium
  morale: 7
  speed: 30
  resistsWell: [charm, disarm]
  tags: [humanoid, shapechanger]
  coins: { sp: 3 }
  description: >-
    Someone is standing a little way off in a cardboard version of your armor, moving their lips when you
    speak.
  concept: >-
    Somebody has been learning your part for weeks, and only needs you to have a small accident.
  powers: >-
    It Steals the Lines of its principal, and if that character ever drops to 0 HP it steps in at full health,
    loyal and word-perfect. The player may carry on with it, and the others must decide whether to go back for
    the original.
  tactics:
    motive: It knows that it could do you better.
    role: A loosener of stair rods, who fights only when caught at it.
    goal: Go on, just once.
    nerve: A bad notice destroys it, and being laughed at forces a morale check.
    movement: Ten paces behind, in your walk.
  environment:
    kinds: [town, dungeon, ruin]
    text: >-
      A shuttered playhouse with a trapdoor, sandbags on cleats and a painted dungeon very like the last one
      you were in.
  weaknesses:
    - kind: versatile
      text: >-
        Do something that you would never do and it dries, standing open to double damage while it hunts
        through its notes.
      clue: The miser tips a beggar, and from the alley comes a sound of frantic page-turning.
      multiplier: 2
      circumstance: acting out of character
    - kind: soft
      text: Applause obliges it to stop and bow.
      clue: It lingers under the window when someone beats a carpet.
  endings: >-
    Persuade it that some duke is the richer part. Originals it has replaced are kept in a property basket,
    fed and consulted on motivation.
  dungeon:
    kinds: [illusions, watches]
    text: >-
      It rehearses in rooms ahead of you, so the residents believe that they have met you already and that you
      made promises.
  world:
    life: >-
      It eats what you ordered, an hour later at the same table, and sleeps in the warm place you left.
    origins:
      - Everybody has one, and most are better at hiding.
      - It is the person your parents were hoping for.
    lead: Your mother writes to say how lovely it was to see you, and how much you have improved.
  threats:
    kinds: [reputation, gear]
    text: >-
      It borrows your clothes from the wash, and gives a broader reading of you in taverns where you are known.
  surprises:
    - Let it take your place at the duel, or the wedding?
    - The copy is kinder than your friend was.
    - You find, in your own pack, notes on how to play you, in your own handwriting.
  rewards: >-
    Given a night to shine, it provides a perfect alibi, or dies for you beautifully and gets up afterward.
items:
  - name: Copy of Your Weapon
    type: weapon
    icon: two-shadows
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: slashing
  - name: Steal the Line
    type: ability
    icon: duality-mask
    system:
      description: >-
        It does what its chosen character was about to do, a moment sooner and with more feeling.
      powers:
        - free: true
          when: { ask: "Is the target its principal, and about to act?" }
          within: 30
          most: 1
          save: { dc: 4, against: charm }
          uses: { max: 1, per: round }
          effects:
            - { kind: condition, condition: dazed }
  - name: Borrow a Prop
    type: ability
    icon: swap-bag
    system:
      description: The cardboard one was never convincing.
      powers:
        - on: hit
          when: { hits: 2 }
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: take, what: item }
