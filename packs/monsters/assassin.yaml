name: Assassin
type: monster
icon: hooded-assassin
color: "#8a6a2a"
folder: Folk
system:
  level: 6
  defense: 2
  size: medium
  morale: 8
  speed: 40
  tags: [human]
  resistsWell: [poison, grapple]
  coins: { gp: 150 }
  description: >-
    A pleasant, forgettable person with a carpenter's bag. You have a feeling that she held a ladder for you
    somewhere.
  concept: >-
    She guarantees natural causes, and has been telling everyone for weeks how unwell you look.
  powers: >-
    She has been at your straps already, and one Gives Way in the first moments of the fight. Her pin is
    worst for those who are down or off guard, so fight in ruined gear or turn your back to fix it.
  tactics:
    motive: Her fee is forfeit if there is an inquest.
    role: A stagehand, who steps in only when the accident misses.
    goal: One of you dead, in a way that makes people say it was bound to happen.
    nerve: She leaves as soon as there is a witness whom she can't also have fall downstairs.
    movement: By the servants' stair, with an oil can.
  environment:
    kinds: [town, dungeon]
    text: >-
      The landing of your own inn, with a waxed top step, a sawn banister and a wardrobe on casters. All of
      it works on anybody.
  weaknesses:
    - kind: versatile
      text: >-
        Make a death look suspicious, by shouting her description or writing "murdered" on your chest, and
        she must break off to tidy up.
      clue: She once spent all night nursing a target who had been stabbed by somebody else.
    - kind: implied
      text: >-
        She has prepared for your habits, and has nothing ready for someone who swaps beds or boots.
      clue: Only the left side of your saddle has been greased, and that is the side you mount from.
  endings: >-
    Die convincingly, with a funeral, and she is paid and content. She never names a client, but will say
    who sent no flowers.
  dungeon:
    kinds: [watches, loot]
    text: >-
      She goes a room ahead of you, improving the traps and leaving something shiny under each loose block.
  world:
    life: She lodges next door to her work, and eats only eggs that she has boiled herself.
    origins:
      - She was a coroner, and kept seeing how it should have been done.
      - She inspected buildings, and nobody would listen.
    lead: >-
      Four aldermen have died of four different fish bones, and the fifth would like some company at dinner.
  threats:
    kinds: [gear, reputation]
    text: Your armor fails, and the whole town has already heard that you drink.
  surprises:
    - Walk into the accident that you have spotted, or the one that you haven't?
    - The rumor of your bad heart is keeping a duelist from challenging you.
    - Outbid the client, without knowing which friend it is?
  rewards: Her notebook lists every loose stair in the city, and her bag holds one dose of old age.
items:
  - name: Hatpin
    type: weapon
    icon: sewing-needle
    system:
      description: It leaves a mark like a flea bite, and the symptoms of a weak chest.
      penetration: 10
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [concealable, grappling]
      powers:
        - name: Natural Causes
          on: hit
          save: { dc: 5, against: poison }
          effects:
            - { kind: damage, formula: 3d6, type: poison }
            - { kind: condition, condition: poisoned }
        - name: Behind the Ear
          on: hit
          when: { bonus: true }
          effects:
            - { kind: damage, formula: 2d6, type: piercing }
  - name: Gives Way
    type: ability
    icon: belt-buckles
    system:
      description: Three stitches in four were cut last Thursday.
      powers:
        - on: turnStart
          when: { ask: Has she had a night near their gear? }
          to: enemies
          within: 60
          most: 1
          save: { dc: 5, against: trap }
          uses: { max: 1, per: fight }
          effects:
            - { kind: gear, action: break, what: armor }
            - { kind: condition, condition: prone }
  - name: Dose of Old Age
    type: gear
    icon: poison-bottle
    system:
      description: It tastes of barley water, and no physician will find it.
      reward: true
      price: 300
      slots: 0
      powers:
        - within: 5
          most: 1
          save: { dc: 5, against: poison }
          uses: { consumes: item }
          effects:
            - { kind: damage, formula: 3d6, type: poison }
            - { kind: condition, condition: poisoned }
