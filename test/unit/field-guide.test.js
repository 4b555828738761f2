import { describe, expect, test } from "vitest";
import { believedWeaknesses } from "../../src/rules/guide/facts.ts";
import { idOf, learn, reveal, takeBack } from "../../src/rules/guide/pages.ts";
import { shownByDamage } from "../../src/rules/guide/shown.ts";
import { whyIdle } from "../../src/rules/idle-weakness.ts";
import { weaknessMultiplier } from "../../src/rules/weakness.ts";

const rule = (multiplier, tags, more) => ({
  multiplier,
  tags,
  circumstance: "",
  stopsOthers: false,
  ...more,
});
const weakness = (...parts) => ({ kind: "weakness", rule: rule(...parts), text: "", clue: "" });
const defense = (...parts) => ({ kind: "defense", rule: rule(...parts) });
const shrug = (multiplier, ...harms) => ({ kind: "shrug", harms, multiplier });

const FIRE = weakness(2, ["fire", "acid"]);
const SALT = weakness(3, ["salt"]);
const ABOVE = weakness(3, [], { circumstance: "from above" });
const LOCK = weakness(2, ["silver"], { stopsOthers: true });
const COLD = defense(0, ["cold"]);
const POINTS = defense(0.5, ["piercing"]);
const ONLY_MAGIC = defense(0, ["magic"], { allBut: true });

describe("what damage shows", () => {
  test.each([
    ["nothing, when nothing fits", [FIRE, COLD], [], ["slashing"], []],
    ["a weakness, without the GM's words", [{ ...FIRE, text: "x", clue: "y" }], [], ["Fire"], [FIRE]],
    ["only the greater of two weaknesses", [FIRE, SALT], [], ["fire", "salt"], [SALT]],
    ["a weakness and a defense together", [FIRE, POINTS], [], ["fire", "piercing"], [FIRE, POINTS]],
    ["no weakness behind no damage", [FIRE, COLD], [], ["fire", "cold"], [COLD]],
    ["that a lock held, and not its key", [LOCK, FIRE], [], ["fire"], [shrug(0, "fire")]],
    ["a key that does extra damage", [LOCK], [], ["piercing", "silver"], [LOCK]],
    ["no key where nothing has failed", [ONLY_MAGIC], [], ["magic"], []],
    ["the key after a failure", [ONLY_MAGIC], [shrug(0, "slashing")], ["magic"], [ONLY_MAGIC]],
    ["no more failures once the key is known", [ONLY_MAGIC], [ONLY_MAGIC], ["slashing"], []],
  ])("%s", (_name, secrets, known, harms, shown) => {
    expect(shownByDamage(secrets, known, harms, [])).toEqual(shown);
  });

  test("a circumstance, only when it is switched on", () => {
    expect(shownByDamage([ABOVE], [], ["slashing"], [])).toEqual([]);
    expect(shownByDamage([ABOVE], [], ["slashing"], ["from above"])).toEqual([ABOVE]);
  });

  test("is enough to foresee the same blow, for every mix of secrets", () => {
    const secrets = [FIRE, SALT, LOCK, COLD, POINTS, ONLY_MAGIC, defense(0.5, ["silver"], { allBut: true })];
    const tags = ["fire", "salt", "silver", "cold", "piercing", "magic"];
    const subsets = (all) =>
      Array.from({ length: 2 ** all.length }, (_, n) => all.filter((_one, i) => (n >> i) & 1));
    for (const some of subsets(secrets)) {
      const rules = some.map((fact) => fact.rule);
      for (const harms of subsets(tags).slice(1)) {
        const believed = believedWeaknesses(shownByDamage(some, [], harms, []), harms);
        const [foreseen, real] = [believed, rules].map((each) => weaknessMultiplier(each, harms).value);
        if (foreseen !== real)
          expect({ rules, harms, value: foreseen }).toEqual({ rules, harms, value: real });
      }
    }
  });

  test("steel that failed says nothing of silver", () => {
    expect(believedWeaknesses([shrug(0, "piercing")], ["piercing", "silver"])).toEqual([]);
  });
});

describe("the guide", () => {
  const cover = { name: "Troll", img: "", defense: 3, monster: "" };
  const seen = (fact, time) => ({ cover, time, note: { fact, seen: { card: `${time}`, line: 0, time } } });
  const facts = ({ pages }) => pages.flatMap(({ notes }) => notes.map(({ fact }) => fact));
  const guide = learn({ pages: [], struck: [], revealed: "" }, seen(FIRE, 5));

  test("is unchanged by what it knows, and takes a later card's numbers", () => {
    const worse = weakness(3, ["acid", "fire"]);
    expect(learn(guide, seen(FIRE, 6))).toBe(guide);
    expect(learn(guide, seen(worse, 4))).toBe(guide);
    expect(facts(learn(guide, seen(worse, 6)))).toEqual([worse]);
  });

  test.each([idOf(FIRE), ""])("learns what was taken back only from a new card (%j)", (id) => {
    const without = takeBack(guide, "Troll", id, 5);
    expect([facts(without), without.pages.length]).toEqual([[], id ? 1 : 0]);
    expect(takeBack(without, "Troll", id, 5)).toEqual(without);
    expect(learn(without, seen(FIRE, 5))).toBe(without);
    expect(facts(learn(without, seen(FIRE, 6)))).toEqual([FIRE]);
    expect(facts(reveal(without, cover, FIRE))).toEqual([FIRE]);
  });
});

test.each([
  [rule(2, ["Fire"]), null],
  [rule(1, ["fire"], { stopsOthers: true }), null],
  [rule(2, ["salt"], { circumstance: "salted" }), null],
  [rule(1, []), "onlyWords"],
  [rule(2, []), "noCause"],
  [rule(1, ["fire"]), "noMultiplier"],
  [rule(2, [], { stopsOthers: true }), "noKey"],
  [rule(2, ["cold"]), "cancelled"],
  [rule(2, ["fire damage"]), "unknownTags"],
])("the weakness %j is idle for %s", (typed, cause) => {
  expect(whyIdle(typed, [COLD.rule], ["fire", "cold"])?.cause ?? null).toBe(cause);
});
