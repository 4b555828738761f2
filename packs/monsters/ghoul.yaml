name: Ghoul
type: monster
icon: fanged-skull
color: "#54607a"
folder: Undead
system:
  level: 2
  defense: 2
  size: medium
  morale: 8
  speed: 30
  immune: [poison, sleep, disease, paralysis, drain]
  tags: [undead]
  coins: { sp: 2 }
  description: >-
    Lean and clay-colored, in a shroud knotted like a napkin. It greets you in the voice of an old woman, then
    clears its throat and tries a child's.
  concept: A ghoul remembers whatever its dinners knew, and it has eaten someone you loved.
  powers: >-
    Its bite brings Grave Stillness, and it drags the stilled away at once. Each round it also lets slip part
    of something that only your dead could know, and killing it loses the rest.
  tactics:
    motive: It has had the beginning of your story, and wants to know how it comes out.
    role: A body-snatcher who talks the whole time.
    goal: Get one of you underground to ripen for three days.
    nerve: Having died so many times at second hand, it bargains early.
    movement: On all fours, backward when towing, through burrows from coffin to coffin.
  environment:
    kinds: [crypt, town, dungeon]
    text: >-
      A churchyard so undermined that anyone running breaks through to the waist on 2 in 6. The table tombs
      are solid, and a long stride apart.
  weaknesses:
    - kind: versatile
      text: >-
        Address one of the eaten by name and that person surfaces for a round, horrified, and on your side.
      clue: Passing one headstone, it stops and straightens the flowers.
  endings: >-
    It will swap a live captive for a dead scholar. Victims wake in somebody else's coffin with a day of air
    and the burrow open at their feet.
  dungeon:
    kinds: [talks, loot]
    text: >-
      Having eaten every previous expedition, it knows the way to each room, as far as the thing that killed
      them.
  world:
    life: It prefers the educated, and lies up by day in a family vault, reminiscing.
    origins:
      - A son could not bear to lose his mother's recipes.
      - They are the historians of a people who had no writing.
    lead: The only witness to the will was buried on Monday, and the grave is already empty.
  threats:
    kinds: [reputation, time]
    text: Let it eat a companion and all the party's secrets are for sale by the weekend.
  surprises:
    - Hold your blow to hear the end of your father's sentence?
    - Bring it a corpse that you need to question?
    - Keep both hands on your sword, or hang on to the ankles of the stilled?
  rewards: One true answer from anybody buried in the parish these sixty years.
items:
  - name: Digging Nails
    type: weapon
    icon: grasping-claws
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
  - name: Bite
    type: weapon
    icon: neck-bite
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Grave Stillness
          on: hit
          when: { targetLacks: [paralyzed] }
          save: { dc: 3, against: paralysis }
          effects:
            - { kind: condition, condition: paralyzed }
  - name: Grave Stillness
    type: ability
    icon: dead-head
    system:
      description: >-
        Once bitten, the victim's body believes that it has died, though they hear everything, and is towed
        away.
      powers:
        - name: Tow Away
          free: true
          when: { targetHas: [paralyzed], ask: Is there a burrow to back into? }
          within: 5
          most: 1
          uses: { max: 1, per: round }
          effects:
            - { kind: move, feet: 15, direction: toward }
