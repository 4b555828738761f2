name: Goblin
type: monster
icon: goblin-head
color: "#8a6a2a"
folder: Folk
system:
  level: 0
  defense: 2
  size: small
  morale: 7
  speed: 30
  tags: [humanoid]
  coins: { cp: 9 }
  description: >-
    Knee-high, wet-eyed and grinning, in a helmet that used to be a colander. One of them wears a much better
    hat.
  concept: Goblins obey the hat, and have never once asked who is under it.
  powers: >-
    Any three can Pile On, and next round a fourth runs off with whatever the fallen one had on their belt.
    Stand shoulder to shoulder and be flanked, or spread out and be climbed.
  tactics:
    motive: You have things, and they have only bits of things.
    role: Ankle-level chaos that topples the front rank for something bigger.
    goal: One shiny object each, then home to lie about it.
    nerve: Fearless while the hat is on a head; when it touches the floor they all dive for it.
    movement: Under tables, between legs and through holes the width of a loaf.
  environment:
    kinds: [dungeon, cave, ruin]
    text: >-
      A warren with four-foot ceilings, where two-handed weapons take the situational penalty. The one tall
      room is the midden shaft, and anything dropped down it lands on the throne.
  weaknesses:
    - kind: versatile
      text: >-
        Take the hat, by a disarm or a fishing line, and its new wearer gets one order obeyed before the coups
        begin.
      clue: The chief sneezes it off, another catches it, and everybody turns to face the new chief.
  endings: >-
    A party that loses wakes up shaved, bootless and entered in a rat race as the rats. They will also settle
    any war by an eating contest.
  dungeon:
    kinds: [faction, tunnels]
    text: Their crawlways join every third room, and they move the party's chalk marks for fun.
  world:
    life: >-
      They eat candle ends, glue and each other's pets, and sleep in one heap with the hat on top.
    origins:
      - They sprout wherever a child's lie is buried with evidence.
      - The hat is the real creature, and grows them as a tree grows leaves.
    lead: >-
      The bishop's mitre went missing on Sunday, and by Tuesday the goblins were holding services.
  threats:
    kinds: [gear, noise]
    text: Every one that escapes has something of yours, and is banging it on the pipes.
  surprises:
    - Chase the one with your lantern, or finish the five who are still here?
    - Who is willing to put on that hat, given what lives in it?
    - A deposed chief offers the whole warren's secrets if you will restore him.
  rewards: >-
    A captive will show you a crawlway that skips the next locked door, in return for any object with a hinge.
items:
  - name: Sharpened Spoon
    type: weapon
    icon: spoon
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
  - name: Pile On
    type: ability
    icon: grab
    system:
      description: Three goblins give up their attacks to climb the same person.
      powers:
        - when: { ask: Are three goblins giving up their attacks for this? }
          within: 5
          most: 1
          save: { dc: 4, against: trip }
          effects:
            - { kind: condition, condition: prone }
  - name: Run Off With It
    type: ability
    icon: run
    system:
      description: The fourth goblin has been waiting for this.
      powers:
        - when: { targetHas: [prone], ask: Is the target still under the pile? }
          within: 5
          most: 1
          uses: { max: 1, per: fight }
          effects:
            - { kind: gear, action: take, what: item }
