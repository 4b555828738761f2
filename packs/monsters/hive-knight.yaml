name: Hive Knight
type: monster
icon: beehive
color: "#6f458a"
folder: Oddities
system:
  level: 5
  defense: 4
  size: medium
  morale: 9
  speed: 30
  immune: [poison, paralysis, blindness, grapple]
  drVersus: [{ type: piercing, dr: 2 }]
  armor: { coverage: 20, dr: 4 }
  tags: [vermin, swarm]
  description: >-
    A knight in full plate, humming on one low note. Something golden is leaking from the knees, and the
    shield bears a sprig of real clover.
  concept: >-
    Forty thousand bees found a dead paladin's armor, read the vows inside, and are doing their best.
  powers: >-
    Every double hit breaches the plate and the garrison Sallies Forth. Light blows are safe and slow, so
    choose your Penetration die with care.
  tactics:
    motive: You have trodden on a flower, which it understands to be a damsel.
    role: A champion who issues a challenge, by dancing it.
    goal: Make you yield, and swear fealty to the Queen, who is in the helmet.
    nerve: Each bee will gladly die, but a threat to the helmet brings instant surrender.
    movement: With a boneless, sloshing stride, and it can send an arm on ahead.
  environment:
    kinds: [forest, plains, ruin]
    text: >-
      An orchard in blossom, with a footbridge that it holds against all comers. Wet leaves smolder in a heap
      nearby, and the stream is chest-deep.
  weaknesses:
    - kind: versatile
      text: >-
        Smoke makes it drowsy, and after a round in any thick fume it sits down and gives its attackers the
        situational bonus.
      clue: It salutes the charcoal burner from a very long way off.
    - kind: soft
      text: >-
        Chilled or drenched, the bees huddle in the breastplate and leave the limbs empty, so damage is
        doubled.
      clue: It declines all challenges before ten in the morning.
      multiplier: 2
      tags: [cold]
      circumstance: soaked
  endings: >-
    It honors a yield absolutely, and sets the loser to planting lavender. Offer a second suit of armor at
    swarming time and you have an ally and its squire.
  dungeon:
    kinds: [watches, faction]
    text: >-
      Its scouts are in every room by ones and twos, and any cruelty they see is known to the knight within
      the hour.
  world:
    life: It stands in meadows with its visor up, and winters in a chapel, kneeling.
    origins:
      - The paladin's last prayer was that somebody would carry on.
      - Nobody told the bees that their keeper had died, so they went to look for him.
    lead: >-
      The unknown champion who won the midsummer tourney is now, by the terms, engaged to the princess.
  threats:
    kinds: [scores, reputation]
    text: >-
      Stings close the eyes for a point of Dexterity each time, and no orchard sets fruit in a parish that
      lets it be killed.
  surprises:
    - Take the double hit and the swarm with it?
    - Accept a duel at dawn, knowing what dawn does to it?
    - The old Queen is dying, and her two daughters each control an arm.
  rewards: >-
    A gauntlet full of its honey has three doses, each healing 1d6 and making it hard to act dishonorably
    until sunset.
items:
  - name: Waxed Longsword
    type: weapon
    icon: broadsword
    system:
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: slashing
  - name: Sally Forth
    type: ability
    icon: bee
    system:
      description: Pours from each new hole in the armor, at whoever made it.
      powers:
        - on: struck
          when: { hits: 2 }
          within: 30
          save: { dc: 4, against: poison }
          effects:
            - { kind: damage, formula: 1d6, type: poison }
            - { kind: condition, condition: blind, until: rounds }
            - { kind: drain, what: dex, formula: "1" }
  - name: Knightly Honey
    type: gear
    icon: beehive
    system:
      reward: true
      quantity: 3
      slots: 0
      price: 30
      description: It is hard to act dishonorably until sunset.
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: heal, formula: 1d6 }
