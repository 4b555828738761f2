name: Assize Goose
type: monster
icon: goose
color: "#6f458a"
folder: Oddities
system:
  level: 1
  defense: 2
  size: small
  morale: 11
  speed: 30
  immune: [disarm, charm, fear]
  resistsWell: [grapple]
  tags: [beast]
  description: >-
    A large gray goose with a black cap of feathers. It has stopped grazing in order to listen to you.
  concept: A goose that can hear lies, and has decided to come with you.
  powers: >-
    It raises an Objection to every falsehood, including "I'm fine", and bites until the statement is
    corrected. Harming it is a hanging offense, so the party must go honest or go quietly.
  tactics:
    motive: One of you said something at breakfast that it has not forgiven.
    role: An uninvited witness at every parley.
    goal: Obtain a full retraction.
    nerve: It has faced down bishops.
    movement: Neck low and wings out, at the exact speed of a person trying to keep their dignity.
  environment:
    kinds: [town, plains]
    text: >-
      Market day, with stalls to overturn, a pond where it has the advantage, and two hundred people who know
      just what that honk means.
  weaknesses:
    - kind: versatile
      text: >-
        It hears only the lie and never the intent, so misleading truths, questions and honest dupes all get
        by.
      clue: >-
        The horse dealer says "I have never had a complaint from her last owner, rest his soul," and it lets
        him alone.
    - kind: boon
      text: It honks at your enemies as well.
      clue: The reeve crosses the street to avoid wishing it good morning.
  endings: >-
    It transfers itself to any bigger liar you can introduce. A whole day of candor and it nods, once, and
    leaves.
  dungeon:
    kinds: [illusions, watches]
    text: >-
      It hisses at false doors, disguises and painted floors, and also at your attempts to sound like a patrol.
  world:
    life: It crops the courthouse lawn, and sleeps on one leg in the witness box.
    origins:
      - Its ancestor swallowed the pebble on which oaths were sworn.
      - Just judges are allowed to come back as anything they like.
    lead: >-
      Somebody is offering 200 gold to have one goose kept out of the city until after the coronation.
  threats:
    kinds: [noise, reputation]
    text: Each honk underground is a roll for wandering monsters, and each in town is remembered.
  surprises:
    - The guard asks what is in the sack.
    - A dying hireling asks whether he will be all right.
    - It honks when one of you gives their name.
  rewards: >-
    A contract signed with one of its molted quills blots on any clause that the signer means to break.
items:
  - name: Beak of the Law
    type: weapon
    icon: triple-beak
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: bludgeoning
      properties: [natural]
      slots: 0
  - name: Objection
    type: ability
    icon: shouting
    system:
      description: >-
        A honk, at once and out of turn, at anyone within 30 feet who says what they know to be false.
      powers:
        - free: true
          when: { ask: Has the target just told a lie? }
          within: 30
          most: 1
          save: { dc: 4, against: blast }
          effects:
            - { kind: condition, condition: dazed }
  - name: Molted Quill
    type: gear
    icon: quill-ink
    system:
      reward: true
      slots: 0
      price: 40
      description: It blots on any clause that the signer means to break.
