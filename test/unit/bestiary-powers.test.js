import { describe, expect, test } from "vitest";
import { ruleOf } from "../../src/rules/condition-table.ts";
import { affect } from "../../src/rules/fight/fire.ts";
import { firingOf } from "../../src/rules/fight/firing.ts";
import { startTurn } from "../../src/rules/fight/turn.ts";
import { readPower } from "../../src/rules/powers/read-power.ts";
import { chanceToOvercome } from "../../src/rules/resisting.ts";
import { readManifest } from "../../tools/manifest.ts";
import { readSources } from "../../tools/packs/source.ts";
import { arenaOf, conditionsOf, creature } from "./fight/support.js";

const SAVE_WORDS = `poison paralysis sleep fear charm disease petrification blindness
  drain fire blast trap trip shove disarm grapple`.split(/\s+/);

const monsters = readSources(readManifest().packs, "packs")
  .filter(({ pack }) => pack.name === "monsters")
  .map(({ data: { name, system, items } }) => {
    const own = items.filter((item) => !item.system?.reward);
    const stored = own.flatMap((item) =>
      (item.system?.powers ?? []).map((power) => ({
        name: item.name,
        ...power,
        ...(item.type === "weapon" && { weapon: item.name }),
      })),
    );
    const powers = stored.map(({ weapon: _weapon, ...power }) => readPower(power, ""));
    const effects = powers.flatMap((power) => power.effects.map((effect) => ({ ...effect, to: power.to })));
    return { name, system, stored, powers, effects, rewards: items.filter((item) => !own.includes(item)) };
  });

const namesWhere = (isWrong) => monsters.filter(isWrong).map(({ name }) => name);
const inflicts = ({ kind, condition }, fact) => kind === "condition" && ruleOf(condition)[fact];
const interferes = ({ kind, what }, ...whats) => kind === "interfere" && whats.includes(what);

describe("over the whole bestiary", () => {
  test("every monster has a power and a tag", () => {
    expect(namesWhere(({ effects, system }) => !effects.length || !system.tags?.length)).toEqual([]);
  });

  test("three in five have a power that fires with no click and no question", () => {
    const automatic = namesWhere(({ powers }) => powers.some(({ on, when }) => on !== "use" && !when.ask));
    expect(automatic.length / monsters.length).toBeGreaterThanOrEqual(0.6);
  });

  test("twelve interfere with the crawl", () => {
    const present = namesWhere(({ effects }) => effects.some(({ kind }) => kind === "interfere"));
    expect(present.length).toBeGreaterThanOrEqual(12);
  });

  test("no condition is more than a fifth of those inflicted", () => {
    const inflicted = monsters
      .flatMap(({ effects }) => effects)
      .filter(({ kind, to }) => kind === "condition" && to !== "self")
      .map(({ condition }) => condition);
    const isCommon = (key) => inflicted.filter((each) => each === key).length > inflicted.length / 5;
    expect([...new Set(inflicted)].filter(isCommon)).toEqual([]);
  });

  test.each([
    ["gear", (effect) => effect.kind === "gear" || inflicts(effect, "dropsWeapon")],
    ["scores", ({ kind, what }) => kind === "drain" && what !== "maxHp"],
    ["levels", ({ kind, what }) => kind === "drain" && what === "maxHp"],
    ["light", (effect) => effect.kind === "lights" || interferes(effect, "lights", "darkness")],
    ["rest", (effect) => interferes(effect, "rest") || inflicts(effect, "restless")],
    // Some meddle with healing by offering it, at a price.
    [
      "healing",
      (effect) =>
        interferes(effect, "healing") ||
        inflicts(effect, "restless") ||
        (effect.kind === "heal" && effect.to === "targets"),
    ],
  ])("those tagged as threatening %s really do", (tag, threatens) => {
    const tagged = monsters.filter(({ system }) =>
      [...system.threats.kinds, ...system.dungeon.kinds].includes(tag),
    );
    expect(tagged).not.toEqual([]);
    expect(tagged.filter(({ effects }) => !effects.some(threatens)).map(({ name }) => name)).toEqual([]);
  });

  test("a d6 can both make and fail each save", () => {
    const isForegone = ({ save }) => save.dc > 0 && chanceToOvercome(save.dc, 6) % 1 === 0;
    expect(namesWhere(({ powers }) => powers.some(isForegone))).toEqual([]);
  });

  test("saves, immunities and resistances use the same words", () => {
    const strays = monsters.flatMap(({ name, system: { immune = [], resistsWell = [] }, powers }) =>
      [...immune, ...resistsWell, ...powers.map(({ save }) => save.against)]
        .filter((word) => word && !SAVE_WORDS.includes(word))
        .map((word) => [name, word]),
    );
    expect(strays).toEqual([]);
  });

  test("every reward has a price", () => {
    expect(namesWhere(({ rewards }) => rewards.some((item) => !item.from && !item.system.price))).toEqual([]);
  });
});

describe("in a fight", () => {
  function meet(name, belongings = []) {
    const monster = creature(name, "foes", { powers: monsters.find((each) => each.name === name).stored });
    const hero = creature("hero", "party", { belongings });
    const arena = arenaOf(monster, hero);
    return { monster, hero, arena, turn: (dice = []) => arena.play(dice, () => startTurn(arena, monster)) };
  }

  test("the ghoul's bite paralyzes, and its nails don't", () => {
    const { monster, hero, arena } = meet("Ghoul");
    arena.hit(monster, hero, [], { weapon: "Digging Nails" });
    arena.hit(monster, hero, [2], { weapon: "Bite" });
    expect(conditionsOf(hero)).toEqual(["paralyzed"]);
  });

  test("the bear hugs with its second paw, and then eats the rations", () => {
    const { monster, hero, arena, turn } = meet("Bear", [{ id: "food", kind: "ration", count: 3 }]);
    arena.hit(monster, hero);
    arena.hit(monster, hero, [4, 1]);
    turn();
    expect([hero.hp, conditionsOf(hero), hero.stock]).toEqual([10, ["grappled"], [2]]);
  });

  test("the medusa petrifies at the third failure", () => {
    const { monster, hero, arena } = meet("Medusa");
    const unveil = firingOf(arena, monster, monster.powers.use[0], null);
    const after = [1, 6, 1, 1].map((die) => {
      arena.play([die], () => affect(arena, unveil, hero));
      return conditionsOf(hero).at(-1);
    });
    expect(after).toEqual(["rooted", "rooted", "dazed", "petrified"]);
  });

  test("the spider's venom drops its victim in three rounds", () => {
    const { monster, hero, arena, turn } = meet("Giant Spider");
    arena.hit(monster, hero, [1]);
    const awake = [1, 2, 3].map(() => {
      turn();
      return hero.canAct;
    });
    expect(awake).toEqual([true, true, false]);
  });

  test("the ooze eats the blade that cuts it", () => {
    const { monster, hero, arena } = meet("Gray Ooze", [
      { id: "sword", kind: "weapon", count: 1, inUse: true },
    ]);
    arena.hit(hero, monster, [1], { weapon: "sword", harms: ["slashing"] });
    expect(hero.stock).toEqual([0]);
  });

  test("the cockatrice petrifies at the second failure", () => {
    const { monster, hero, arena } = meet("Cockatrice");
    arena.hit(monster, hero, [2, 1], { weapon: "Peck" });
    expect([conditionsOf(hero), hero.score("dex")]).toEqual([["rooted", "drained"], 8]);
    arena.hit(monster, hero, [2, 1], { weapon: "Peck" });
    expect([conditionsOf(hero).at(-1), hero.score("dex")]).toEqual(["petrified", 8]);
  });

  test("the berserker gets up once", () => {
    const { monster, hero, arena } = meet("Berserker");
    arena.hit(hero, monster, [3], { damage: 20 });
    expect(monster.hp).toBe(3);
    arena.hit(hero, monster, [], { damage: 20 });
    expect(monster.hp).toBe(0);
  });

  test("the boar keeps a blade, and no club", () => {
    const { monster, hero, arena } = meet("Boar", [{ id: "held", kind: "weapon", count: 1, inUse: true }]);
    arena.hit(hero, monster, [], { weapon: "held", harms: ["bludgeoning"] });
    expect(hero.stock).toEqual([1]);
    arena.hit(hero, monster, [1, 1], { weapon: "held", harms: ["slashing"] });
    expect(hero.stock).toEqual([0]);
  });

  test("the wight drains", () => {
    const { monster, hero, arena } = meet("Wight");
    arena.hit(monster, hero, [1]);
    expect(hero.maxHp).toBe(15);
  });

  test.each([
    ["slashing", 3],
    ["fire", 0],
  ])("a troll felled by %s starts its turn with %i HP", (harm, hp) => {
    const { monster, hero, arena, turn } = meet("Troll");
    arena.hit(hero, monster, [], { damage: 20, harms: [harm] });
    turn();
    expect(monster.hp).toBe(hp);
  });
});
