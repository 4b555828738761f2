name: Wight
type: monster
icon: crowned-skull
color: "#54607a"
folder: Undead
system:
  level: 3
  defense: 3
  size: medium
  morale: 10
  speed: 30
  immune: [poison, sleep, disease, cold]
  description: >-
    A small, dry king in green bronze, with frost in his beard. He extends one hand, ring uppermost, and
    waits.
  concept: >-
    The king under the mound has not been told that his kingdom is over, and you are his first subjects
    in two thousand years.
  powers: >-
    Anyone who kneels is safe from him for good, and is bound to carry out one royal command. From those
    who stay on their feet he Exacts Homage.
  tactics:
    motive: The tribute is very late.
    role: A duelist who picks out whoever seems to be in charge.
    goal: Obtain an oath from your leader, and with it an army.
    nerve: He can't retreat while a commoner is looking.
    movement: At a coronation pace, never stooping, so that low lintels stop him.
  environment:
    kinds: [crypt, plains, ruin]
    text: >-
      A barrow entered on hands and knees, which he counts as kneeling unless you come in backward. His
      chariot fills half the chamber, and one upright holds the capstone.
  weaknesses:
    - kind: versatile
      text: >-
        The law of the hall binds him: he can't harm a guest who has eaten his food, or interrupt a poem
        in his praise.
      clue: >-
        A bowl of petrified barley stands just inside the door, and he moves to put himself in front of
        it.
    - kind: soft
      text: Silver, or any weapon buried with him, deals double damage.
      clue: All the spears in the tomb were bent before the mourners dared to leave.
      multiplier: 2
      tags: [silver]
      circumstance: with his own grave goods
  endings: >-
    Walk him to the door and show him the turnip field where his city stood. The vanquished wake in white
    linen, laid out as his retinue.
  dungeon:
    kinds: [curse, faction]
    text: >-
      He claims all the lesser dead as vassals, and whoever carries his gold is known to them as a thief.
  world:
    life: >-
      He subsists on the smell of offerings, and sits upright through the centuries with his eyes open.
    origins:
      - His heirs skipped the last day of the funeral to start the war.
      - He was married to the land, and it won't release him.
    lead: A plowman who sheltered in the mound has started collecting taxes in amber and oxen.
  threats:
    kinds: [levels, treasure]
    text: He holds your latest level hostage, and barrow gold crawls home at ten coins a night.
  surprises:
    - Kneel, before hearing what the command will be?
    - Eat the barley?
    - He offers you a dukedom, and the land is at present somebody else's.
  rewards: His arm ring, freely given, makes any mindless dead thing stand aside.
items:
  - name: Bronze Leaf-Blade
    type: weapon
    icon: gladius
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: slashing
  - name: Exact Homage
    type: ability
    icon: kneeling
    system:
      description: >-
        Follows a hit on someone still standing. On a failure they also lose the use of their newest level's
        features, until they kneel to it or it is destroyed.
      save: { dc: 4, against: curse }
      condition: wounded
      uses: { max: 1 }
