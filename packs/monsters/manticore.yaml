name: Manticore
type: monster
icon: lion
color: "#8f2f3a"
folder: Legends
system:
  level: 6
  defense: 3
  size: large
  morale: 8
  speed: 40
  resistsWell: [trip, poison]
  immune: [disarm]
  tags: [monstrosity]
  description: >-
    A red lion with the face of a disappointed schoolmaster. Its tail ends in a sheaf of black quills, and it
    has already sighed.
  concept: Each quill that the manticore puts in you tells it one thing that you are ashamed of.
  powers: >-
    Each quill that lodges feeds it a Barbed Remark, in front of everyone. Pulling one out takes an action and
    deals 1d4; saying the shameful thing yourself makes it drop out.
  tactics:
    motive: It likes its meat demoralized.
    role: A sniper and commentator.
    goal: Start a quarrel, and eat whoever storms off.
    nerve: It has 24 quills, and remembers an appointment when they run low.
    movement: From ledge to ledge, downwind, always just within conversational range.
  environment:
    kinds: [desert, mountain, plains]
    text: >-
      A ruined amphitheater with flawless acoustics. The beast tunnels under the stage come up right behind
      its favorite seat.
  weaknesses:
    - kind: versatile
      text: >-
        It can dish it out but can't take it, and any decent insult brings it down into melee, spluttering.
      clue: >-
        Someone has scratched a rude portrait of it on a rock, and it has clawed the rock nearly in half.
  endings: >-
    A party with no secrets left bores it into leaving. It lets the defeated go if they each say which
    companion they would miss least.
  dungeon:
    kinds: [talks, faction]
    text: It trades confidences among the other residents, and has kept them at war for a decade.
  world:
    life: >-
      It leaves nothing of a meal, not even buttons, and lies awake on a high shelf thinking of what it should
      have said.
    origins:
      - A confessor broke the seal once too often.
      - Lions ate a satirist.
    lead: >-
      The governor came back from hunting with a limp, and now sends a prisoner up the mountain each week.
  threats:
    kinds: [reputation]
    text: Whatever it learned will be shouted over your home town, at night, from the air.
  surprises:
    - Confess, or bleed?
    - Leave the quill in your employer a little longer, just to hear?
    - It offers to tell you what the thief did, if you walk away from him.
  rewards: >-
    A fresh quill, used as a pen, writes out the guilty secret of the last person pricked with it.
items:
  - name: Forepaws
    type: weapon
    icon: claw-slashes
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: slashing
      count: 2
      properties: [natural]
      slots: 0
  - name: Three Rows of Teeth
    type: weapon
    icon: shark-jaws
    system:
      penetration: 6
      damageDie: 8
      flatDamage: 5
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Tail Quills
    type: weapon
    icon: spiked-tail
    system:
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: piercing
      count: 3
      properties: [natural, ranged]
      slots: 0
      routine: 2
      range: 120
  - name: Barbed Remark
    type: ability
    icon: barbed-arrow
    system:
      description: >-
        It says something unforgivable and accurate to a character with a quill in them, who is shaken until
        the quill is out.
      powers:
        - on: hit
          when: { range: missile }
          save: { dc: 4, against: fear }
          uses: { max: 1, per: round }
          effects:
            - { kind: condition, condition: frightened }
  - name: Fresh Quill
    type: gear
    icon: quill-ink
    system:
      reward: true
      slots: 0
      price: 120
      description: Prick someone, and then give it paper.
      powers:
        - within: 5
          most: 1
          uses: { consumes: item }
          effects:
            - { kind: text, text: It writes out their guilty secret. }
