import { describe, expect, test } from "vitest";
import { forecast } from "../../../src/rules/forecast/index.ts";
import { encounter, SHIELD, suit, weakness, wielding } from "./support.js";

// The duels are solved here from the rules as the manual states them, with none of the system's code.

const faces = (size) => Array.from({ length: size }, (_, face) => face + 1);
const mean = (values) => values.reduce((total, value) => total + value, 0) / values.length;
const hitsOf = (result, defense) => Math.min(3, Math.floor(result / defense));

// An attack is a list of equally likely amounts of damage.
const simple = (die, flat, defense) =>
  faces(die).map((result) => (hitsOf(result, defense) ? flat + 2 * (hitsOf(result, defense) - 1) : 0));

function double(first, second, defense) {
  const amounts = (penetration, damage, hits = hitsOf(penetration, defense)) =>
    faces(4).flatMap((a) =>
      faces(4).map((b) => (hits ? damage + (hits > 1 ? a : 0) + (hits > 2 ? b : 0) : 0)),
    );
  const better = (a, b) => (mean(b) > mean(a) ? b : a);
  // The lower die is tried as Penetration first, since a tie goes to fewer extra hits.
  return faces(first).flatMap((a) =>
    faces(second).flatMap((b) =>
      better(amounts(Math.min(a, b), Math.max(a, b)), amounts(Math.max(a, b), Math.min(a, b))),
    ),
  );
}

function d20({ attack, die, bonus = 0, against, coverage = 0, dr = 0 }) {
  const amounts = (margin) =>
    faces(die).map((damage) => (margin < 0 ? 0 : Math.max(0, damage + bonus - (margin < coverage ? dr : 0))));
  return against.flatMap((guard) => faces(20).flatMap((roll) => amounts(roll + attack - guard)));
}

function chancesOf(...attacks) {
  let chances = new Map([[0, 1]]);
  for (const amounts of attacks) {
    const next = new Map();
    for (const [total, chance] of chances) {
      for (const amount of amounts)
        next.set(total + amount, (next.get(total + amount) ?? 0) + chance / amounts.length);
    }
    chances = next;
  }
  return chances;
}

/** The party's d6 meets or beats the foe's in 21 rolls of 36. */
const HERO_FIRST = 21 / 36;

/** Follows the chance of each pair of HP from round to round, until next to none is left undecided. */
function solve(heroHp, heroDamage, foeHp, foeDamage) {
  const exact = { win: 0, rounds: 0, hpLost: 0 };
  let open = new Map([[`${heroHp},${foeHp}`, 1]]);
  for (let round = 1; [...open.values()].some((chance) => chance > 1e-10); round++) {
    const next = new Map();
    const end = (chance, hpLeft) => {
      exact.win += hpLeft > 0 ? chance : 0;
      exact.rounds += chance * round;
      exact.hpLost += chance * (heroHp - hpLeft);
    };
    for (const [state, reached] of open) {
      const [hero, foe] = state.split(",").map(Number);
      for (const [dealt, first] of heroDamage) {
        for (const [taken, second] of foeDamage) {
          const chance = reached * first * second;
          const key = `${hero - taken},${foe - dealt}`;
          if (dealt >= foe) {
            end(chance * HERO_FIRST, hero);
            end(chance * (1 - HERO_FIRST), Math.max(0, hero - taken));
          } else if (taken >= hero) end(chance, 0);
          else next.set(key, (next.get(key) ?? 0) + chance);
        }
      }
    }
    open = next;
  }
  return exact;
}

const AXE = { penetration: 8, damageDie: 8, flatDamage: 5 };

const DUELS = {
  Simple: [
    { ruleset: "simple", party: { hp: 15, defense: 3 }, foes: { hp: 18, routines: [wielding(AXE)] } },
    () => solve(15, chancesOf(simple(6, 4, 2)), 18, chancesOf(simple(8, 5, 3))),
  ],
  "Double Dice": [
    { party: { hp: 15, defense: 3 }, foes: { hp: 14, routines: [wielding(AXE)] } },
    () => solve(15, chancesOf(double(6, 6, 2)), 14, chancesOf(double(8, 8, 3))),
  ],
  "Double Dice, double damage against two attacks": [
    {
      party: { hp: 16, defense: 4, routines: [wielding({ tags: ["silver"] })] },
      foes: {
        hp: 20,
        defense: 3,
        routines: [wielding({ damageDie: 8 }, 2)],
        protection: { weaknesses: [weakness({ multiplier: 2, tags: ["silver"] })] },
      },
    },
    () =>
      solve(
        16,
        chancesOf(double(6, 6, 3).map((amount) => amount * 2)),
        20,
        chancesOf(double(6, 8, 4), double(6, 8, 4)),
      ),
  ],
  "Dodge & Parry, armor against a parry": [
    {
      ruleset: "dodge-parry",
      party: { hp: 9, baseAttack: 2, stance: "parry", shield: SHIELD },
      foes: {
        hp: 10,
        baseAttack: 4,
        routines: [wielding(AXE)],
        protection: { dodge: 11, armor: [suit(10, 2)] },
      },
    },
    () =>
      solve(
        9,
        chancesOf(d20({ attack: 2, die: 6, bonus: 1, against: [11], coverage: 10, dr: 2 })),
        10,
        chancesOf(d20({ attack: 4, die: 8, bonus: 2, against: faces(20).map((roll) => roll + 2 + 7) })),
      ),
  ],
  "Dodge & Parry, one parry against two attacks": [
    {
      ruleset: "dodge-parry",
      party: { hp: 14, stance: "parry", parrier: { bonus: 6 } },
      foes: { hp: 8, routines: [wielding({}, 2)] },
    },
    () =>
      solve(
        14,
        chancesOf(d20({ attack: 1, die: 6, against: [10] })),
        8,
        chancesOf(
          d20({ attack: 1, die: 6, against: faces(20).map((roll) => roll + 7) }),
          d20({ attack: 1, die: 6, against: [10] }),
        ),
      ),
  ],
};

const SEEDS = 20;

describe.each(Object.entries(DUELS))("%s", (_name, [setup, solved]) => {
  const exact = solved();

  // A margin holds 19 times in 20, so no one run can be held to it. Too few of many, or a lean in all, is a fault.
  test.each([false, true])(
    "agrees with the exact duel (individual initiative: %s)",
    (individualInitiative) => {
      const runs = faces(SEEDS).map((seed) =>
        forecast({ ...encounter(setup), individualInitiative }, { seed, fights: 4000 }),
      );
      expect(exact.win).toBeGreaterThan(0.15);
      expect(exact.win).toBeLessThan(0.85);
      for (const figure of ["win", "rounds", "hpLost"]) {
        const errors = runs.map((run) => (run[figure].value - exact[figure]) / run[figure].margin);
        expect(errors.filter((error) => Math.abs(error) <= 1).length, figure).toBeGreaterThanOrEqual(16);
        expect(Math.abs(mean(errors)), figure).toBeLessThan(2 / Math.sqrt(SEEDS));
      }
      expect(runs[0].win.margin).toBeLessThan(0.016);
    },
  );
});
