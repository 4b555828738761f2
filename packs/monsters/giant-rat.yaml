name: Giant Rat
type: monster
icon: rat
color: "#5f7a2f"
folder: Vermin
system:
  level: 0
  defense: 1
  size: small
  morale: 5
  speed: 40
  resistsWell: [poison, grapple]
  immune: [disarm, disease]
  description: >-
    Terrier-sized and greasy, with orange teeth. It sits up and looks over your belts and buckles like
    a tailor.
  concept: The rats want the leather, and regard the person inside it as packaging.
  powers: >-
    A rat that hits may gnaw through a strap instead of dealing damage, dropping a shield, scabbard or
    purse. Stooping to pick it up puts your face at rat height.
  tactics:
    motive: Their teeth grow an inch a week and must be used on something.
    role: Nibblers who take a party apart at the fastenings.
    goal: Tow a boot, belt or book down the drain.
    nerve: One squeal of real pain and all of them are gone, for about a dungeon turn.
    movement: Always with one flank touching a wall.
  environment:
    kinds: [dungeon, town, crypt]
    text: >-
      A granary loft on staddle stones. The grain is deep enough to swim in, the rats come up from below,
      and opening the chute drains it all in two rounds.
  weaknesses:
    - kind: versatile
      text: >-
        They won't cross more than ten feet of open, lit floor, so the middle of a big room is safe.
      clue: >-
        A black smear of grease runs along the foot of every wall, and the dust in the center is untouched.
  endings: >-
    Throw them a saddle and walk away. Sleepers they overrun wake unharmed, in a loose pile of buckles.
  dungeon:
    kinds: [rest, tunnels]
    text: >-
      They visit every camp in the small hours, and leave a level in a body one hour before anything dreadful
      arrives on it.
  world:
    life: >-
      Hide, glue and parchment are the staples, and the nests are lined with shredded title deeds.
    origins:
      - They got into the alchemist's bins.
      - A piper led them under the hill, and they have been eating whatever he kept there.
    lead: >-
      Every rat in the harbor left one particular ship this morning, and your passage is booked on it.
  threats:
    kinds: [gear]
    text: >-
      One unguarded night costs a rope, or a point of Defense from leather until a saddler sees it.
  surprises:
    - Your purse is going down a hole just wide enough for an arm.
    - Spend the last of the brandy on a bite?
    - When they all run past without stopping, do you go with them?
  rewards: A caged one refuses to be carried toward bad air or poisoned food.
items:
  - name: Chisel Teeth
    type: weapon
    icon: front-teeth
    system:
      penetration: 6
      damageDie: 4
      flatDamage: 3
      damageType: piercing
      properties: [natural]
      slots: 0
  - name: Sewer Fever
    type: ability
    icon: vomiting
    system:
      description: >-
        Rolled once after the fight by anyone bitten. Rinsing the bite with a drink of booze spares the
        roll.
      save: { dc: 3, against: disease }
      condition: wounded
