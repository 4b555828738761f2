name: Fire Beetle
type: monster
icon: scarab-beetle
color: "#5f7a2f"
folder: Vermin
system:
  level: 1
  defense: 3
  size: small
  morale: 7
  speed: 30
  tags: [vermin]
  resistsWell: [trip]
  immune: [disarm, fire]
  defenses:
    - { multiplier: 0.5, tags: [fire] }
  description: >-
    A beetle the size of a spaniel, with two red lamps above its eyes and a brass number riveted to its
    shell. It looks at the roof, and then at you.
  concept: >-
    Bred to drag miners out of danger, the beetles have concluded that the whole dungeon is unsafe.
  powers: >-
    They take you by the boot and haul you toward the exit, and a dying one Flares to mark the accident.
    Kill them close and be blinded, or be rescued from everything that you came for.
  tactics:
    motive: Nobody has sounded the all clear for sixty years.
    role: Bouncers with good lighting.
    goal: Everyone on the surface, in a row, counted.
    nerve: They leave a casualty only for a worse one.
    movement: Backward, with somebody in tow, by the shortest way up.
  environment:
    kinds: [cave, dungeon]
    text: >-
      An old gallery with rotten props and a cart on rails. Their lamps turn blue over bad air, and there is
      a blue patch ahead.
  weaknesses:
    - kind: versatile
      text: >-
        Scream for help from somewhere else, or lay out a dummy, and they all rush to that instead.
      clue: Six of them are tenderly dragging a sack of turnips upstairs.
    - kind: implied
      text: Anyone in a foreman's hat is allowed to be in danger.
      clue: They pass a skeleton in a white helmet, and dip their lamps.
  endings: >-
    Three knocks on a pipe is the all clear. Those who lose wake at the entrance, gnawed about the ankles
    and otherwise well.
  dungeon:
    kinds: [watches, blocksPath]
    text: >-
      They lie in glowing rows across the way to anything deadly, which is a fair guide to where the
      treasure is.
  world:
    life: They graze on coal, and roost on numbered hooks in the lamp room.
    origins:
      - Dwarves bred them up from something that rescued only dung.
      - They hatched in the last great firedamp, and remember it.
    lead: >-
      Every night the beetles bring out one more miner from a pit that closed in your grandfather's day, and
      last night's was warm.
  threats:
    kinds: [time, noise]
    text: Each rescue costs you the whole way back.
  surprises:
    - Go limp, and be carried out past the ogre?
    - They are ignoring you and fleeing, for the first time ever.
    - Cut the lamps from something that was only trying to help?
  rewards: Its glands shine for days, and go off like lightning if squeezed.
items:
  - name: Rescue Jaws
    type: weapon
    icon: insect-jaws
    system:
      description: They were meant for thicker boots.
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Take in Tow
          on: hit
          save: { dc: 3, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
        - name: This Way Out
          on: turnStart
          to: grappled
          effects:
            - { kind: text, text: It drags its casualty 15 feet toward the surface. }
  - name: Flare
    type: ability
    icon: sun-radiations
    system:
      description: Both lamps burst, so that the others can find the spot.
      powers:
        - on: fall
          to: enemies
          within: 10
          save: { dc: 3, against: blindness }
          effects:
            - { kind: condition, condition: blind, until: rounds }
  - name: Lamp Gland
    type: gear
    icon: glowing-artifact
    system:
      description: A red glow for ten feet, with no flame, for three days.
      reward: true
      price: 15
      slots: 0.25
      powers:
        - name: Squeeze
          to: enemies
          within: 10
          save: { dc: 3, against: blindness }
          uses: { consumes: item }
          effects:
            - { kind: condition, condition: blind, until: rounds }
