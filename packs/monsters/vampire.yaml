name: Vampire
type: monster
icon: vampire-dracula
color: "#54607a"
folder: Undead
system:
  level: 9
  defense: 4
  size: medium
  morale: 9
  speed: 40
  immune: [poison, sleep, disease, paralysis, drain, grapple]
  resistsWell: [charm, trip, disarm]
  tags: [undead, shapechanger]
  defenses: [{ multiplier: 0.5, tags: [silver, magic, fire, sunlight], allBut: true }]
  coins: { gp: 900 }
  description: >-
    A pale, attentive gentleman in the fashion of your great-grandfather's day. He wonders whether he might
    trouble you for the time.
  concept: >-
    A vampire can take nothing without permission, and this one has had four hundred years' practice at
    getting it.
  powers: >-
    Count each yes that a player gives him, in or out of character, and at three he may Sup. He Asks Nicely
    when conversation fails, and refusing him outright is an insult that frees his hands.
  tactics:
    motive: He is hungry, and you are the first new people in years.
    role: A host, who separates his guests by offering each the thing they came for.
    goal: Secure a standing invitation to somewhere populous.
    nerve: At half HP he excuses himself as mist, and goes home to his box.
    movement: He is never seen to walk, being merely nearer each time you look.
  environment:
    kinds: [crypt, town, ruin]
    text: >-
      A dining room with the clocks stopped and the east windows painted over. The millrace runs beneath the
      floorboards, and he will not cross that part of the carpet.
  weaknesses:
    - kind: versatile
      text: >-
        Any space you can honestly call home shuts him out, even a tent or a chalk circle that you have slept
        in.
      clue: He chats for an hour at the edge of a beggar's blanket, toes exactly at the hem.
    - kind: soft
      text: Sun or a running stream triples all damage to him.
      clue: He asks the time rather often.
      multiplier: 3
      tags: [sunlight]
      circumstance: in sunlight or running water
    - kind: hard
      text: He returns from any death but a stake, driven while he lies in his own earth.
      clue: Five families each have a painting of an ancestor killing him.
  endings: >-
    Tell him formally that he has outstayed his welcome and he must leave the town. Guests who lose stay on, a
    little paler each week, insisting that they are free to go.
  dungeon:
    kinds: [faction, talks, rest]
    text: He calls on every camp at midnight, with wine, and asks if he may join you.
  world:
    life: >-
      A cup a night does him, taken by rota from the tenantry, and he keeps six boxes of earth at six
      addresses.
    origins:
      - He asked Death if he might stay a little longer, and Death said yes without thinking.
      - The title is hereditary and the thirst comes with the land.
    lead: The city has put up a new gate, and means to carve ALL ARE WELCOME over it.
  threats:
    kinds: [scores, reputation]
    text: >-
      Each supper takes 1 Constitution until it is cured, and everyone will know who let him in.
  surprises:
    - Get through dinner without agreeing to anything or giving offense.
    - He asks whether you would like him to spare the girl.
    - His tenants like him better than the last lord, who took more.
  rewards: >-
    His visiting book lists every house that ever invited him, with the private way into each.
items:
  - name: Cold Hands
    type: weapon
    icon: evil-hand
    system:
      penetration: 8
      damageDie: 8
      flatDamage: 5
      damageType: bludgeoning
      count: 2
      properties: [natural]
      slots: 0
      powers:
        - name: Take a Liberty
          on: hit
          when: { hits: 2 }
          effects:
            - { kind: damage, formula: 1d6, type: cold, feeds: true }
  - name: Ask Nicely
    type: ability
    icon: evil-eyes
    system:
      description: >-
        On a failure, the target must say yes to one small request, and can't bring themselves to strike him.
      powers:
        - within: 30
          most: 1
          save: { dc: 4, against: charm }
          effects:
            - { kind: condition, condition: charmed, until: save }
            - { kind: text, text: That counts as a yes. }
  - name: Sup
    type: ability
    icon: neck-bite
    system:
      description: Only on someone who has said yes to it three times. It regains as much as it takes.
      powers:
        - when: { ask: Has the target said yes to him three times? }
          within: 5
          most: 1
          effects:
            - { kind: damage, formula: 2d6, type: piercing, feeds: true }
            - { kind: drain, what: con, formula: "1", until: cured }
  - name: Midnight Call
    type: ability
    icon: vampire-dracula
    system:
      description: He brings wine, and has nowhere else to be.
      powers:
        - on: present
          within: 120
          effects:
            - kind: interfere
              what: rest
              text: Someone at the edge of the firelight wonders if he might join you.
  - name: Excuse Himself
    type: ability
    icon: dust-cloud
    system:
      description: Only a stake, in his own earth, is final.
      powers:
        - on: fall
          to: self
          effects:
            - { kind: text, text: "He thins to a mist, and drifts off toward one of his boxes." }
  - name: Visiting Book
    type: gear
    icon: archive-research
    system:
      reward: true
      slots: 1
      price: 750
      description: Every house that ever invited him, and the private way into each.
