name: Guard
type: monster
icon: guards
color: "#8a6a2a"
folder: Folk
system:
  level: 1
  defense: 3
  size: medium
  morale: 7
  speed: 30
  tags: [human]
  coins: { sp: 9 }
  description: >-
    A kettle hat, a halberd and a streaming cold. He has noticed you, and is now taking a deep interest in
    the opposite wall.
  concept: >-
    The guard goes off duty in ten minutes, and will do almost anything not to have seen you.
  powers: >-
    While he can pretend that nothing is happening, nothing is. Hit him and he has to Blow the Whistle, and
    whoever he Collars is fined on the spot, so help him with his story or finish it in one blow.
  tactics:
    motive: An arrest means four hours with the clerk, and there is a pie at home.
    role: A doorstop that calls more doorstops.
    goal: Move you thirty feet along, into the next ward.
    nerve: Good while the sergeant can see him.
    movement: At a stroll, coughing loudly before each corner.
  environment:
    kinds: [town, dungeon]
    text: >-
      A gatehouse with the ward boundary painted across the floor. The brazier is on his side, and the
      portcullis winch on the other.
  weaknesses:
    - kind: versatile
      text: Offer any innocent explanation, however thin, and he must check morale to disbelieve it.
      clue: He suggests one himself, and asks hopefully whether you are the men about the drains.
  endings: >-
    Step over the painted line and you are somebody else's business. Those he beats wake in the lockup, with
    their names spelled wrong.
  dungeon:
    kinds: [watches, blocksPath]
    text: >-
      He holds the door for whoever pays him, and for one turn in every watch he has left and his relief
      hasn't come.
  world:
    life: He lives on what carters drop at the gate, and can sleep upright with one eye open.
    origins:
      - His predecessor noticed something, and was found in the moat.
      - He solved a crime once, and is still being called as a witness.
    lead: The gate book says "All quiet" for the night on which the cathedral was stolen.
  threats:
    kinds: [treasure, noise]
    text: The fine is whatever he can feel through the purse.
  surprises:
    - Stall for ten minutes, and take your chance with the keen young relief?
    - He offers to hold the ladder if it will get you gone sooner.
    - Your only alibi is a man who swears that he never saw you.
  rewards: His whistle, and the hours of every patrol in the ward.
items:
  - name: Halberd
    type: weapon
    icon: halberd
    system:
      description: The hook is for collars, and has had more use than the blade.
      penetration: 6
      damageDie: 6
      flatDamage: 4
      damageType: slashing
      powers:
        - name: Collar
          on: hit
          when: { hits: 2 }
          save: { dc: 3, against: grapple }
          effects:
            - { kind: condition, condition: rooted, until: rounds }
            - { kind: coins, formula: 2d6 }
  - name: Blow the Whistle
    type: ability
    icon: whistle
    system:
      description: He sighs first.
      powers:
        - on: struck
          to: self
          uses: { max: 1, per: fight }
          effects:
            - { kind: text, text: "1d4 more guards arrive in three rounds, walking." }
  - name: Watch Whistle
    type: gear
    icon: whistle
    system:
      description: One blast, and everyone with something on their conscience looks round.
      reward: true
      price: 5
      slots: 0
      powers:
        - to: enemies
          within: 30
          save: { dc: 3, against: fear }
          uses: { max: 1 }
          effects:
            - { kind: condition, condition: dazed }
