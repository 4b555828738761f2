name: Skeleton
type: monster
icon: skeleton
color: "#54607a"
folder: Undead
system:
  level: 1
  defense: 2
  size: medium
  morale: 12
  speed: 30
  immune: [poison, sleep, fear, disease]
  drVersus: [{ type: piercing, dr: 2 }]
  description: >-
    Brown bones stand at attention in the rags of a uniform. One arm is noticeably longer than the other.
  concept: Dead soldiers so often repaired from one another that only the drill is left.
  powers: >-
    They Borrow Bones from the fallen, and any two wrecks left lying together stand up as one in three
    rounds. Kicking a heap apart costs an action that you wanted for something else.
  tactics:
    motive: Nobody has relieved them.
    role: A shield line that closes its own gaps.
    goal: Keep this doorway until morning, which underground is a long time.
    nerve: They have nothing left to be afraid with.
    movement: In step, by right angles, marking time against any obstacle.
  environment:
    kinds: [crypt, dungeon, ruin]
    text: >-
      An ossuary shelved to the vault with spares. A grating in the floor drops into the river, and what
      goes down it stays gone.
  weaknesses:
    - kind: soft
      text: >-
        Clubs, hammers and flung flagstones do double damage, and leave splinters that can't be reused.
      clue: >-
        Old arrows rattle harmlessly inside their ribs, but the one that stayed down has a crushed skull.
      multiplier: 2
      tags: [bludgeoning]
    - kind: versatile
      text: They obey any parade command bellowed properly, once for each command.
      clue: A door slams like a drumbeat and the whole rank faces left.
  endings: >-
    Turn up in the right colors and formally take over the watch, and they lie down where they are. They
    never pursue past their post.
  dungeon:
    kinds: [blocksPath, watches]
    text: A patrol makes the same circuit every third turn, shutting each door it finds open.
  world:
    life: >-
      They need only a little neat's-foot oil for the knees, and stack themselves by type when off duty.
    origins:
      - They swore to serve until the king came back.
      - A necromancer bought the battlefield by the cartload.
    lead: >-
      A veteran in the almshouse still has the bugle, and wants to be carried down to sound the dismissal.
  threats:
    kinds: [noise, time]
    text: Each one falls like a dropped tray of crockery, earning a roll for wandering monsters.
  surprises:
    - Finish the standing ones, or scatter the fallen?
    - Fall in at the rear and march through the dungeon with them?
    - One is wearing your late hireling's hand, ring and all.
  rewards: >-
    A skull taken along will chatter whenever anyone approaches the camp, being a sentry still.
items:
  - name: Rusted Sword
    type: weapon
    icon: rusty-sword
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: slashing
  - name: Borrow a Bone
    type: ability
    icon: crossed-bones
    system:
      description: In place of attacking, it refits itself from any remains within reach.
      formula: 1d4
      heals: true
