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
  immune: [poison, sleep, fear, disease, drain]
  drVersus: [{ type: piercing, dr: 2 }]
  tags: [undead]
  description: >-
    Brown bones, held together by habit. This one has a cleft skull, and carries its sword high; the one
    behind has no feet, and carries its sword low.
  concept: >-
    A skeleton knows only one blow, the one that killed it, and has practiced nothing else since.
  powers: >-
    Describe each one's death wound. A character who guards that spot can't be hit by that skeleton, but gives
    all the others the situational bonus, and any of them may Pass It On.
  tactics:
    motive: It can't lie down until somebody else has the wound.
    role: A rank of specialists, who shuffle about to put the right one opposite your opening.
    goal: Land its blow perfectly, once.
    nerve: The worst has already happened to it.
    movement: Exactly as its killer moved, down to a swagger or a limp.
  environment:
    kinds: [crypt, dungeon, ruin]
    text: >-
      A charnel house with a four-foot arch at one end and a knee-deep gutter at the other. Overhead cuts are
      useless under the arch, and ankle cuts in the water.
  weaknesses:
    - kind: soft
      text: Clubs, hammers and flung flagstones do double damage.
      clue: >-
        Old arrows rattle harmlessly inside their ribs, but the one that stayed down is in splinters.
      multiplier: 2
      tags: [bludgeoning]
    - kind: versatile
      text: Show it the parry that would have saved it, and it stops to try that over and over.
      clue: >-
        One has dropped out of the patrol, and stands before a mural of a fencer, slowly raising its arm.
  endings: >-
    Bind up the broken bone, with glue or a bandage, and it folds up quietly. Each is done with you after one
    good hit, and goes back to its shelf.
  dungeon:
    kinds: [blocksPath, watches]
    text: >-
      They stand where they died, so a doorway full of headless ones tells you something about the doorway.
  world:
    life: It takes nothing but exercise, and has worn a notch in the pillar that it practices on.
    origins:
      - Those who never saw it coming are allowed to go over it until they do.
      - A fencing master kept his defeated opponents as a reference library.
    lead: >-
      A new one in the churchyard stabs left-handed, from behind, with a little bow afterward, just as the
      mayor carves a goose.
  threats:
    kinds: [scores, noise]
    text: >-
      A borrowed wound costs a point of Strength until it knits, and the loser of each bout falls like a tray
      of crockery.
  surprises:
    - Guard your head or your knees, with one of each closing in?
    - Take the wound willingly, to let a child's bones rest?
    - One has no mark on it anywhere, and is holding out a cup.
  rewards: >-
    Spar an hour with a captured one and you learn its blow, for the situational bonus once against each
    living swordsman.
items:
  - name: Rusted Sword
    type: weapon
    icon: rusty-sword
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: slashing
  - name: Pass It On
    type: ability
    icon: broken-bone
    system:
      description: >-
        Follows a double hit. On a failure the victim has the skeleton's old injury, and its own bone is whole.
      powers:
        - on: hit
          when: { hits: 2 }
          save: { dc: 4 }
          uses: { max: 1 }
          effects:
            - { kind: condition, condition: wounded }
            - { kind: drain, what: str, formula: "1" }
