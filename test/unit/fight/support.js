import { landHit } from "../../../src/rules/fight/blow.ts";
import { Log } from "../../../src/rules/fight/log.ts";
import { Participant } from "../../../src/rules/fight/participant.ts";
import { readPower } from "../../../src/rules/powers/read-power.ts";

/** A creature with 20 HP and average scores. A power with `weapon` follows only the hits of the weapon with that id. */
export function creature(id, side, { powers = [], ...traits } = {}) {
  return new Participant(id, side, {
    isMonster: side === "foes",
    fullHp: 20,
    values: { level: 2, str: 10, dex: 10, con: 10, int: 10, wis: 10, cha: 10 },
    drained: {},
    tags: [],
    resistsWell: [],
    immune: [],
    weaknesses: [],
    belongings: [],
    powers: powers.map(({ weapon, ...power }, index) => ({
      power: readPower(power, `Power ${index}`),
      item: weapon ?? `item${index}`,
      index: 0,
      onWeapon: Boolean(weapon),
    })),
    ...traits,
  });
}

/** A fight in which the party goes first, everyone is near everyone, and the dice show what `dice` lists. */
export function arenaOf(...everyone) {
  const momentOf = ({ side }) => ({ ...arena.now, ownPlace: side === "party" ? 0 : 1 });
  const others = (who) => everyone.filter((other) => other !== who);
  const arena = {
    now: { fight: "fight", round: 1, turn: 1, individual: false, time: 0 },
    dice: [],
    log: new Log(momentOf),
    consequences: false,
    survivalChecks: true,
    roll(size) {
      if (arena.dice.length === 0) throw new Error(`A d${size} was rolled that the test didn't expect.`);
      return arena.dice.shift();
    },
    momentOf,
    around: others,
    afflictedBy: others,
    halvesHealing: () => false,
    amountFor: (_who, amount) => amount,
    allows: () => true,
    changed() {},
    /** Plays with exactly these dice, and gives the results. */
    play(dice, work) {
      arena.dice = [...dice];
      const results = arena.log.record(`step${steps++}`, work);
      if (arena.dice.length > 0) throw new Error(`These dice weren't rolled: ${arena.dice.join(", ")}.`);
      return results;
    },
    hit: (attacker, target, dice = [], parts = {}) =>
      arena.play(dice, () =>
        landHit(arena, {
          attacker,
          target,
          weapon: "bite",
          hits: 1,
          damage: 3,
          harms: ["piercing"],
          ranged: false,
          bonus: false,
          ...parts,
        }),
      ),
  };
  let steps = 0;
  return arena;
}

export const conditionsOf = ({ causes }) => [...new Set(causes.map(({ condition }) => condition))];
