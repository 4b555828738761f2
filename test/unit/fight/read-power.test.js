import { expect, test } from "vitest";
import { problemWithPowers, readPower } from "../../../src/rules/powers/read-power.ts";

const heal = { kind: "heal", formula: 3 };
const harm = { kind: "damage", formula: "1d6" };

test("what is left out has a default, and a whole power reads as itself", () => {
  const power = readPower({ on: "hit", when: { targetHas: "prone" }, effects: [harm] }, "Bite");
  expect(power).toMatchObject({
    name: "Bite",
    to: "other",
    when: { targetHas: ["prone"], hits: 0 },
    save: { dc: 0 },
    uses: { max: 0 },
  });
  expect(readPower(power, "Other")).toEqual(power);
  expect(readPower({ on: "turnStart", effects: [heal] }, "Knit")).toMatchObject({
    to: "self",
    effects: [{ formula: "3" }],
  });
  expect(readPower({ uses: { recharge: 5 } }, "Breath")).toMatchObject({
    on: "use",
    to: "targets",
    uses: { max: 1, per: "fight" },
  });
});

test.each([
  [{ on: "bite" }, "notChoice", "powers.0.on"],
  [{ efects: [] }, "unknownField", "powers.0"],
  [{ save: { dc: 99 } }, "notWhole", "powers.0.save.dc"],
  [{ effects: [{ formula: "1" }] }, "missing", "powers.0.effects.0.kind"],
  [{ effects: [{ kind: "condition", condition: "sad" }] }, "notChoice", "powers.0.effects.0.condition"],
  [{ effects: [{ kind: "damage", formula: "2d6 fire" }] }, "formula.word", "powers.0.effects.0.formula"],
  [
    { effects: [{ kind: "damage", formula: "1d6 + @lvl" }] },
    "formula.reference",
    "powers.0.effects.0.formula",
  ],
  [{ on: "hit", effects: [{ kind: "damage", formula: "4d6kh3" }] }, "notSum", "powers.0.effects.0.formula"],
  [{ on: "fall", when: { hits: 2 } }, "needsBlow", "powers.0.when.hits"],
  [{ on: "present", effects: [harm] }, "onlyInterferes", "powers.0.effects.0"],
  [{ effects: harm }, "notList", "powers.0.effects"],
  ["venom", "notObject", "powers.0"],
])("%j is refused", (power, cause, field) => {
  expect(problemWithPowers([power])).toMatchObject({ cause, field });
});
