import { expect, test } from "vitest";
import { forecast } from "../../../src/rules/forecast/index.ts";
import { encounter, gear, wielding } from "./support.js";

// These duels are solved from the rules and the policy as the manual states them, with none of the system's code.
// A turn takes a state, and gives each state that may follow with its chance.

const faces = (size) => Array.from({ length: size }, (_, face) => face + 1);
const onDie = (size, next) =>
  faces(size).flatMap((face) => next(face).map(([state, chance]) => [state, chance / size]));
const surely = (state) => [[state, 1]];

/** A d6 weapon under Simple. `next` is given the damage, which is 0 for a miss. */
const swing = (flat, defense, next) =>
  onDie(6, (result) => {
    const hits = Math.min(3, Math.floor(result / defense));
    return next(hits ? flat + 2 * (hits - 1) : 0);
  });
const heroSwings = (s, defense = 2, flat = 4) =>
  swing(flat, defense, (dealt) => surely({ ...s, foe: s.foe - dealt }));
const foeSwings = (s) => swing(4, 3, (dealt) => surely({ ...s, hero: s.hero - dealt }));

/** The party's d6 meets or beats the foe's in 21 rolls of 36. */
const HERO_FIRST = 21 / 36;

function solve({ start, heroTurn = heroSwings, foeTurn = foeSwings }) {
  const exact = { win: 0, rounds: 0 };
  function after(states, turn, round, into = new Map(), weight = 1) {
    for (const [key, reached] of states) {
      for (const [state, chance] of turn(JSON.parse(key))) {
        const p = reached * chance * weight;
        if (state.hero > 0 && state.foe > 0)
          into.set(JSON.stringify(state), (into.get(JSON.stringify(state)) ?? 0) + p);
        else {
          exact.rounds += p * round;
          if (state.hero > 0) exact.win += p;
        }
      }
    }
    return into;
  }
  let open = new Map([[JSON.stringify(start), 1]]);
  for (let round = 1; open.size > 0; round++) {
    const next = after(after(open, heroTurn, round, new Map(), HERO_FIRST), foeTurn, round);
    after(after(open, foeTurn, round, new Map(), 1 - HERO_FIRST), heroTurn, round, next);
    open = new Map([...next].filter(([, chance]) => chance > 1e-8));
  }
  return exact;
}

const monster = (hp, power) => ({ hp, powers: [power], traits: { isMonster: true } });
const stillness = (lasting) => ({
  on: "hit",
  save: { dc: 3, against: "paralysis" },
  effects: [{ kind: "condition", condition: "paralyzed", ...lasting }],
});
const KNIT = {
  on: "turnStart",
  when: { unlessHurtBy: ["fire"] },
  effects: [{ kind: "heal", formula: "3", raises: true }],
};
const QUAFF = {
  to: "self",
  uses: { consumes: "booze" },
  effects: [
    { kind: "heal", formula: "1d6 + @level" },
    { kind: "condition", condition: "drunk" },
  ],
};

function troll(damageType) {
  return {
    party: { hp: 20, defense: 3, routines: [wielding({ damageType })] },
    foes: monster(16, KNIT),
    start: { hero: 20, foe: 16, burnt: false },
    heroTurn: (s) =>
      swing(4, 2, (dealt) =>
        surely({ ...s, foe: s.foe - dealt, burnt: s.burnt || (dealt > 0 && damageType === "fire") }),
      ),
    foeTurn: (s) => foeSwings({ ...s, foe: s.burnt ? s.foe : Math.min(16, s.foe + 3), burnt: false }),
  };
}

/** The foe has Defense 1, so that the drunk never misses and can't fumble. */
function drinker(rages) {
  const attacks = (s, raging) => heroSwings({ ...s, raging }, 1, raging ? 5 : 4);
  const drinks = (s) =>
    onDie(6, (die) => surely({ ...s, hero: s.hero + die + 8, drinks: s.drinks - 1, raging: false }));
  return {
    party: {
      hp: 21,
      defense: 3,
      features: rages ? ["rage"] : [],
      powers: [QUAFF],
      traits: { belongings: [gear("ale", "booze", 2)], values: { level: 8, con: 10 } },
    },
    foes: { hp: 66, defense: 1 },
    start: { hero: 21, foe: 66, drinks: 2, raging: rages },
    heroTurn(s) {
      if (s.hero > 7 || s.drinks === 0) return attacks(s, rages);
      return s.raging ? onDie(6, (die) => (die <= 2 ? drinks(s) : attacks(s, true))) : drinks(s);
    },
  };
}

const DUELS = {
  "paralysis for two rounds": {
    party: { hp: 22, defense: 3 },
    foes: monster(16, stillness({ until: "rounds", count: 2 })),
    start: { hero: 22, foe: 16, still: 0 },
    heroTurn: (s) => (s.still ? surely({ ...s, still: s.still - 1 }) : heroSwings(s)),
    foeTurn: (s) =>
      swing(4, s.still ? 2 : 3, (dealt) =>
        onDie(6, (save) => surely({ ...s, hero: s.hero - dealt, still: dealt && save < 3 ? 2 : s.still })),
      ),
  },
  "paralysis until a save": {
    party: { hp: 22, defense: 3 },
    foes: monster(16, stillness({ until: "save" })),
    start: { hero: 22, foe: 16, still: false },
    heroTurn: (s) => (s.still ? onDie(6, (save) => surely({ ...s, still: save < 3 })) : heroSwings(s)),
    foeTurn: (s) =>
      swing(4, s.still ? 2 : 3, (dealt) =>
        onDie(6, (save) => surely({ ...s, hero: s.hero - dealt, still: s.still || (dealt > 0 && save < 3) })),
      ),
  },
  "paralysis for the fight, which ends it": {
    party: { hp: 22, defense: 3 },
    foes: monster(16, stillness()),
    start: { hero: 22, foe: 16 },
    foeTurn: (s) =>
      swing(4, 3, (dealt) =>
        onDie(6, (save) => surely({ ...s, hero: dealt && save < 3 ? 0 : s.hero - dealt })),
      ),
  },
  "regeneration against steel": troll("slashing"),
  "regeneration against fire": troll("fire"),
  "a breath that recharges on 5 or 6": {
    party: { hp: 22, defense: 3 },
    foes: monster(20, {
      to: "enemies",
      save: { dc: 4 },
      uses: { max: 1, per: "fight", recharge: 5 },
      effects: [{ kind: "damage", formula: "1d6 + 6", type: "fire", onSave: "half" }],
    }),
    start: { hero: 22, foe: 20, ready: true },
    foeTurn: (s) =>
      onDie(6, (recharge) => {
        if (!s.ready && recharge < 5) return foeSwings(s);
        return onDie(6, (die) =>
          onDie(6, (save) =>
            surely({ ...s, ready: false, hero: s.hero - Math.floor((die + 6) / (save < 4 ? 1 : 2)) }),
          ),
        );
      }),
  },
  Quaff: drinker(false),
  "Quaff, after calming a Rage": drinker(true),
};

test.each(Object.entries(DUELS))("%s agrees with the exact duel", (_name, { party, foes, ...duel }) => {
  const exact = solve(duel);
  expect(exact.win).toBeGreaterThan(0.1);
  expect(exact.win).toBeLessThan(0.9);
  for (const individualInitiative of [false, true]) {
    const played = forecast(encounter({ ruleset: "simple", party, foes, individualInitiative }), {
      fights: 10_000,
    });
    // Twice the margin is four standard errors, which is two points at most.
    for (const figure of ["win", "rounds"])
      expect(Math.abs(played[figure].value - exact[figure]), figure).toBeLessThan(2 * played[figure].margin);
  }
});
