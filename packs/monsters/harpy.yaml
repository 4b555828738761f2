name: Harpy
type: monster
icon: harpy
color: "#8f2f3a"
folder: Legends
system:
  level: 3
  defense: 2
  size: medium
  morale: 7
  speed: 50
  resistsWell: [trip, charm]
  immune: [disarm]
  description: >-
    A vulture as big as a woman, with a kind, tired face. Somebody a long way off is calling you in for
    supper.
  concept: She sings in your mother's voice from the far side of a long drop.
  powers: >-
    The Supper Song walks its hearers toward the edge. Wax in the ears is proof against it, but a deaf
    character's player may not confer with the others, and can't Defend.
  tactics:
    motive: She can't open armor, and the rocks can.
    role: A lure on one side of the gulf, with sisters behind you to nudge.
    goal: Have you take the last step yourself.
    nerve: A coward at close quarters, she flaps off as soon as she is grabbed or singed.
    movement: Soaring on the updraft, from perch to perch, each just beyond a jump.
  environment:
    kinds: [mountain, water, ruin]
    text: >-
      A broken aqueduct with a 15-foot gap in it. Iron rings line the parapet, and her nest clings below
      the far lip.
  weaknesses:
    - kind: versatile
      text: >-
        She can't bear to hear the song sung wrong, and will fly into reach to correct anyone who does it.
      clue: She breaks off mid-verse to shriek at an echo for coming in late.
  endings: >-
    Nobody has ever sung to her, and a lullaby will keep her quiet all night. Those who fall and live
    are left to soften until morning.
  dungeon:
    kinds: [senses, rest]
    text: Her voice carries up every shaft, and unroped sleepers wake a room nearer to it.
  world:
    life: She picks over the foot of the cliff at low tide, and fouls whatever she can't finish.
    origins:
      - She called a drowned boy home from the headland until she grew feathers.
      - The storm god keeps them as others keep hounds.
    lead: >-
      An orphan who never knew his mother wants to be tied to a post up there, to find out her accent.
  threats:
    kinds: [gear, time]
    text: One pass overhead spoils every ration that isn't in a sealed box.
  surprises:
    - Rope everyone together, so that one holds or all go?
    - Be safe and deaf, or hear the warning shout?
    - >-
      The voice mentions something that your mother never told you, and you could stay for another verse.
  rewards: A whistle cut from her wing bone makes one listener look round for someone they miss.
items:
  - name: Filthy Talons
    type: weapon
    icon: bird-claw
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
  - name: Supper Song
    type: ability
    icon: sing
    system:
      description: >-
        Everyone who hears and fails must use their next move to walk toward her, whatever lies between.
      save: { dc: 4, against: charm }
      condition: dazed
