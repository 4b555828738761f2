name: Walking Oasis
type: monster
icon: oasis
color: "#2f7a58"
folder: Growths
system:
  level: 8
  defense: 2
  size: gargantuan
  morale: 8
  speed: 10
  immune: [trip, shove, grapple, disarm, blindness, charm]
  armor: { coverage: 0, dr: 0 }
  tags: [plant]
  description: >-
    Seven palms, green shade and a pool as clear as an eye. A few plump, listless people wave from the bank.
    It is not on your map.
  concept: An oasis that stalks caravans, whose water is sweet, real and only lent.
  powers: >-
    Drinking restores all HP. For three days afterward it can Call In the Water from anyone who tries to
    leave, and the only other drink is four days off.
  tactics:
    motive: It needs gardeners, and in time fertilizer.
    role: A hostage-taker with no need to lift a frond until someone brings out a spade.
    goal: Keep a staff of about twelve.
    nerve: When its pool is fouled or half bailed it folds its palms and sinks.
    movement: A mile each night, under the sleepers, always away from the caravan road.
  environment:
    kinds: [desert]
    text: >-
      A bowl of soft sand that steepens as you climb out. The palms can reach everywhere except the middle of
      the pool, where a muscular spring pulses ten feet down.
  weaknesses:
    - kind: versatile
      text: It loses its claim on water that has been boiled, brewed or passed through a camel.
      clue: The one cheerful resident, who comes and goes as he likes, takes nothing but tea.
    - kind: soft
      text: Salt, or a blade carried down to the spring, deals triple damage.
      clue: All seven trees flinch when somebody cries into the pool.
      multiplier: 3
      tags: [salt]
      circumstance: at the spring
  endings: >-
    Promise it a better site, with a lonely tribe in need of a well, and it will release everyone and follow
    you there. Losers live to a great age, pruning.
  dungeon:
    kinds: [healing]
    text: >-
      Below ground it is the fountain room, with ferns, that always turns up just when you are desperate, a
      little farther from the stairs each time.
  world:
    life: >-
      It takes dung, dates and the dead through its roots, and closes its pool with a wet click during
      sandstorms.
    origins:
      - A mirage was believed in by an entire dying army.
      - It is the last piece of the first garden, still looking for the two who left.
    lead: >-
      A date stone has come by pigeon, carved very small with the name of a prince lost thirty years ago.
  threats:
    kinds: [time, scores]
    text: >-
      Seasons go by there, and each call costs 1d4 Constitution, which comes back a point a night.
  surprises:
    - Drink now, with one of you dying?
    - Use the last of the firewood, which means the saddles, to boil a day's supply?
    - The residents don't all want rescuing, and they have hoes.
  rewards: A cutting in a wet sack grows overnight into a spring, tame for the first generation.
items:
  - name: Palm Trunks
    type: weapon
    icon: palm-tree
    system:
      penetration: 8
      damageDie: 10
      flatDamage: 6
      damageType: bludgeoning
      count: 2
      properties: [natural]
      slots: 0
      powers:
        - name: Back to the Bank
          on: hit
          save: { dc: 5, against: shove }
          effects:
            - { kind: move, feet: 15, direction: toward }
  - name: Call In the Water
    type: ability
    icon: water-drop
    system:
      description: Strikes anyone who has drunk from it and is more than a bowshot away, once an hour.
      powers:
        - free: true
          when: { ask: "Have the targets drunk from it, and gone more than a bowshot away?" }
          save: { dc: 5, against: drain }
          effects:
            - { kind: damage, formula: 2d6, type: thirst, onSave: half }
            - { kind: drain, what: con, formula: 1d4 }
  - name: Sweet Water
    type: ability
    icon: oasis
    system:
      description: It really is the best that you have ever tasted.
      powers:
        - free: true
          when: { ask: Does the target drink? }
          within: 30
          effects:
            - { kind: heal, formula: "100" }
            - { kind: text, text: The water is on loan for three days. }
  - name: Oasis Cutting
    type: gear
    icon: palm-tree
    system:
      reward: true
      slots: 1
      price: 1000
      description: Planted from its wet sack, it is a spring by morning.
