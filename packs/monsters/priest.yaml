name: Priest
type: monster
icon: sun-priest
color: "#8a6a2a"
folder: Folk
system:
  level: 3
  defense: 3
  size: medium
  morale: 9
  speed: 30
  tags: [human]
  resistsWell: [fear, charm]
  coins: { gp: 12 }
  description: >-
    A tired woman in mail and vestments, walking in her own private sunbeam. Puddles draw aside for her, and
    she mutters at them to stop fussing.
  concept: She is the last worshipper of a very large god, and has its entire attention.
  powers: >-
    Whoever strikes her is Smitten, and no other god's mercy gets past hers, so healing near her is halved.
    Take the lightning, or leave her alone to mend her allies as fast as you cut them.
  tactics:
    motive: One convert would give her an afternoon off.
    role: A healer whom nobody can afford to hit.
    goal: Beat somebody until they are ready to pray.
    nerve: She knows that she won't be allowed to die of anything small.
    movement: Down the middle, while doors open ahead of her.
  environment:
    kinds: [town, crypt, ruin]
    text: >-
      A temple built for ten thousand, with one cushion. The bronze pillars draw lightning, and the crypt is
      out of the god's sight.
  weaknesses:
    - kind: versatile
      text: >-
        Say a prayer to her god, even a bad one, and it turns to you for a round and forgets to Smite.
      clue: When a porter swore by it in passing, her sunbeam lurched across the street after him.
    - kind: soft
      text: It can't see her under a sack, a cloak or a lead roof.
      clue: She keeps a blanket to put over her head when she wants to think.
  endings: >-
    Convert, and she hands you the censer and runs. The beaten wake fully healed, and already baptized.
  dungeon:
    kinds: [healing, faction]
    text: >-
      Any tribe will feed her for the sake of the miracles, and every other shrine on the level has gone
      deaf.
  world:
    life: Ravens bring her bread eleven times a day, and the sun is dimmed when she yawns.
    origins:
      - The rest of the faith died in one schism, over a comma.
      - She dusted an idol as a child, only because it was dusty.
    lead: It hasn't rained in the valley since she mentioned that she disliked wet feet.
  threats:
    kinds: [classAbilities, reputation]
    text: Your own god hears that you were seen with another.
  surprises:
    - Take half of the attention, for life?
    - Who can best afford to be the one who hits her?
    - If she dies, it will start looking for someone else.
  rewards: Her spare amulet, and a god who will come running at one word from you.
items:
  - name: Censer
    type: weapon
    icon: incense
    system:
      penetration: 8
      damageDie: 6
      flatDamage: 4
      damageType: bludgeoning
  - name: Smitten
    type: ability
    icon: focused-lightning
    system:
      description: She has asked it not to.
      powers:
        - on: struck
          save: { dc: 4, against: blast }
          effects:
            - { kind: damage, formula: 1d6, type: lightning, onSave: half }
  - name: A Word Upstairs
    type: ability
    icon: prayer
    system:
      description: She has only to mention that somebody looks peaky.
      powers:
        - within: 30
          most: 1
          uses: { max: 3 }
          effects:
            - { kind: heal, formula: 2d6 }
  - name: A Jealous God
    type: ability
    icon: sunbeams
    system:
      description: It reads other gods' letters.
      powers:
        - on: present
          within: 120
          effects:
            - kind: interfere
              what: healing
              text: Something enormous is standing between you and all other comfort.
  - name: Spare Amulet
    type: gear
    icon: holy-symbol
    system:
      description: It is warm, and hums when you skip a meal.
      reward: true
      price: 150
      slots: 0
      powers:
        - within: 5
          most: 1
          uses: { max: 1 }
          effects:
            - { kind: heal, formula: 1d6 }
