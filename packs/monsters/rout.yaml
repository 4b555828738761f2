name: Rout
type: monster
icon: tattered-banner
color: "#54607a"
folder: Undead
system:
  level: 7
  defense: 2
  size: huge
  morale: 12
  speed: 50
  immune: [trip, shove, grapple, disarm, poison, sleep, disease, paralysis, petrification, drain]
  armor: { coverage: 0, dr: 0 }
  tags: [undead, incorporeal]
  description: >-
    A dust cloud full of running men, none of them whole, all looking over their shoulders. A torn flag goes
    in front. There is nothing behind them.
  concept: The ghost of a defeat, still running after ninety years, and recruiting.
  powers: >-
    It cries All Is Lost, and regains 5 HP for each living person who runs with it. Runners are never
    trampled, whereas those who stand are, and only they can stop it.
  tactics:
    motive: It thinks that they are right behind it.
    role: A stampede that crosses the field, wheels, and comes back.
    goal: Reach a home that has since been renamed.
    nerve: It failed its morale check once and for all.
    movement: Downhill and along roads, parting round anything that really will not move.
  environment:
    kinds: [plains, mountain, ruin]
    text: >-
      A road through a defile, paved with dropped shields. An overturned wagon makes a rostrum, and the bridge
      at the bottom has been down since the battle.
  weaknesses:
    - kind: versatile
      text: >-
        Three or more who hold a line, with a drum, a song or anything for a flag, deal double damage as men
        fall out to join them.
      clue: >-
        A few of the ghosts slow down, ashamed, when they pass a washerwoman who won't leave her basket.
      multiplier: 2
      circumstance: standing shoulder to shoulder
  endings: >-
    Seize the colors and walk the other way, and the whole army turns at last and fades. Those swept off come
    to themselves twenty miles away, barefoot.
  dungeon:
    kinds: [senses, loot]
    text: >-
      It pours through the main halls every few hours, so that the floors are deep in dropped weapons and all
      the residents are somewhere they did not mean to be.
  world:
    life: It feeds on bad news, and at night can be heard lying in the ditches, panting.
    origins:
      - One man shouted that the king was dead, and he wasn't.
      - They had in fact won, and nobody could catch up to tell them.
    lead: >-
      The queen's army musters tomorrow on the very road, and the enemy has been asking about anniversaries.
  threats:
    kinds: [gear, reputation]
    text: You drop everything you own along ten miles of highway, in view of several villages.
  surprises:
    - Stand and be trodden on, or run and make it stronger?
    - Steer it through the besiegers' camp?
    - This time there is something behind it.
  rewards: >-
    Whoever carries the recovered colors may reroll one failed morale check a day for their followers.
items:
  - name: Trampling Boots
    type: weapon
    icon: boot-stomp
    system:
      penetration: 6
      damageDie: 8
      flatDamage: 5
      damageType: bludgeoning
      count: 3
      properties: [natural]
      slots: 0
  - name: All Is Lost
    type: ability
    icon: screaming
    system:
      description: >-
        Everyone within 10 feet as it comes on saves, or throws down their weapon and runs with it for a round.
      powers:
        - on: turnStart
          to: enemies
          within: 10
          save: { dc: 5, against: fear }
          effects:
            - { kind: gear, action: drop, what: weapon }
            - { kind: condition, condition: frightened, until: rounds }
            - { kind: move, feet: 30 }
  - name: Recruit
    type: ability
    icon: run
    system:
      description: Another pair of legs is always welcome.
      powers:
        - free: true
          when: { ask: Has somebody living just run with it? }
          to: self
          effects:
            - { kind: heal, formula: "5" }
  - name: Recovered Colors
    type: gear
    icon: tattered-banner
    system:
      reward: true
      slots: 2
      price: 300
      description: Torn, trodden on and still a flag.
      powers:
        - free: true
          to: self
          uses: { max: 1 }
          effects:
            - { kind: text, text: Your followers reroll a failed morale check. }
