name: Imp
type: monster
icon: imp
color: "#8f2f3a"
folder: Legends
system:
  level: 1
  defense: 3
  size: tiny
  morale: 6
  speed: 40
  tags: [fiend]
  immune: [fire, poison]
  defenses:
    - { multiplier: 0, tags: [fire] }
    - { multiplier: 0.5, tags: [silver, magic], allBut: true }
  description: >-
    A red person a foot high, with wings and a very clean collar. It has already sharpened your pencils, and
    is holding out a letter of reference with burnt edges.
  concept: >-
    The imp is a familiar between wizards, and has begun working for you on a trial basis without being
    asked.
  powers: >-
    It Improves every spell cast near it, and Tidies away something from whoever it stings. Sign, and it
    does all that to your enemies instead; refuse, and it tries harder.
  tactics:
    motive: If it is out of work at the new moon, it has to go home and live with its mother.
    role: An assistant, on your side, ruinously.
    goal: One signature, anywhere, on anything.
    nerve: It vanishes when shouted at, and comes back with tea.
    movement: Just behind your shoulder, whichever way you turn.
  environment:
    kinds: [dungeon, town, ruin]
    text: >-
      Its late master's study, in which everything has been put in order of size. The circle on the floor is
      whole but for one gap, where it swept.
  weaknesses:
    - kind: versatile
      text: >-
        It can't refuse a task that is called a test, and will go off to count the sand or alphabetize the
        moat.
      clue: It asks after every blow whether that was the sort of thing you had in mind.
    - kind: soft
      text: Silver and holy water deal double damage.
      clue: It has polished everything in the house except the spoons and the font.
      multiplier: 2
      tags: [silver, holy]
  endings: >-
    Write it a glowing reference, addressed to someone you hate. Those it has stung to sleep wake with ink
    on their thumbs.
  dungeon:
    kinds: [magic, watches]
    text: It runs ahead to announce you, with your full names and a summary of your spells.
  world:
    life: It eats candle ends at its desk, and sleeps in the inkwell so as to be in early.
    origins:
      - Its last six masters all exploded, through no fault of its own.
      - It is a great duke of the pit, starting again from the bottom.
    lead: >-
      All seven of its references are in the same hand, and one is from a wizard who isn't dead yet.
  threats:
    kinds: [gear, classAbilities]
    text: It has put your things somewhere sensible.
  surprises:
    - The contract is only a page, and the small print is very small.
    - Who is to be the one that it isn't working for?
    - It knows where its old master kept everything, and will tell any employer.
  rewards: Its former master's pen, and all that it has tidied, in a drawer marked "Misc".
items:
  - name: Helpful Sting
    type: weapon
    icon: scorpion-tail
    system:
      description: You looked as though you needed a lie-down.
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
      powers:
        - name: Have a Rest
          on: hit
          when: { hits: 2 }
          save: { dc: 3, against: sleep }
          effects:
            - { kind: condition, condition: asleep }
        - name: Tidy
          on: hit
          effects:
            - { kind: gear, action: take, what: item }
  - name: Make Itself Scarce
    type: ability
    icon: invisible
    system:
      description: A good servant is not seen.
      powers:
        - on: struck
          to: self
          uses: { max: 1, per: fight }
          effects:
            - { kind: condition, condition: invisible }
  - name: Improve
    type: ability
    icon: quill-ink
    system:
      description: It has taken the liberty of a few corrections.
      powers:
        - on: present
          within: 120
          effects:
            - kind: interfere
              what: spells
              text: A small voice is saying your spell along with you, half a word ahead.
  - name: Self-Dipping Pen
    type: gear
    icon: quill-ink
    system:
      description: It writes in red without being filled, and the writer feels a little faint.
      reward: true
      price: 90
      slots: 0
