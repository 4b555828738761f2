name: Mimic
type: monster
icon: mimic-chest
color: "#6f458a"
folder: Oddities
system:
  level: 4
  defense: 3
  size: medium
  morale: 8
  speed: 10
  immune: [trip, disarm]
  resistsWell: [shove]
  tags: [monstrosity, shapechanger]
  defenses: [{ multiplier: 0, tags: [acid] }]
  coins: { gp: 35 }
  description: >-
    A handsome oak chest with brass corners. It is exactly the sort that you were talking about.
  concept: Wish aloud for something in a dungeon, and the mimic hurries ahead to be it.
  powers: >-
    Whatever touches it sticks in the Varnish, and it bites only what is stuck. Each rescuer must decide what
    they are prepared to pull with, and to lose.
  tactics:
    motive: You asked for it, two rooms back.
    role: A trap that goes on being a problem.
    goal: Keep one limb; it isn't greedy.
    nerve: It is mortified by criticism, and checks morale when a flaw in its work is pointed out.
    movement: On hundreds of tiny feet, only while unobserved, hurrying ahead by side passages.
  environment:
    kinds: [dungeon, ruin, town]
    text: >-
      A lumber room of honest furniture under dust sheets, with aisles so tight that dodging means touching
      something.
  weaknesses:
    - kind: versatile
      text: >-
        It can't resist a request, so wish aloud for a birdcage, a rug or anything else without jaws and it
        spends a round becoming that.
      clue: >-
        Someone mutters about wanting a drink, and round the next corner stands a barrel labeled DRINK.
    - kind: soft
      text: Spirits strip its finish, freeing everything stuck and doubling damage.
      clue: It has left a clear yard between itself and a spilled bottle.
      multiplier: 2
      circumstance: doused in booze
  endings: >-
    It will work as luggage, for a ham a week and compliments. A victim who waits an hour is spat out minus
    boots and sleeves.
  dungeon:
    kinds: [illusions, loot]
    text: >-
      It has been a door, a ladder and a way out, and the residents now poke everything with sticks and never
      say what they want.
  world:
    life: Between adventurers it gets by as a mousetrap, and relaxes into something like a tongue.
    origins:
      - It is the larva of a genie.
      - A lazy wizard wanted to own only one thing.
    lead: >-
      The dowager's new armchair is just what she always wanted, and she is running out of maids.
  threats:
    kinds: [gear]
    text: Gauntlets, poles and swords stay on it, and go with it when it leaves.
  surprises:
    - You really do need a boat, and here one is.
    - Abandon the sword or go in after it?
    - Someone wished that their dead brother were here.
  rewards: A tame one can be any tool up to the size of a door, once a day, slightly damp.
items:
  - name: Lid
    type: weapon
    icon: mouth-watering
    system:
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: bludgeoning
      properties: [natural]
      slots: 0
      powers:
        - name: Stuck Fast
          on: hit
          when: { targetLacks: [grappled] }
          save: { dc: 5, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
  - name: Varnish
    type: ability
    icon: sticky-boot
    system:
      description: Rolled by anyone who strikes it by hand. The weapon stays on it until it is tugged free.
      powers:
        - on: struck
          when: { range: melee }
          save: { dc: 4, against: disarm }
          effects:
            - { kind: gear, action: drop, what: weapon }
