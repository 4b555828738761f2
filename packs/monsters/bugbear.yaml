name: Bugbear
type: monster
icon: brute
color: "#8a6a2a"
folder: Folk
system:
  level: 3
  defense: 3
  size: large
  morale: 8
  speed: 30
  tags: [humanoid, goblinoid]
  resistsWell: [grapple]
  coins: { cp: 80, sp: 14 }
  description: >-
    Seven feet of dusty fur is unfolding from a bread crock. It has a sack, and a long finger laid against
    its lips.
  concept: A bugbear can fit in any place that nobody has checked.
  powers: >-
    It goes Out of Sight into anything unsearched, and comes out of any other. Each action spent looking in
    a jar is a place that it can never be, and an action not spent on the friend in the sack.
  tactics:
    motive: It feeds on the moment when you decide that it was probably nothing.
    role: An ambusher who takes the last in line, and then the new last.
    goal: One of you in the sack, and the rest afraid to open things.
    nerve: With nowhere left unchecked it is a large, embarrassed animal, and gives up.
    movement: From under the bed to behind the door, without crossing the room.
  environment:
    kinds: [dungeon, town, forest]
    text: >-
      A lumber room with nine hiding places, among them a clock, a cradle and your own pack. Whatever is
      smashed or left open stays checked.
  weaknesses:
    - kind: versatile
      text: >-
        Look in a place and say aloud that there is nothing there, and it is true; if it was inside, it is
        squeezed out prone.
      clue: The one child left in the village has a very long bedtime routine.
    - kind: implied
      text: It can't touch anyone who is entirely under a blanket.
      clue: The last party's only survivor was found in his bedroll, with one foot missing.
  endings: >-
    Shut the last unchecked box and tie it up, and you own a bugbear. Those in the sack are turned out a
    week later, in somebody else's wardrobe.
  dungeon:
    kinds: [rest, tunnels]
    text: >-
      Nobody sleeps on its level, since there is always one more thing that ought to be looked behind.
  world:
    life: It eats odd stockings between frights, and dens at the back of the top shelf.
    origins:
      - A nursemaid made it up, in too much detail.
      - It is a goblin who won at hide-and-seek, and kept growing.
    lead: The king's sealed tomb has been heard to giggle.
  threats:
    kinds: [time, treasure]
    text: Searching a room properly takes a turn, and you will want to from now on.
  surprises:
    - Open the chest, or keep it unchecked as bait?
    - When did you last look in the bottom of your pack?
    - The sack comes out inside the treasury, if you care to be put in it.
  rewards: The sack, which is still bigger inside so long as you never look.
items:
  - name: Sock Full of Doorknobs
    type: weapon
    icon: flail
    system:
      description: From hiding, the sack comes down with the other hand.
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: bludgeoning
      powers:
        - name: Into the Sack
          on: hit
          when: { bonus: true }
          save: { dc: 4, against: grapple }
          effects:
            - { kind: condition, condition: blind, until: save }
  - name: Out of Sight
    type: ability
    icon: hidden
    system:
      description: It steps behind something much too small.
      powers:
        - when: { ask: Is there a place nearby that nobody has checked? }
          to: self
          uses: { recharge: 4 }
          effects:
            - { kind: condition, condition: invisible }
  - name: Probably Nothing
    type: ability
    icon: wooden-door
    system:
      description: It creaks things, at intervals.
      powers:
        - on: present
          effects:
            - kind: interfere
              what: rest
              text: Each time you shut your eyes, a lid that was closed is a little way open.
  - name: Bugbear's Sack
    type: gear
    icon: knapsack
    system:
      description: It holds one person or ten slots of gear, and loses the lot if anybody peeps.
      reward: true
      price: 250
      slots: 1
