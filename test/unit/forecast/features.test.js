import { describe, expect, test } from "vitest";
import { forecast } from "../../../src/rules/forecast/index.ts";
import { RULESET_IDS } from "../../../src/rules/rulesets/ruleset.ts";
import { encounter, SHIELD, suit, weakness, wielding } from "./support.js";

const run = (setup) => forecast(encounter(setup), { fights: 4000 });

function expectHigher(higher, lower) {
  expect(higher.value - higher.margin).toBeGreaterThan(lower.value + lower.margin);
}

/** The party wins more often with these changes to it, beyond both margins. */
function expectHelps(changes, { party = {}, ...setup } = {}) {
  expectHigher(run({ ...setup, party: { ...party, ...changes } }).win, run({ ...setup, party }).win);
}

const silverLock = { protection: { weaknesses: [weakness({ tags: ["silver"], stopsOthers: true })] } };

describe.each(RULESET_IDS)("under %s", (ruleset) => {
  test("more HP helps", () => expectHelps({ hp: 16 }, { ruleset }));
  test("a second attack helps", () => expectHelps({ routines: [wielding({}, 2)] }, { ruleset }));
  test("every weapon of a routine attacks", () =>
    expectHelps({ routines: [[...wielding(), ...wielding()]] }, { ruleset }));
  test("Rage helps", () => expectHelps({ conditions: ["raging"] }, { ruleset }));
  test("Mighty Rage helps more", () =>
    expectHelps({ wielder: { rageSteps: 2 } }, { ruleset, party: { conditions: ["raging"] } }));

  test("Extra Attacks helps against several", () => {
    const party = { hp: 25, wielder: { maneuverDie: 5 } };
    expectHelps(
      { wielder: { maneuverDie: 5, extraAttacks: true } },
      { ruleset, party, foes: { count: 4, hp: 4 } },
    );
  });

  test("Extra Attacks does nothing against one", () => {
    const party = (extraAttacks) => ({ wielder: { maneuverDie: 5, extraAttacks } });
    expect(run({ ruleset, party: party(true) })).toEqual(run({ ruleset, party: party(false) }));
  });

  test("the routine that hurts most is the one used", () => {
    const [weak, strong] = [wielding({ penetration: 4, damageDie: 4, flatDamage: 2 }), wielding()];
    expect(run({ ruleset, party: { routines: [weak, strong, weak] } })).toEqual(run({ ruleset }));
  });

  test("a weakness helps only those who exploit it", () => {
    const foes = { protection: { weaknesses: [weakness({ multiplier: 2, tags: ["silver"] })] } };
    expectHelps({ routines: [wielding({ tags: ["silver"] })] }, { ruleset, foes });
    expect(run({ ruleset, foes })).toEqual(run({ ruleset }));
  });

  test("a hard lock loses the fight, unless there is a key to draw", () => {
    expect(run({ ruleset, foes: silverLock }).loss.value).toBe(1);
    const routines = [wielding({ damageDie: 12 }), wielding({ tags: ["silver"] })];
    expect(run({ ruleset, foes: silverLock, party: { routines } })).toEqual(run({ ruleset }));
  });

  test("Defend keeps a frail ally up", () => {
    const setup = (fighter) => ({ ruleset, party: [{ hp: 30, ...fighter }, { hp: 3 }], foes: { count: 2 } });
    const [alone, defended] = [run(setup({})), run(setup({ features: ["defend"] }))];
    expectHigher(alone.groups[1].down, defended.groups[1].down);
  });
});

test("the attacker passes over whom it can't hurt", () => {
  const { groups } = run({ party: { hp: 999 }, foes: [silverLock, {}] });
  expect(groups.slice(1).map(({ down }) => down.value)).toEqual([0, 1]);
});

test("a maneuver die adds to the dice that can be assigned", () =>
  expectHelps({ wielder: { maneuverDie: 6 } }));

test("the Guard die does more than add a die", () => {
  const foes = { traits: { immune: ["trip"] } };
  expectHelps({ wielder: { guardAbove: 1 } }, { party: { defense: 1, wielder: { maneuverDie: 4 } }, foes });
});

test("ganging up beats attacking at random", () => {
  const setup = (party) => ({ party: { count: 4 }, foes: { count: 4 }, tactics: { party, foes: "spread" } });
  expectHigher(run(setup("focus")).win, run(setup("spread")).win);
});

test("individual initiative lets a crowd strike first more often", () => {
  const sure = [wielding({ penetration: 4 })];
  const setup = {
    ruleset: "simple",
    party: { hp: 1, defense: 1, routines: [wielding({}, 3)] },
    foes: { count: 3, hp: 1, defense: 1, routines: sure },
  };
  // The hero wins only by going before all three: one roll to meet, or the highest of three.
  expect(run(setup).win.value).toBeCloseTo(21 / 36, 1.7);
  expect(run({ ...setup, individualInitiative: true }).win.value).toBeCloseTo(441 / 1296, 1.7);
});

describe("morale", () => {
  const setup = { party: { hp: 9999 }, foes: { count: 6, hp: 1, morale: 7 } };

  test("is checked at the first loss and at half", () => {
    expect(forecast(encounter(setup)).rout.value).toBeCloseTo(1 - (21 / 36) ** 2, 1.7);
  });

  test("isn't checked again for losses from before the fight", () => {
    const foes = [{ ...setup.foes, count: 5 }, { hp: 0 }];
    expect(run({ ...setup, foes }).rout.value).toBeCloseTo(15 / 36, 1.7);
  });

  test("never breaks at 12, in characters, or when it is off", () => {
    for (const morale of [12, null])
      expect(run({ ...setup, foes: { ...setup.foes, morale } }).rout.value).toBe(0);
    expect(run({ ...setup, morale: false }).rout.value).toBe(0);
  });
});

describe("Dodge & Parry", () => {
  const ruleset = "dodge-parry";
  const shielded = { ruleset, party: { shield: SHIELD } };

  test("armor helps", () => expectHelps({ protection: { armor: [suit(15, 2)] } }, { ruleset }));
  test("natural DR helps", () => expectHelps({ protection: { naturalDr: 1 } }, { ruleset }));
  test("DR against the kind of harm helps", () =>
    expectHelps({ protection: { drVersus: [{ type: "slashing", dr: 2 }] } }, { ruleset }));
  test("a good parry helps", () => expectHelps({ stance: "parry" }, shielded));
  test("being wounded hurts", () =>
    expectHelps({ conditions: [] }, { ruleset, party: { conditions: ["wounded"] } }));

  test("a tower shield never runs out", () => {
    const party = { stance: "parry", shield: { ...SHIELD, extraParries: 0 } };
    expectHelps(
      { shield: { ...SHIELD, tower: true } },
      { ruleset, party, foes: { routines: [wielding({}, 3)] } },
    );
  });

  test("“ask” takes the safer defense", () => {
    const stance = (chosen, party) => run({ ruleset, party: { ...party, stance: chosen } });
    expect(stance("ask", shielded.party)).toEqual(stance("parry", shielded.party));
    const nimble = { protection: { dodge: 16 } };
    expect(stance("ask", nimble)).toEqual(stance("dodge", nimble));
    expectHigher(stance("dodge", nimble).win, stance("parry", nimble).win);
  });

  test.each([
    ["a missile", { shield: SHIELD }, { routines: [wielding({ properties: ["ranged"] })] }],
    ["in a Rage", { shield: SHIELD, conditions: ["raging"] }, {}],
    ["with a bow", { parrier: { holds: "bow" } }, {}],
  ])("nobody parries %s", (_what, party, foes) => {
    expect(run({ ruleset, foes, party: { ...party, stance: "parry" } })).toEqual(
      run({ ruleset, foes, party }),
    );
  });

  test("consequences shorten fights and favor the hardy, in this ruleset only", () => {
    const setup = { party: { hp: 30 }, foes: { hp: 30, routines: [wielding({ damageDie: 12 })] } };
    expectHigher(run({ ...setup, ruleset }).rounds, run({ ...setup, ruleset, consequences: true }).rounds);
    expectHelps({ constitution: 18 }, { ...setup, ruleset, consequences: true });
    expect(run({ ...setup, consequences: true })).toEqual(run(setup));
  });
});
