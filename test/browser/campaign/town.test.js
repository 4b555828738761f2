import { expect, test } from "vitest";
import {
  addCharacter,
  describeFight,
  hpOf,
  placeCharacter,
  press,
  setStatus,
  SHIFT,
  startCombat,
  statusesOf,
  strike,
} from "../harness/fight.js";
import { closeWindows } from "../harness/tour/steps.js";
import { warnings } from "../sheets-support.js";
import { openParty, passTime, pressTwice, worldTime } from "./support.js";

const DAY = 86_400;
const words = async (locator) => (await locator.innerText()).replaceAll(/\s+/g, " ").trim();
const hiring = (client) => client.page.locator(".pen-hiring");
const bill = (client) => client.page.locator(".pen-week");
const prompts = (gm) => gm.messages.filter({ hasText: "Loyalty check due" });
const coinsOf = async (client, actor) => Object.values(await client.read(actor, "system.coins"));

function hirelings(client) {
  return client.run(() =>
    game.actors
      .filter(({ system }) => system.hireling)
      .map(({ uuid, id, name, isOwner, system, flags }) => ({
        uuid,
        id,
        name,
        isOwner,
        employer: game.actors.get(system.hireling.employer)?.name ?? "",
        elsewhere: flags.pennetra?.elsewhere,
      })),
  );
}

async function hire(client, employer, trade) {
  await press(client, "Hirelings", await client.openSheet(employer));
  await press(client, new RegExp(`^Hire for .*${trade}$`), hiring(client));
  await closeWindows(client);
  return (await hirelings(client)).find(({ name }) => name.endsWith(trade));
}

function afflict(gm, actor, causes) {
  return gm.run(
    async ([uuid, all]) => {
      for (const [condition, own] of Object.entries(all)) {
        const target = fromUuidSync(uuid);
        await target.toggleStatusEffect(condition, { active: true });
        const end = { until: "cured", fight: "", round: 0, time: 0 };
        const list = own.map((cause, place) => ({ id: condition + place, condition, end, ...cause }));
        await target.effects
          .find(({ statuses }) => statuses.has(condition))
          .setFlag("pennetra", "causes", list);
      }
    },
    [actor.uuid, causes],
  );
}

describeFight("In town", ["gm", "player"], (seats, table) => {
  const addHero = (system, more) => addCharacter(seats.gm, { levels: { fighter: 1 }, system, ...more });

  test("a player hires in a click, runs the hireling, pays, dismisses and hires again", async () => {
    const { gm, player } = seats;
    const hero = await addHero({ coins: { gp: 6 }, abilities: { cha: 6 } });
    await press(player, "Hirelings", await player.openSheet(hero));
    expect(await words(hiring(player).getByRole("status"))).toMatch(
      /6 gp in the purse · Loyalty 5 · 0 of 2 hired/,
    );
    await hiring(player).getByRole("button", { name: "Hire for 21 gp: Sellsword" }).click({ force: true });
    await table.idle();
    expect(warnings(player)).toEqual([expect.stringMatching(/first week/)]);

    await pressTwice(table, hiring(player).getByRole("button", { name: "Hire for 1 gp 4 sp: Torchbearer" }));
    const [bearer, ...others] = await hirelings(player);
    expect([bearer, others]).toMatchObject([{ isOwner: true, employer: "Hero", elsewhere: false }, []]);
    expect(bearer.name).toMatch(/^\w+ the Torchbearer$/);
    expect(await coinsOf(gm, hero)).toEqual([4, 6, 0]);

    await passTime(gm, 9 * DAY);
    await pressTwice(table, hiring(player).getByRole("button", { name: "Pay 4 sp" }));
    expect(await coinsOf(gm, hero)).toEqual([4, 2, 0]);
    await passTime(gm, 60);
    await press(player, /^Dismiss /, hiring(player));
    await press(player, "Yes", player.page.locator(".dialog"));
    expect(await hirelings(player)).toMatchObject([{ isOwner: false, employer: "", elsewhere: true }]);
    expect(await coinsOf(gm, hero)).toEqual([4, 0, 0]);

    await press(player, `Hire for 1 gp 4 sp: ${bearer.name}`, hiring(player));
    await press(player, /: Porter$/, hiring(player));
    expect(await hirelings(player)).toMatchObject([{ isOwner: true, employer: "Hero" }, { isOwner: true }]);
    expect(
      await hiring(player)
        .getByRole("button", { name: /: Cook$/ })
        .getAttribute("aria-description"),
    ).toMatch(/^Nobody else will follow/);
    await closeWindows(player);
    const sheet = await player.openSheet(bearer);
    await press(player, "Light Torch", sheet);
    expect(await words(sheet.locator(".exploring"))).toMatch(/Put out Torch.*Hired by Hero · Loyalty 5/);

    await gm.setOwnership(hero, "player", "OBSERVER");
    expect(await hirelings(player)).toMatchObject([{ isOwner: false }, { isOwner: false }]);
  });

  test("loyalty is asked for once when first hurt and once when the employer falls, and follows Undo", async () => {
    const { gm, player } = seats;
    const hero = await placeCharacter(gm, { levels: { fighter: 1 }, system: { coins: { gp: 9 } } });
    const porter = await gm.addToken(await hire(player, hero.actor, "Porter"), { column: 2, row: 2 });
    const goblin = await gm.addToken("monsters/goblin", { column: 2, row: 1 });
    await startCombat(gm);
    const weapon = await gm.run((uuid) => fromUuidSync(uuid).itemTypes.weapon[0].name, goblin.actor.uuid);

    await strike(gm, goblin, weapon, porter, [1, 1], SHIFT);
    await closeWindows(gm);
    expect(await words(prompts(gm))).toMatch(/Porter is hurt for the first time in this fight/);
    expect(await prompts(player).count()).toBe(0);
    await press(gm, /^Undo/);
    expect(await prompts(gm).count()).toBe(0);

    await gm.update(porter.actor, { "system.hp.value": 6 });
    await gm.queueDice(3, 4);
    await press(gm, "Roll loyalty", prompts(gm));
    expect(await words(player.messages.last())).toMatch(/Loyalty 7 7 Stays/i);
    await gm.update(porter.actor, { "system.hp.value": 5 });
    expect(await prompts(gm).count()).toBe(0);

    for (const hp of [0, 3, 0]) await gm.update(hero.actor, { "system.hp.value": hp });
    expect(await words(prompts(gm))).toMatch(/Porter has seen Hero fall/);
    await gm.queueDice(4, 4);
    await press(gm, "Roll loyalty", prompts(gm));
    await press(gm, /fle/i, gm.messages.last());
    expect([await statusesOf(gm, porter), await prompts(gm).count()]).toEqual([["fled"], 0]);
  });

  test("a week says what it costs and who can't pay, and then passes once", async () => {
    const { gm, player } = seats;
    const rich = await addHero({ coins: { gp: 125, sp: 5 }, hp: { value: 1 } }, { name: "Rich" });
    const poor = await addHero({ coins: { gp: 25 }, hp: { value: 1 } }, { name: "Poor" });
    await hire(player, rich, "Torchbearer");
    await hire(player, poor, "Sellsword");
    const drains = [
      { what: "str", amount: 9 },
      { what: "maxHp", amount: 5, name: "Chill" },
    ];
    await afflict(gm, rich, { drained: drains, diseased: [{ name: "Rot" }] });
    await afflict(gm, poor, { drained: drains.slice(0, 1) });
    await passTime(gm, 3 * DAY);
    const before = await worldTime(gm);

    await press(gm, "A week in town", await openParty(gm));
    await bill(gm).getByLabel("Cure for Rich").selectOption({ label: "Cure Drained (Chill)" });
    await table.idle();
    const row = (name) =>
      words(
        bill(gm)
          .getByRole("listitem")
          .filter({ has: gm.page.locator(".name", { hasText: name }) }),
      );
    expect(await row("Rich")).toMatch(/Upkeep 10 gp .*110 gp 6 sp 13 gp 5 sp left/);
    expect(await row("Poor")).toMatch(/Can't pay, and will live rough.* 0 gp 4 gp left/);
    expect(await row("Sellsword")).toMatch(/Wages 9 gp, from Poor Poor can't pay/);
    await bill(gm).getByRole("checkbox").check();
    await table.idle();
    expect(await row("Poor")).toMatch(/Rich puts in 6 gp/);
    await bill(gm).getByRole("checkbox").uncheck();
    await table.idle();

    await pressTwice(table, bill(gm).getByRole("button", { name: "Spend the week and 110 gp 6 sp" }));
    expect((await worldTime(player)) - before).toBe(7 * DAY);
    const state = async (actor) => [
      await coinsOf(gm, actor),
      await hpOf(gm, actor),
      await gm.read(actor, "system.abilities.str"),
      await statusesOf(gm, actor),
    ];
    expect(await state(rich)).toEqual([[13, 5, 0], 10, 10, ["diseased"]]);
    expect(await state(poor)).toEqual([[4, 0, 0], 10, 1, ["drained"]]);
    expect(await words(player.messages.filter({ hasText: "Seven days pass" }))).toMatch(
      /Poor lived rough.* Rich spent 110 gp 6 sp, rested, cured/,
    );

    await closeWindows(gm);
    await gm.run(() => ui.sidebar.changeTab("chat", "primary"));
    expect(await words(prompts(gm))).toMatch(/Sellsword has gone unpaid by Poor/);
    await gm.queueDice(6, 6);
    await press(gm, "Roll loyalty", prompts(gm));
    expect((await hirelings(gm)).map(({ employer }) => employer)).toEqual(["Rich", ""]);
  });

  test("a dungeon turn that is pressed while the week is being written holds neither up", async () => {
    const { gm, player } = seats;
    await addHero({ coins: { gp: 10 } });
    const before = await worldTime(gm);
    await press(gm, "A week in town", await openParty(gm));
    const week = await bill(gm)
      .getByRole("button", { name: /^Spend the week/ })
      .elementHandle();
    const turn = gm.page.locator(".pen-campaign").getByRole("button", { name: "Dungeon turn" });
    table.delayMessages(50);
    await turn.evaluate((second, first) => [first.click(), setTimeout(() => second.click(), 30)], week);
    await player.messages.filter({ hasText: "Seven days pass" }).waitFor();
    table.delayMessages(0);
    await table.idle();
    expect((await worldTime(player)) - before).toBe(7 * DAY + 600);
  });

  test("requests that pose as repeats, or count HP, change nothing and stop nothing", async () => {
    const { gm, player } = seats;
    const own = await addHero({ coins: { gp: 30 } });
    const other = await addHero({ coins: { gp: 30 } }, { name: "Other" });
    await gm.run(async (uuid) => {
      const ownership = Object.fromEntries(["default", ...game.users.keys()].map((id) => [id, 0]));
      await fromUuidSync(uuid).update({ ownership });
    }, other.uuid);
    const porter = await hire(player, own, "Porter");
    await player.run(
      async ([mine, theirs, hired]) => {
        const [ownId, otherId] = [mine, theirs].map((uuid) => fromUuidSync(uuid).id);
        const ask = (_id, action, details) =>
          ChatMessage.create({ _id, type: "request", system: { action, details } }, { keepId: true });
        await ask(foundry.utils.randomID(), "count", { document: mine, path: "system.hp.value", by: 1 });
        await ask(ownId, "hire", { employer: otherId, who: hired });
        await ask(otherId, "heir", { of: ownId, coins: true });
      },
      [own.uuid, other.uuid, porter.uuid],
    );
    await expect
      .poll(() => gm.run(() => game.messages.filter(({ type }) => type === "request").length))
      .toBe(0);
    expect([await coinsOf(gm, other), await coinsOf(gm, own), await hpOf(gm, own)]).toEqual([
      [30, 0, 0],
      [27, 9, 0],
      10,
    ]);
  });

  test.each(["Actor", "Setting"])(
    "a week that is cut off after a write of type %s is finished once",
    async (kind) => {
      const { gm, player } = seats;
      const heroes = [
        await addHero({ coins: { gp: 10 }, hp: { value: 1 } }),
        await addHero({ coins: { gp: 30 } }),
      ];
      await hire(player, heroes[1], "Porter");
      const before = await worldTime(gm);
      const second = await table.join("gm");
      await press(second, "A week in town", await openParty(second));
      const dropped = table.dropAfterWrite(second, ({ documentName }) => documentName === kind);
      await bill(second)
        .getByRole("button", { name: /^Spend the week/ })
        .click();
      await dropped;
      await gm.page.keyboard.press("Shift");
      await player.messages.filter({ hasText: "Seven days pass" }).waitFor();
      await table.idle();
      expect((await worldTime(player)) - before).toBe(7 * DAY);
      expect([await coinsOf(gm, heroes[0]), await coinsOf(gm, heroes[1]), await hpOf(gm, heroes[0])]).toEqual(
        [[0, 0, 0], [17, 9, 0], 10],
      );
      expect(await player.messages.filter({ hasText: "lived rough" }).count()).toBe(0);
    },
  );

  test("a dead character's player makes one heir, who takes their place", async () => {
    const { gm, player } = seats;
    const items = ["weapons/sword", "gear/rope"];
    const hero = await addHero({ coins: { gp: 50 }, xp: 1501 }, { name: "<i>Hero</i>", items });
    await gm.run(
      async ([user, character]) => {
        await game.users.get(user).update({ character });
      },
      [player.userId, hero.id],
    );
    await hire(player, hero, "Torchbearer");
    const sheet = await player.openSheet(hero);
    expect(await sheet.getByRole("button", { name: "Make an heir" }).count()).toBe(0);
    await setStatus(gm, { actor: hero }, "dead");

    await press(player, "Make an heir", sheet);
    const will = player.page.locator(".dialog");
    expect(await words(will)).toMatch(/<i>Hero<\/i> starts with 750 XP.* 48 gp 6 sp Sword Rope/);
    await will.getByLabel("Sword").uncheck();
    await pressTwice(table, will.getByRole("button", { name: "Make an heir" }));
    const creator = player.page.locator(".pen-creator");
    await creator.getByRole("textbox", { name: "Name" }).fill("Junior");
    await creator.getByRole("radio", { name: "Fighter", exact: true }).check();
    await table.idle();
    const read = () =>
      player.run(() =>
        game.actors
          .filter(({ system }) => !system.hireling)
          .map(({ name, system, items: held, flags, id }) => ({
            name,
            xp: system.xp,
            coins: Object.values(system.coins),
            gear: held.filter(({ type }) => ["weapon", "gear"].includes(type)).map((item) => item.name),
            elsewhere: flags.pennetra?.elsewhere,
            seated: game.user.character?.id === id,
          })),
      );
    expect(await read()).toMatchObject([
      { coins: [0, 0, 0], gear: ["Sword"], elsewhere: true, seated: false },
      { xp: 750, coins: [48, 6, 0], gear: [expect.stringMatching(/^Rope/)], elsewhere: false, seated: true },
    ]);
    await press(player, "Create character", creator);
    expect((await read())[1]).toMatchObject({ name: "Junior", xp: 750 });
    expect(await hirelings(player)).toMatchObject([{ employer: "Junior", isOwner: true }]);
    expect(await prompts(gm).count()).toBe(0);
    expect(await words((await player.openSheet(hero)).locator(".blank-character"))).toMatch(
      /Junior carries on\.$/,
    );
  });
});
