name: Kobold
type: monster
icon: miner
color: "#8a6a2a"
folder: Folk
system:
  level: 0
  defense: 2
  size: small
  morale: 6
  speed: 30
  resistsWell: [grapple, trap]
  tags: [humanoid, reptile]
  coins: { sp: 4 }
  description: >-
    A scaly little miner with a candle on its brow, hung all over with bags of sand. It hefts your sword with
    its eyes, and selects a bag.
  concept: >-
    Kobolds never steal, but they hold that any two things of equal weight are the same thing.
  powers: >-
    Besides the open Fair Exchange, each kobold that starts its turn beside you may swap one packed item for
    gravel. Stop and get it back, or fight on and trust that it wasn't the potion.
  tactics:
    motive: >-
      You have carried a great deal of weight into the mountain, or are about to carry some out, and it will
      tip.
    role: Jostlers who leave a party fully laden and entirely unequipped.
    goal: Get everything interesting replaced with gravel.
    nerve: Being shown that a swap was an ounce short sends them off in disgrace.
    movement: At a scuttle, in pairs, so that one can step off a plank as the other steps on.
  environment:
    kinds: [dungeon, cave, mountain]
    text: >-
      A mine run wholly by counterweights, where each lift, bridge and door is balanced to the pound. Drop a
      pack on one and somebody else goes up.
  weaknesses:
    - kind: versatile
      text: >-
        They can't refuse a true exchange, so a stone of the right weight buys anything they hold, including a
        hostage or a key.
      clue: Their chief wears a horseshoe on his head, and a passing tinker has a crown.
  endings: >-
    Agree to be weighed in and weighed out, and you may go where you like. Captives are sent home as an equal
    quantity of coal, and kept.
  dungeon:
    kinds: [loot, lockAndKey]
    text: >-
      They have been ahead of you at every pedestal, without setting off one trap, and the idol is a cheese.
  world:
    life: They eat a pound of something daily, and sleep on the two ends of a seesaw.
    origins:
      - The mountain is balanced on a point, and they are the only ones who know.
      - They are what the fairies leave in cradles, grown up and gone into the family trade.
    lead: >-
      The queen's baby has been replaced by seven pounds two ounces of very high-grade silver ore, and the
      king would like to know from where.
  threats:
    kinds: [gear, treasure]
    text: The sack feels just the same all the way home.
  surprises:
    - Open every bundle now, with the torch burning down?
    - Offer a boulder for their dragon's egg, and hope that you have guessed the weight?
    - They gave you something far better than they took, and its owner is coming.
  rewards: >-
    A friendly one can lift any object off any pressure plate, and tells false coin from true at a toss.
items:
  - name: Short Pick
    type: weapon
    icon: war-pick
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
  - name: Fair Exchange
    type: ability
    icon: weight-scale
    system:
      description: >-
        In place of attacking. What the target was holding is now a rock, a turnip or a live toad of the same
        weight.
      powers:
        - within: 5
          most: 1
          save: { dc: 4, against: disarm }
          uses: { max: 1, per: fight }
          effects:
            - { kind: gear, action: take, what: weapon }
  - name: Quiet Exchange
    type: ability
    icon: swap-bag
    system:
      description: The pack weighs what it always did.
      powers:
        - on: turnStart
          when: { chance: 2 }
          to: enemies
          within: 5
          most: 1
          effects:
            - { kind: gear, action: take, what: item }
