name: Giant Mosquito
type: monster
icon: amber-mosquito
color: "#5f7a2f"
folder: Vermin
system:
  level: 0
  defense: 2
  size: tiny
  morale: 9
  speed: 40
  immune: [trip, disarm]
  tags: [vermin]
  description: >-
    A whine like a wet finger on a glass, and then a thing the size of a gull, all elbows, with a clear, empty
    belly.
  concept: >-
    The mosquito flies off with a pint of your blood, still warm and still yours, if you can get it back.
  powers: >-
    After a hit it clings and Drinks. Swatting it there wastes the blood, whereas one netted full can be
    squeezed back in to restore everything it took.
  tactics:
    motive: Two hundred eggs need one good meal.
    role: A cloud of small emergencies on the backs of people who are busy.
    goal: Fill up and wobble home.
    nerve: Hunger makes it reckless, and a full one thinks only of leaving.
    movement: Darting when empty; when full, at walking pace and waist height.
  environment:
    kinds: [swamp, water, cave]
    text: >-
      A rotten boardwalk through reeds. Ducking underwater sheds them all, and the peat stack at the far end
      would smoke for days.
  weaknesses:
    - kind: versatile
      text: >-
        They steer by breath, so holding yours hides you, and bellows or a steaming kettle will draw the lot.
      clue: Six of them are stuck fast in the spout of an abandoned still.
  endings: >-
    Any smoke or stiff breeze ends the attack. Nobody is drained dry, since they lose interest in the
    unconscious.
  dungeon:
    kinds: [healing, senses]
    text: >-
      Their whine fills the wet levels and covers all other sounds, and a lunch taken there does half the good.
  world:
    life: The males sip orchids, and the wrigglers hang like sausages in any still cistern.
    origins:
      - A royal physician bred them to bleed patients who could not be touched.
      - They hatched from a lump of amber that someone left near the stove.
    lead: A witch is paying ten gold apiece for full ones caught near the prince's window.
  threats:
    kinds: [scores, time]
    text: Each drink is a point of Constitution, and they come back one to a night's rest.
  surprises:
    - Swing at the one between your friend's shoulder blades?
    - Follow your blood out over the bog?
    - Three are in the net, and nobody is sure which is whose.
  rewards: A full one keeps for a week in a jar, and heals 1d4 for the person it bit.
items:
  - name: Proboscis
    type: weapon
    icon: wasp-sting
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Cling
          on: hit
          save: { dc: 4, against: grapple }
          effects:
            - { kind: condition, condition: grappled }
  - name: Drink
    type: ability
    icon: blood
    system:
      description: Each round that it stays attached. It is full after the second drink.
      powers:
        - on: turnStart
          to: grappled
          uses: { max: 2, per: fight }
          effects:
            - { kind: damage, formula: 1d4, type: piercing }
            - { kind: drain, what: con, formula: "1" }
  - name: Whine
    type: ability
    icon: amber-mosquito
    system:
      description: Nobody mends well while slapping.
      powers:
        - on: present
          within: 60
          effects:
            - { kind: interfere, what: healing, text: A thin whine circles every bared patch of skin. }
  - name: Full Mosquito
    type: gear
    icon: blood
    system:
      reward: true
      slots: 0
      price: 10
      description: Good for a week, and only for the person it bit.
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: heal, formula: 1d4 }
