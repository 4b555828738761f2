name: Wolf
type: monster
icon: wolf-head
color: "#6b5236"
folder: Beasts
system:
  level: 2
  defense: 1
  size: medium
  morale: 7
  speed: 50
  resistsWell: [trip]
  immune: [disarm]
  tags: [beast]
  defenses: [{ multiplier: 0.5, tags: [cold] }]
  description: >-
    Gray, long-legged and in no hurry. It trots level with you at the edge of the trees, and it is looking at
    only one of you.
  concept: The pack chose one of you two days ago, and has no quarrel with the rest.
  powers: >-
    Tell the players who is chosen: whoever had the fewest HP when the pack first saw them. The wolves bite
    nobody else, and Hamstring that one the moment a friend steps away to strike.
  tactics:
    motive: They heard a cough, or saw a limp.
    role: Two feint in front so that the third can come from behind.
    goal: Make keeping that person more tiring than leaving them.
    nerve: >-
      A hurt wolf is a dead wolf, so each drops out at its first wound and trails along behind.
    movement: A loose ring that gives way wherever you push and closes wherever you don't.
  environment:
    kinds: [forest, plains, mountain]
    text: >-
      Crusted snow that bears a wolf and halves the speed of anyone in armor. A roofless sheepfold with a
      single gap lies 200 yards off.
  weaknesses:
    - kind: versatile
      text: >-
        If the chosen one shows strength, by roaring, charging or being healed in plain sight, the pack must
        check morale and choose again.
      clue: They passed by an old elk that stood and stamped, and took a young one that ran.
  endings: >-
    They accept a pony in place of a person. Cross the stream that marks another pack's land and they sit down
    on the bank.
  dungeon:
    kinds: [rest, watches]
    text: >-
      They wait at the entrance for whoever comes out hurt, and their singing spoils any rest taken within
      earshot.
  world:
    life: One deer in five days keeps them, and the pups lie under the roots of a fallen spruce.
    origins:
      - They followed an army here and the peace has been hard on them.
      - >-
        Their forebears made a treaty with the village, for the sick and the old, and only the village has
        forgotten.
    lead: The pack has begun following the duke, who looks perfectly well.
  threats:
    kinds: [time]
    text: Travel in a defensive huddle goes at half pace, and the mules disappear one a night.
  surprises:
    - Hold the ring, or break it for a clear swing?
    - Fake a limp to draw them onto the one in plate?
    - They have chosen someone at full health, and you may want to ask what they can smell.
  rewards: >-
    Leave them a kill three times and they will shadow you as outriders, howling at ambushes.
items:
  - name: Jaws
    type: weapon
    icon: fangs
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Hamstring
    type: ability
    icon: achilles-heel
    system:
      description: Follows a bite from behind, or any other that has the situational bonus.
      powers:
        - on: hit
          when: { bonus: true }
          save: { dc: 4, against: trip }
          effects:
            - { kind: condition, condition: prone }
            - { kind: bonus, key: system.speed, amount: -10 }
  - name: Singing
    type: ability
    icon: wolf-howl
    system:
      description: They take it in shifts.
      powers:
        - on: present
          within: 300
          effects:
            - kind: interfere
              what: rest
              text: The howling starts again each time someone's eyes close.
