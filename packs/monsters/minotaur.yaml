name: Minotaur
type: monster
icon: minotaur
color: "#8f2f3a"
folder: Legends
system:
  level: 6
  defense: 3
  size: large
  morale: 11
  speed: 40
  resistsWell: [shove, trip, fear]
  tags: [monstrosity]
  description: >-
    A bull's head on a wrestler's body, the horns worn blunt on both sides by walls. Round its neck is a
    child's gold bracelet, on a string.
  concept: The maze grows out of him, and anywhere he stays for a week starts to have corridors.
  powers: >-
    At the top of each round, one opening within his sight becomes a wall, or one wall an opening. A party in
    close file is a target for his charge Down the Straight, and stragglers get walled off.
  tactics:
    motive: Every visitor so far has come to kill him.
    role: A hunter who arranges to meet you singly.
    goal: Keep one of you alive to show him the way out.
    nerve: He has never had anywhere to run to.
    movement: By shortcuts that were not there, never turning a corner when he can remove it.
  environment:
    kinds: [dungeon, ruin]
    text: >-
      Identical passages of dressed stone, ten feet high and open at the top. The wall heads can be walked,
      and a dry fountain marks the center.
  weaknesses:
    - kind: versatile
      text: No wall can form across an unbroken line, whether thread, chalk or trickled flour.
      clue: One doorway has stayed put for years, with a bit of red wool lying through it.
    - kind: soft
      text: >-
        A charge that hits nobody buries his horns in the wall for a round, and he takes double damage.
      clue: Paired holes pock the end of every long passage.
      multiplier: 2
      circumstance: horns stuck
  endings: >-
    Lead him under open sky, where there is nothing to make walls from, and he sits down and weeps. The beaten
    are left to wander, and find bread at the dead ends.
  dungeon:
    kinds: [tunnels, lockAndKey]
    text: Each day one more room near him is absorbed, and its doors stop going where they did.
  world:
    life: >-
      His teeth are made for grass, which he has never seen; he chokes down what he is sent and sleeps in a
      nursery bed.
    origins:
      - He is the queen's eldest, and by law the king.
      - An architect got lost in his own drawings.
    lead: A farmer who hid a big, shy stranger in his barn now takes an hour to find the cow.
  threats:
    kinds: [time]
    text: Every fight with him adds 1d6 dungeon turns to the way back, with the torches burning.
  surprises:
    - Unravel your only warm cloak for thread?
    - A wall is closing between you and the healer, and you have one move.
    - Free him, knowing what he will do to any town that takes him in?
  rewards: As a friend he can open a door in any wall, once, before it gets complicated.
items:
  - name: Double Axe
    type: weapon
    icon: battle-axe
    system:
      penetration: 10
      damageDie: 10
      flatDamage: 6
      damageType: slashing
      properties: [twoHanded]
  - name: Down the Straight
    type: ability
    icon: charging-bull
    system:
      description: Given 30 feet of straight passage, it runs over everyone in it.
      powers:
        - when: { ask: "Has he 30 feet of straight passage, with the targets in it?" }
          within: 40
          save: { dc: 5, against: shove }
          effects:
            - { kind: damage, formula: 2d6, type: piercing }
            - { kind: condition, condition: prone }
  - name: The Maze Grows
    type: ability
    icon: dungeon-gate
    system:
      description: He doesn't do it on purpose.
      powers:
        - on: turnStart
          to: self
          effects:
            - { kind: text, text: "One opening in his sight becomes a wall, or one wall an opening." }
  - name: Child's Gold Bracelet
    type: gear
    icon: manacles
    system:
      reward: true
      slots: 0
      price: 150
      description: The royal arms are on the clasp.
