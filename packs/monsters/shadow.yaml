name: Shadow
type: monster
icon: shadow-follower
color: "#54607a"
folder: Undead
system:
  level: 2
  defense: 3
  size: medium
  morale: 10
  speed: 40
  immune: [trip, shove, grapple, disarm, poison, sleep, disease, paralysis, petrification, drain]
  armor: { coverage: 0, dr: 0 }
  naturalDr: 2
  tags: [undead, incorporeal]
  description: There are five shadows on the wall and four of you.
  concept: A masterless shadow that never touches you, only yours, and you bleed where that is cut.
  powers: >-
    It can strike anyone whose shadow it reaches, and a low torch throws yours thirty feet. In total darkness
    it can do nothing at all, but neither can you see what else is coming.
  tactics:
    motive: It wants to free its kind from being dragged about.
    role: An assassin working the walls while you watch the floor.
    goal: Unpick a shadow and elope with it.
    nerve: It flinches from nothing until the lights start going out.
    movement: Across any lit surface, ceilings too, stopping dead at a patch of dark as at a cliff.
  environment:
    kinds: [crypt, dungeon, town]
    text: >-
      A whitewashed chapel with a single lamp swinging on a chain, so that each round everybody's shadow
      sweeps a different wall.
  weaknesses:
    - kind: versatile
      text: Stand near the light and your shadow is a giant, whose sword deals it double damage.
      clue: It ducks when the shadow of a moth goes by.
      multiplier: 2
      circumstance: struck by a shadow
  endings: >-
    Lure it onto a sheet, fold the sheet, and it is caught. It also settles for a statue to belong to,
    provided the statue is handsome.
  dungeon:
    kinds: [light, watches]
    text: It rides along among the party's own for hours, pointing at the wrong passages.
  world:
    life: >-
      It fattens at sunset, starves at noon, and spends the night wherever an invalid keeps a candle.
    origins:
      - Its owner was burned away so quickly that it was left on the wall.
      - A student sold it for a purse and never came back to redeem it.
    lead: The new magistrate will hold court only on overcast days.
  threats:
    kinds: [scores, reputation]
    text: The shadowless have 2 less Strength, and no priest or innkeeper will let them in.
  surprises:
    - Put out the last torch?
    - Whoever carries the lantern decides where everyone else can be hurt.
    - Your own shadow asks, in mime, to be let go.
  rewards: Stitched to your heels, a captured one will reach under doors and lift the latch.
items:
  - name: Flat Knife
    type: weapon
    icon: shadow-grasp
    system:
      penetration: 8
      damageDie: 4
      flatDamage: 3
      damageType: cold
      properties: [natural]
      slots: 0
  - name: Unpick
    type: ability
    icon: shears
    system:
      description: >-
        Each cut of the knife loosens a few stitches at the heel. A second failure cuts the victim's own
        shadow loose, and it joins the enemy.
      powers:
        - on: hit
          save: { dc: 4, against: drain }
          effects:
            - { kind: drain, what: str, formula: "1", until: cured, stage: 1 }
            - { kind: drain, what: str, formula: "1", until: cured, stage: 2 }
            - { kind: text, text: "Their shadow comes away, and changes sides.", stage: 2 }
  - name: Long Shadows
    type: ability
    icon: two-shadows
    system:
      description: It fans any flame, since it can only go where there is light.
      powers:
        - on: present
          within: 60
          effects:
            - kind: interfere
              what: lights
              text: The torch flares up tall, and everybody's shadow with it.
