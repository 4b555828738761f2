name: Cultist
type: monster
icon: warlock-hood
color: "#8a6a2a"
folder: Folk
system:
  level: 1
  defense: 1
  size: medium
  morale: 9
  speed: 30
  resistsWell: [fear]
  tags: [humanoid, human]
  coins: { sp: 9 }
  description: A hooded figure in a home-dyed robe, humming. Ordinary shoes show beneath the hem.
  concept: Lonely townsfolk who joined for the suppers, and are nine verses from ending the parish.
  powers: >-
    The hymn advances a verse for each round in which at least three are singing, and a singer doesn't attack.
    Go for the harmless choir or for the ones with knives; the Ninth Verse is on its way.
  tactics:
    motive: These are the first friends they ever had, and you are spoiling the big night.
    role: A choir behind a screen of volunteers.
    goal: Reach the end of the hymn.
    nerve: Staunch while anyone from the congregation can see them, and tearful alone.
    movement: Processing sunwise round the altar, tripping on their hems.
  environment:
    kinds: [town, dungeon, crypt]
    text: >-
      The cellar of the corn exchange, curtained into a maze with black bedsheets. Two hundred candles stand
      very near the sheets.
  weaknesses:
    - kind: versatile
      text: >-
        A catchier song, sung loudly by someone who passes a Charisma check, knocks the hymn back a verse.
      clue: One of them keeps sliding into a harvest ballad and getting elbowed.
    - kind: implied
      text: None has seen another's face, so a spare robe is full membership.
      clue: They count heads twice, get two different answers, and carry on.
  endings: >-
    Most will leave if someone sincerely invites them to something else. Prisoners are given soup, a robe and
    unrelenting warmth.
  dungeon:
    kinds: [faction, magic]
    text: >-
      Rehearsals thin the walls of the world, so that any spell cast on their level is heard by their god.
  world:
    life: They have shops to open in the morning, and take turns bringing the casserole.
    origins:
      - A choirmaster found some extra pages glued inside the psalter.
      - It began as a swindle, and the founder is horrified that something answered.
    lead: >-
      The draper has sold ninety yards of black cloth this month, and kept the delivery addresses.
  threats:
    kinds: [reputation]
    text: By daylight the bodies are a midwife, an alderman and the only baker.
  surprises:
    - Cut down an unarmed alto?
    - Pull on a hood and let the verse fall on the other monsters in the room?
    - The sacrifice volunteered, and is furious with you.
  rewards: Their handshake opens a back door in every town on the river.
items:
  - name: Wavy Knife
    type: weapon
    icon: sacrificial-dagger
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [concealable, grappling]
  - name: The Ninth Verse
    type: ability
    icon: tentacles-skull
    system:
      description: Something looks in through the ceiling at everyone in the room who has no hood on.
      powers:
        - when: { ask: Has the hymn reached its ninth verse? }
          to: enemies
          within: 60
          save: { dc: 5, against: fear }
          uses: { max: 1 }
          effects:
            - { kind: damage, formula: 2d6, type: cold, onSave: half }
            - { kind: condition, condition: frightened }
  - name: Rehearsal
    type: ability
    icon: sing
    system:
      description: Their god overhears any spell cast on the level.
      powers:
        - on: present
          effects:
            - kind: interfere
              what: spells
              text: Somewhere a choir is practicing, and something else is listening.
