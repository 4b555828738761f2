name: Spectre
type: monster
icon: haunting
color: "#54607a"
folder: Undead
system:
  level: 6
  defense: 3
  size: medium
  morale: 10
  speed: 40
  tags: [undead, incorporeal]
  immune: [poison, disease, sleep, paralysis, drain, trip, shove, grapple, disarm]
  defenses:
    - { multiplier: 0.5, tags: [silver, magic], allBut: true }
  coins: { gp: 2 }
  description: >-
    A transparent old man in a transparent fur coat, hung all over with transparent spoons. Behind him, a
    chair has turned gray and is falling in on itself.
  concept: >-
    He has found out that you can take it with you, provided that it dies too, and he has come back for the
    rest.
  powers: >-
    His touch kills things, and he keeps their ghosts: first your belongings, then some of you. Hold out
    something precious for him to murder instead, or keep your goods and pay in years.
  tactics:
    motive: The next world turns out to be unfurnished.
    role: A shopper, going for whoever is best equipped.
    goal: "The full set: sword, boots, horse and a servant to carry them."
    nerve: He flees if anything that he already has is threatened.
    movement: Through the wall, slowly, since he won't put anything down.
  environment:
    kinds: [crypt, ruin, town]
    text: >-
      A mansion in which half of everything is dead, and looks the same until it is leaned on. That includes
      half of the stairs.
  weaknesses:
    - kind: versatile
      text: >-
        He can't pass up anything that is broken in front of him, and spends a round catching its ghost.
      clue: >-
        When a maid dropped a saucer, he came up through the floor before it had stopped rolling.
    - kind: soft
      text: Whatever he has killed can touch him, so a ruined weapon deals double damage.
      clue: He steps carefully round a dead rake.
      multiplier: 2
      circumstance: with something that he has killed
  endings: >-
    Burn him a houseful of paper furniture, and he can't tell the difference. Load him with enough and he
    sinks through the floor for good.
  dungeon:
    kinds: [loot, healing]
    text: >-
      He has been through the treasure ahead of you, and the potions and salves near him have had half the
      life taken out.
  world:
    life: He lives on the ghosts of dinners, and counts his spoons from cockcrow to dusk.
    origins:
      - His heirs buried him with nothing but two coins.
      - He saw how the old kings were sent off, and felt that he had been sold short.
    lead: >-
      His widow has noticed that the dog, the piano and her sister have all gone a little gray.
  threats:
    kinds: [gear, levels]
    text: What he takes is still in your hand, only there is nothing in it any more.
  surprises:
    - Which of your things would you miss least, and will he believe that it is the best?
    - Have him kill the cursed ring, and be stuck with it for eternity?
    - He would carry a parcel to anybody dead, for a consideration.
  rewards: The ghost of a very good key, which opens doors that are no longer there.
items:
  - name: Appraising Touch
    type: weapon
    icon: skeletal-hand
    system:
      description: He rubs you between finger and thumb.
      penetration: 10
      damageDie: 8
      flatDamage: 5
      damageType: cold
      properties: [natural]
      slots: 0
      powers:
        - name: I Will Take That
          on: hit
          effects:
            - { kind: gear, action: break, what: item }
        - name: And the Servant
          on: hit
          save: { dc: 5, against: drain }
          effects:
            - { kind: drain, what: maxHp, formula: "5", until: cured }
  - name: Skimmed
    type: ability
    icon: potion-ball
    system:
      description: He has had the good out of it.
      powers:
        - on: present
          within: 120
          effects:
            - kind: interfere
              what: healing
              text: Every remedy tastes like the water that a remedy was once rinsed in.
  - name: Ghost of a Key
    type: gear
    icon: skeleton-key
    system:
      description: It weighs nothing, and turns in any doorway that has been bricked up.
      reward: true
      price: 500
      slots: 0
