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
  immune: [poison, sleep, disease, drain]
  tags: [undead]
  defenses: [{ multiplier: 0, tags: [cold] }]
  coins: { gp: 120 }
  description: >-
    A small, dry king in green bronze, with frost in his beard. The walls of his tomb were smoothed for a
    great many carvings, and most are blank.
  concept: >-
    The barrow king did nothing at all in life, and is filling the walls of his tomb with what you have done.
  powers: >-
    When he Claims a Deed it appears in stone with him as the hero, and the world remembers it that way.
    Chiseling it off takes an action with your back to him, and then nobody did it.
  tactics:
    motive: The dead are seated by merit, and he is tired of standing.
    role: A duelist who asks for your credentials first and goes for the longest answer.
    goal: Three more panels.
    nerve: He has the courage of whoever he robbed last, and without it he hides behind the urn.
    movement: With a borrowed stride that one of you will recognize.
  environment:
    kinds: [crypt, plains, ruin]
    text: >-
      A ring-shaped gallery entered on hands and knees, so that he is always just round the curve. The masons'
      mallets lie where they were dropped, and one upright carries the capstone.
  weaknesses:
    - kind: versatile
      text: >-
        He takes any boast at face value, consequences included, so brag of the time you drank poison, or
        robbed the temple whose curse still follows you.
      clue: >-
        One panel shows him winning a pie-eating contest, and he has had a hand on his stomach ever since.
    - kind: soft
      text: Silver, or any of the unused weapons buried with him, deals double damage.
      clue: His spears still have the maker's wax on them, and he gives the rack a wide berth.
      multiplier: 2
      tags: [silver]
      circumstance: with his own grave goods
  endings: >-
    Help him do one real thing, however small, and he lies down content under that. His victims walk home
    unharmed, to families who wonder why they never amounted to anything.
  dungeon:
    kinds: [curse, faction]
    text: >-
      The other residents believe that he slew their enemies and dug their halls, and pay him tribute for it.
  world:
    life: >-
      He subsists on being mentioned, and spends the centuries walking round his walls with a lamp.
    origins:
      - He was crowned at six, and buried at ninety without having been let outdoors.
      - His poet was not paid, and left the epitaph at "Here lies a king who".
    lead: >-
      The ballad of your last adventure has a new hero, who has been dead two thousand years, and one of your
      old hirelings is missing.
  threats:
    kinds: [levels, reputation]
    text: >-
      He takes a level's worth of life along with the credit, and your patron asks for the fee back.
  surprises:
    - Which are you willing never to have done?
    - Deface the rescue of the village, and find out what happens to the village?
    - Let him have the murder that you are wanted for?
  rewards: >-
    Cut your own name over his on any panel and that stranger's feat is yours, with its friends and its
    enemies.
items:
  - name: Bronze Leaf-Blade
    type: weapon
    icon: gladius
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: slashing
  - name: Claim the Deed
    type: ability
    icon: stone-tablet
    system:
      description: >-
        Whoever his blade touches must save. On a failure the player names an exploit, which is now his, and
        loses 5 maximum HP until its carving is defaced.
      powers:
        - on: hit
          save: { dc: 4, against: drain }
          uses: { max: 3 }
          effects:
            - { kind: drain, what: maxHp, formula: "5", until: cured }
            - { kind: text, text: A new panel shows him doing it. }
