name: Harpy
type: monster
icon: harpy
color: "#8f2f3a"
folder: Legends
system:
  level: 3
  defense: 2
  size: medium
  morale: 7
  speed: 50
  resistsWell: [trip, charm]
  immune: [disarm]
  tags: [monstrosity]
  description: >-
    A vulture as big as a woman, with a rapt and lovely face. As she draws breath, the gravel lifts a little
    from the path.
  concept: Her song makes you feel that you could fly, and until she stops, you can.
  powers: >-
    She holds Rising Air for six rounds, and hurting her ends it at once. With a friend thirty feet up, the
    party finds itself protecting the singer.
  tactics:
    motive: She can't open armor, and the rocks can.
    role: One soloist, and sisters who tow the floaters out over the drop.
    goal: Get you high enough, and take a bow.
    nerve: She flaps off when grabbed, still singing if she has been grabbed gently.
    movement: In wide circles on the updraft, drawing her audience after her like washing on a line.
  environment:
    kinds: [mountain, water, ruin]
    text: >-
      A broken aqueduct above a field of burst helmets. Iron rings line the parapet, and one arch still has a
      roof to bump against.
  weaknesses:
    - kind: versatile
      text: >-
        The tune does the lifting, whoever sings it, so anyone who has heard three rounds can take it up with
        a Charisma check and bring people down softly.
      clue: A goatherd, whistling absently, is walking an inch above the grass.
    - kind: soft
      text: Under a ceiling, on a tether or holding an anvil, you are merely being given a concert.
      clue: The local sheep are all tied to stones.
  endings: >-
    Cry for an encore and vanity keeps her going until she is hoarse, and the song sinks by degrees. She
    leaves those who survive the drop to soften until morning.
  dungeon:
    kinds: [senses, rest]
    text: >-
      Her practicing carries up the shafts, and sleepers wake against the ceiling with a moment to wonder why.
  world:
    life: She picks marrow off the rocks at low tide, and gargles with gulls' eggs.
    origins:
      - She used to carry souls to heaven, and was dismissed for dropping them.
      - It is the song that birds teach their chicks, and she stole it along with the wings.
    lead: >-
      A lame boy goes up the cliff each evening with a rope and a fish, and comes home radiant; the rope is
      fraying.
  threats:
    kinds: [gear, time]
    text: Everything loose goes up too, and comes down over half a mile of scree.
  surprises:
    - Fail the save on purpose, since the tower window is fifty feet up?
    - The archer has a perfect shot, and her brother is in the clouds.
    - Drop your armor to rise faster and reach her, or cling to it and stay low?
  rewards: >-
    A whistle cut from her wing bone holds one round of the song, enough to turn any fall into a landing.
items:
  - name: Filthy Talons
    type: weapon
    icon: bird-claw
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
  - name: Rising Air
    type: ability
    icon: sing
    system:
      description: >-
        Those who fail, or who choose to, float 10 feet higher for each round that she goes on singing, and
        something loose floats off. A fall deals 1d6 for every 10 feet.
      powers:
        - within: 60
          save: { dc: 4, against: charm }
          uses: { max: 1, per: fight }
          effects:
            - { kind: condition, condition: rooted, until: rounds, count: 6 }
            - { kind: gear, action: drop, what: item }
            - { kind: text, text: They rise 10 feet a round until she stops or is hurt. }
  - name: Scales and Arpeggios
    type: ability
    icon: harpy
    system:
      description: She practices at all hours.
      powers:
        - on: present
          effects:
            - kind: interfere
              what: rest
              text: A far-off voice runs up a scale, and the blankets lift from the floor.
  - name: Wing-Bone Whistle
    type: gear
    icon: sing
    system:
      reward: true
      slots: 0
      price: 100
      description: It holds one round of the song.
      powers:
        - free: true
          to: self
          uses: { consumes: item }
          effects:
            - { kind: text, text: The fall becomes a landing. }
