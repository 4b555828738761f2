name: Gnoll
type: monster
icon: hyena-head
color: "#8a6a2a"
folder: Folk
system:
  level: 2
  defense: 2
  size: medium
  morale: 8
  speed: 40
  resistsWell: [disease, poison]
  tags: [humanoid]
  coins: { gp: 3, sp: 8 }
  description: >-
    A slope-backed, spotted raider hung with other people's medals. Its shoulders are already shaking.
  concept: >-
    Gnolls worship the moment when a plan goes wrong, and travel great distances to be there.
  powers: >-
    Every pratfall sets off the Catching Laugh, and anyone who joins in three times in one fight starts to
    grow spots. Total Defense risks no joke, and wins no battles.
  tactics:
    motive: You looked so confident.
    role: Hecklers who arrive in the middle of your fight with something else.
    goal: Cut the rope, steal the ladder, and eat whoever it happens to.
    nerve: >-
      They leave when it stops being funny, which a dull, careful defense achieves in three rounds.
    movement: An untiring lope, always toward the spot with the best view.
  environment:
    kinds: [plains, desert, ruin]
    text: >-
      A dry gorge with a rope bridge, three of its planks freshly greased. They sit along the rim like a
      theater crowd, on a crumbling overhang.
  weaknesses:
    - kind: versatile
      text: Trip or humiliate one, and the rest lose their next action to helpless mirth.
      clue: Their wounded are carried home on litters, being imitated.
  endings: >-
    A truly magnificent failure earns adoption. Captives are let go across the salt pan with their bootlaces
    tied together.
  dungeon:
    kinds: [watches, faction]
    text: >-
      They swap the warning signs about, wedge the safe doors shut, and bore peepholes beside every pit.
  world:
    life: >-
      They crack the bones that lions leave, and sleep through the heat in stolen wedding tents.
    origins:
      - A crowd laughed at a saint's execution and could not stop.
      - Hyenas ate a god of comedy.
    lead: Three hundred have gathered on the hill above the new dam, with picnics.
  threats:
    kinds: [reputation, scores]
    text: >-
      The spots cost 2 Charisma until you sit through a funeral, and the band performs your worst moment at
      every oasis.
  surprises:
    - Fall over on purpose to buy your friends a way out?
    - They are watching you open this door with enormous interest.
    - Let the spotted companion keep changing, now that she understands their speech?
  rewards: They know where every trap for fifty miles is, and can't keep a straight face near one.
items:
  - name: Jawbone Flail
    type: weapon
    icon: flail
    system:
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: bludgeoning
  - name: Catching Laugh
    type: ability
    icon: imp-laugh
    system:
      description: >-
        Whenever a character misses by rolling a 1, the band laughs, and that character must save or join in,
        and has a stitch for the rest of the fight.
      powers:
        - free: true
          when: { ask: "Has the target just missed with a 1, or taken a pratfall?" }
          within: 60
          most: 1
          save: { dc: 3, against: charm }
          effects:
            - { kind: condition, condition: dazed }
            - { kind: bonus, key: system.speed, amount: -5 }
            - { kind: drain, what: cha, formula: "2", until: cured, stage: 3 }
  - name: Pratfall
    type: ability
    icon: foot-trip
    system:
      description: The flail goes for the ankles whenever it can.
      powers:
        - on: hit
          when: { hits: 2 }
          save: { dc: 3, against: trip }
          effects:
            - { kind: condition, condition: prone }
