import { expect, test } from "vitest";
import { readText } from "../../tools/files.ts";
import { addCharacter, describeFight, hpOf, placeCharacter, statusesOf } from "./harness/fight.js";
import { warnings } from "./sheets-support.js";

const manual = readText("docs/api.md");
const documented = (pattern) => [...new Set([...manual.matchAll(pattern)].map(([, name]) => name))].sort();
const uuidOf = ({ actor }) => actor.uuid ?? actor;

/** Attacks with the named item, or bare hands. Gives the card's type, or null. */
function attack(client, hero, foe, name, options = {}) {
  return client.run(
    async (order) => {
      const actor = await fromUuid(order.hero);
      const targets = [await fromUuid(order.foe)];
      const source = actor.items.getName(order.name) ?? actor;
      return (
        (await game.pennetra.attack(source, { targets, skipDialog: true, ...order.options }))?.type ?? null
      );
    },
    { hero: uuidOf(hero), foe: foe.uuid, name, options },
  );
}

/** Records the four hooks in `heard`, and runs `meddle[name]` on each. */
function listen() {
  globalThis.heard = [];
  globalThis.meddle = {};
  globalThis.listening ??= ["preAttack", "preDamage", "damage", "attack"].map((name) =>
    Hooks.on(`pennetra.${name}`, (given) => {
      const { actor, weapon, targets, amount, lost, card, type } = given;
      const parts = [name, type ?? actor.name, weapon?.name, targets?.[0].name, card?.type, amount, lost];
      heard.push(parts.filter((part) => part !== undefined).join(" "));
      return meddle[name]?.(given);
    }),
  );
}

describeFight("The public API", ["gm", "player"], (seats) => {
  async function duel() {
    const hero = await placeCharacter(seats.gm, { items: ["weapons/sword", "weapons/dagger"] });
    const ogre = await seats.gm.addToken("monsters/ogre", { column: 2, row: 1 });
    for (const client of Object.values(seats)) await client.run(listen);
    return { ...seats, hero, ogre };
  }

  test("has only what is documented, and names a wrong argument", async () => {
    const { player, hero, ogre } = await duel();
    expect(await player.run(() => Object.keys(game.pennetra).sort())).toEqual(
      documented(/^(?:###|\|) `(\w+)\(/gm),
    );
    const errors = await player.run(async (uuid) => {
      const { attack: strike, use } = game.pennetra;
      const calls = [use(), use(uuid), strike("Sword"), strike(fromUuidSync(uuid), { targets: ["Ogre"] })];
      return (await Promise.allSettled(calls)).map(({ reason }) => `${reason.name}: ${reason.message}`);
    }, uuidOf(hero));
    expect(errors).toEqual(
      ["use takes", "use takes", "attack takes", "Each target"].map((words) =>
        expect.stringMatching(`^TypeError: .*${words}`),
      ),
    );
    await player.run((uuid) => game.pennetra.use(fromUuidSync(uuid).items.contents[0]), uuidOf(ogre));
    expect(await attack(player, ogre, hero, "Gatepost")).toBeNull();
    expect(warnings(player)).toHaveLength(2);
  });

  test("an action bar can list and perform checks, saves, actions and conditions", async () => {
    const { player, hero, ogre } = await duel();
    const call = (name, who, ...rest) =>
      player.run(
        ([key, uuid, given]) => game.pennetra[key](fromUuidSync(uuid), ...given).catch(String),
        [name, who.uuid, rest],
      );
    const entry = async (list, id) => (await call(list, hero)).find((each) => each.id === id);
    expect((await call("listItems", hero)).map(({ name }) => name).sort()).toEqual(["Dagger", "Sword"]);
    expect(await entry("listChecks", "str")).toEqual({ id: "str", name: "Strength", score: 10 });
    await player.queueDice(10, 11, 4, 3);
    expect([
      await call("rollCheck", hero, "str"),
      await call("rollCheck", hero, "str", { skipDialog: true }),
      await call("rollSave", hero, { dc: 4, against: "poison" }),
      await call("rollSave", hero, { dc: 4 }),
    ]).toEqual([true, false, true, false]);

    await call("toggleCondition", hero, "prone");
    await call("toggleCondition", hero, "prone", true);
    expect(await entry("listConditions", "prone")).toMatchObject({ name: "Prone", active: true });
    expect(await entry("listActions", "standUp")).toMatchObject({ obstacle: null });
    await call("takeAction", hero, "standUp");
    expect(await statusesOf(player, hero)).toEqual([]);

    const before = warnings(player).length;
    await call("takeAction", hero, "standUp");
    await call("toggleCondition", ogre, "prone");
    expect(warnings(player)).toHaveLength(before + 2);
    expect([await statusesOf(player, ogre), await call("listItems", ogre)]).toEqual([[], []]);
    expect(await call("rollCheck", hero, "luck")).toMatch(/^TypeError: "luck" isn't one of these: str/);
    expect(await call("rollSave", hero, 4)).toMatch(/^TypeError: .*rollSave takes/);
  });

  test("attack takes its options", async () => {
    const { gm, player, hero, ogre } = await duel();
    const dealt = async (name, options, ...dice) => {
      const before = await hpOf(gm, ogre);
      await player.queueDice(...dice);
      expect(await attack(player, hero, ogre, name, options)).toBe("action");
      return before - (await hpOf(gm, ogre));
    };
    expect(await dealt("Sword", { bonus: true }, 2, 2)).toBe(2);
    expect(await dealt("Sword", { penalty: true }, 3, 3)).toBe(0);
    expect(await dealt("", {}, 1, 3)).toBe(1);
    expect(await dealt("Dagger", { thrown: true }, 3, 5)).toBe(5);
    expect(await gm.run(() => game.messages.contents.at(-1).system.actions[0].attack.thrown)).toBe(true);
  });

  test("the hooks fire in order and in one browser, and the two before can change or cancel", async () => {
    const { gm, player, hero, ogre } = await duel();
    await gm.update(ogre.actor, { "system.hp.value": 12 });
    await gm.run(() => void (meddle.preDamage = (blow) => void (blow.amount *= 10)));
    await player.run(() => void (meddle.preAttack = ({ situation }) => void (situation.bonus = true)));
    await player.queueDice(2, 2);
    await attack(player, hero, ogre, "Sword");
    expect(await player.run(() => heard)).toEqual(["preAttack Hero Sword Ogre"]);
    expect(await gm.run(() => heard)).toEqual([
      "preDamage Ogre action 2",
      "damage Ogre action 20 12",
      "attack action",
    ]);

    await gm.update(ogre.actor, { "system.hp.value": 12 });
    await gm.run(() => void (meddle.preDamage = () => false));
    await player.queueDice(3, 3);
    await attack(player, hero, ogre, "Sword");
    expect(await hpOf(gm, ogre)).toBe(12);

    await player.run(() => void (meddle.preAttack = () => false));
    expect(await attack(player, hero, ogre, "Sword")).toBeNull();
    expect(await gm.messages.count()).toBe(2);
    for (const client of [gm, player]) await client.run(listen);
  });

  test("roll data has each documented name", async () => {
    const abilities = { str: 16, dex: 14, con: 13, int: 9, wis: 7, cha: 3 };
    const system = { abilities, hp: { value: 9 } };
    const hero = await addCharacter(seats.gm, { levels: { fighter: 3 }, items: ["armor/leather"], system });
    const values = await seats.player.run(
      async ({ uuid, names }) => {
        const data = fromUuidSync(uuid).getRollData();
        const total = async (name) => [name, (await new Roll(`@${name}`, data).evaluate()).total];
        return Object.fromEntries(await Promise.all(names.map(total)));
      },
      { uuid: hero.uuid, names: documented(/`@(?!force)([\w.]+)`/g) },
    );
    const bonuses = { strBonus: 3, dexBonus: 2, conBonus: 1, intBonus: -1, wisBonus: -2, chaBonus: -4 };
    const numbers = { level: 3, "hp.value": 9, "hp.max": 20, defense: 2, dodge: 13, baseAttack: 3 };
    expect(values).toEqual({ ...abilities, ...bonuses, ...numbers });
  });

  test("data paths read and write as documented", async () => {
    const { gm, hero, ogre } = await duel();
    const stored = async () => (await gm.read(ogre.actor)).system.hp;
    expect([await stored(), await hpOf(gm, ogre)]).toEqual([{ value: null, max: 0 }, 20]);
    const monster = { "hp.value": 0, "hp.max": 33, defense: 4, level: 6, speed: 15, morale: 3 };
    const character = { "abilities.str": 17, "coins.gp": 12 };
    for (const [{ actor }, values] of [
      [ogre, monster],
      [hero, character],
    ]) {
      for (const [path, value] of Object.entries(values)) {
        await gm.update(actor, { [`system.${path}`]: value });
        expect(await gm.read(actor, `system.${path}`)).toBe(value);
      }
    }
    expect(await statusesOf(gm, ogre)).toEqual(["dead"]);
    expect([
      await gm.read(ogre.actor, "system.dodge"),
      await gm.read(ogre.actor, "system.baseAttack"),
    ]).toEqual([12, 6]);
    expect(await gm.read(hero.actor, "system.hireling")).toBeNull();
    await gm.update(hero.actor, { "system.hireling": { employer: "", wage: 2 } });
    await gm.update(hero.actor, { "system.hireling.wage": 5 });
    expect(await gm.read(hero.actor, "system.hireling")).toMatchObject({ employer: "", wage: 5 });
    expect([...Object.keys({ ...monster, ...character }), "dodge", "baseAttack", "hireling"].sort()).toEqual(
      documented(/^\| `system\.((?!bonuses)[\w.]+)`/gm),
    );
    await gm.update(ogre.actor, { "system.hp.value": 33 });
    expect((await stored()).value).toBeNull();
  });

  test("each Active Effect key changes the number that it names", async () => {
    const { gm, hero } = await duel();
    const bonuses = { hp: 9, defense: 2, penetrationSteps: 1, damageSteps: 2, damage: 3 };
    Object.assign(bonuses, { attack: 4, dodge: 5, parry: 6, opportunities: 2, dr: 7 });
    for (const keys of [Object.keys(bonuses), Object.keys(await gm.read(hero.actor, "system.bonuses"))])
      expect(keys.sort()).toEqual(documented(/`system\.bonuses\.(\w+)`/g));
    const changes = Object.entries(bonuses).map(([key, value]) => ({
      key: `system.bonuses.${key}`,
      mode: 2,
      value: String(value),
    }));
    await gm.create("ActiveEffect", { name: "Everything", changes }, { parent: hero.actor });
    await gm.update(hero.actor, { "system.stance": "parry" });
    await gm.setSetting("ruleset", "dodge-parry");
    await gm.setSetting("autoApply", false);
    await attack(gm, hero, hero, "Sword");

    expect(
      await gm.run(() => game.messages.contents.at(-1).toObject().system.actions[0].attack),
    ).toMatchObject({
      strike: { penetration: 8, damageDie: 10, damageBonus: 3, attackBonus: 4 },
      targets: [{ defender: { defense: 3, dodge: 15, otherDr: [{ amount: 7 }] } }],
      swings: [{ aims: [{ parryBonus: 6 }] }],
    });
    expect(await gm.read(hero.actor, "system.hp.max")).toBe(13);
    expect(await (await gm.openSheet(hero.actor)).locator(".parries .pip").count()).toBe(3);
  });
});
