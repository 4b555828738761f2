name: Giant Bat
type: monster
icon: evil-bat
color: "#6b5236"
folder: Beasts
system:
  level: 1
  defense: 2
  size: medium
  morale: 6
  speed: 50
  immune: [trip, disarm, blindness]
  tags: [beast]
  description: >-
    What looked like a row of hanged men in cloaks unwraps itself. The faces are all ear and nostril.
  concept: >-
    These bats take anyone in a cloak for a fallen pup, and try to hang them back on the ceiling.
  powers: >-
    Two that hit the same cloaked or robed character lift them 20 feet a round toward the roost. Struggling
    free is easy, and gets worse as an idea every round.
  tactics:
    motive: A baby is on the floor, surrounded by armed strangers.
    role: Rescuers, who buffet the light-bearer while a pair swoops in.
    goal: Get the poor thing upside down and fed.
    nerve: They panic readily, and let go when they do.
    movement: Long swinging passes, and a hopeless elbowing crawl once grounded.
  environment:
    kinds: [cave, ruin, dungeon]
    text: >-
      A bell-shaped cavern 80 feet high. The guano mound in the middle breaks any fall, and its fumes flare
      for 1d6 fire at the touch of a torch.
  weaknesses:
    - kind: versatile
      text: Wool and fur swallow their calls, so whoever is under a blanket is simply not there.
      clue: They thread the stalactites perfectly, and keep colliding with a stray sheep.
    - kind: soft
      text: >-
        Ringing steel, a whistle or a thunderclap leaves them blundering, to take double damage for a round.
      clue: Every ear in the roost folds flat when a sword is drawn.
      multiplier: 2
      tags: [thunder]
      circumstance: deafened
  endings: >-
    Send up an empty cloak stuffed with straw and they are content. The adopted are kept aloft and given
    chewed moths until they learn to fly.
  dungeon:
    kinds: [light, watches]
    text: >-
      At dusk and dawn the colony pours through the main passage for a full turn, putting out every flame.
  world:
    life: They strip orchards and moth swarms for thirty miles, then hang in order of age.
    origins:
      - A vampire turned into several and never managed to get back together.
      - They were ordinary bats in a cave that is slowly growing.
    lead: A friar carried off in spring is still alive up there, and drops notes.
  threats:
    kinds: [time, gear]
    text: Getting someone down takes an hour, and their pockets emptied on the way up.
  surprises:
    - Cut loose at 20 feet, or wait and hope for a ledge?
    - Put on a cloak deliberately, since the treasure shelf is up there too?
    - A real pup has fallen, and is climbing your leg.
  rewards: Return a pup and the colony will lift the whole party across one chasm.
items:
  - name: Needle Teeth
    type: weapon
    icon: pretty-fangs
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Downdraft
    type: ability
    icon: bat-wing
    system:
      description: One wingbeat full of grit, which also blows out the torch of anyone who fails.
      powers:
        - when: { ask: Is the target carrying a light? }
          within: 10
          most: 1
          save: { dc: 4, against: blast }
          effects:
            - { kind: condition, condition: blind, until: rounds }
            - { kind: lights }
  - name: Back to the Roost
    type: ability
    icon: evil-bat
    system:
      description: It takes two to get a grown pup off the ground, and the pockets empty on the way.
      powers:
        - on: hit
          when: { ask: Has a second bat now hit this cloaked character? }
          save: { dc: 2, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
        - name: Up They Go
          on: turnStart
          to: grappled
          effects:
            - { kind: gear, action: drop, what: item }
            - { kind: text, text: The pup is carried 20 feet higher. }
