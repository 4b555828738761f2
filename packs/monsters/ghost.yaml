name: Ghost
type: monster
icon: ghost
color: "#54607a"
folder: Undead
system:
  level: 4
  defense: 1
  size: medium
  morale: 8
  speed: 30
  tags: [undead, incorporeal]
  immune: [poison, disease, sleep, paralysis, drain, trip, shove, grapple, disarm]
  defenses:
    - { multiplier: 0.5, tags: [silver, magic], allBut: true }
  description: >-
    A gray lady comes round the corner with a candle, and the wall shows through her. She sees you, and
    screams.
  concept: The ghost believes that you are haunting her, and she is taking steps.
  powers: >-
    She Bids You Depart with bell and book, and it works about as well on the living as on anyone. Play the
    dreadful apparition and drive her off, or try to tell a frightened woman the truth.
  tactics:
    motive: Warm, loud shapes keep coming through her bedroom and moving things.
    role: A householder on the stairs with a poker.
    goal: Find out what you want, so that you can be at peace and go.
    nerve: Terrified from the start, and doing it anyway.
    movement: Through doors that have been bricked up, and along a floor a foot above the present one.
  environment:
    kinds: [ruin, crypt, town]
    text: >-
      A roofless manor that she sees as furnished. She goes round tables that aren't there, and stands
      safely on a landing that is gone.
  weaknesses:
    - kind: versatile
      text: Moan, rattle something or write on the wall, and she must check morale.
      clue: She has put lines of salt across the doorways, and is hiding behind one.
    - kind: soft
      text: >-
        Anything of hers that has outlasted her, such as her own comb or her headstone, strikes for double
        damage.
      clue: She dusts the whole chapel but for one slab, which she doesn't seem to see.
      multiplier: 2
      circumstance: with something that was hers
  endings: >-
    Tell her your unfinished business, and she will do her best to finish it. Show her the slab, kindly, and
    the house is empty by morning.
  dungeon:
    kinds: [rest, talks]
    text: She holds séances at whoever camps here, all night, asking them to knock once for yes.
  world:
    life: She lays the table for a husband who is late, and lies awake listening to you breathe.
    origins:
      - She died in her sleep, and got up as usual.
      - She is right, and it was the fall in the second room.
    lead: She has written to the bishop for an exorcist, and a dead one is on his way.
  threats:
    kinds: [scores, time]
    text: Her hand goes through you, and you both feel that somebody has walked on your grave.
  surprises:
    - What would put you at rest, if a dead woman with no need of doors were offering?
    - Tell her what year it is?
    - She has found some bones in the cellar, and they are wearing your boots.
  rewards: >-
    She knows the house as it was, with every room that has since been walled up, and she leaves her
    handbell.
items:
  - name: Remembered Poker
    type: weapon
    icon: fire-shrine
    system:
      description: She swings it with her eyes shut.
      penetration: 10
      damageDie: 6
      flatDamage: 4
      damageType: cold
      properties: [natural]
      slots: 0
      powers:
        - name: Goose Over Your Grave
          on: hit
          save: { dc: 4, against: drain }
          effects:
            - { kind: drain, what: wis, formula: 1d4 }
  - name: Bid You Depart
    type: ability
    icon: ringing-bell
    system:
      description: She has the words from a pamphlet, and her voice shakes.
      powers:
        - within: 30
          most: 3
          save: { dc: 4, against: fear }
          uses: { recharge: 5 }
          effects:
            - { kind: condition, condition: frightened, until: save }
            - { kind: move, feet: 15, direction: away }
  - name: Is Anybody There
    type: ability
    icon: candle-skull
    system:
      description: She has a board, and a glass, and all night.
      powers:
        - on: present
          effects:
            - kind: interfere
              what: rest
              text: Just as you drop off, a voice by your ear asks if you have a message for anyone.
  - name: Gray Handbell
    type: gear
    icon: ringing-bell
    system:
      description: The living can't hear it.
      reward: true
      price: 250
      slots: 0.5
      powers:
        - when: { targetHas: [undead] }
          to: enemies
          within: 30
          save: { dc: 4, against: blast }
          uses: { max: 1 }
          effects:
            - { kind: condition, condition: frightened, until: save }
