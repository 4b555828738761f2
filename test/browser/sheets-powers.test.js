import { expect, test } from "vitest";
import { openParty, passTime, quantityOf } from "./campaign/support.js";
import {
  describeFight,
  hpOf,
  lastCard,
  nextRound,
  placeCharacter,
  press,
  SHIFT,
  startCombat,
  statusesOf,
  strike,
} from "./harness/fight.js";
import { sidebarTab } from "./harness/tour/steps.js";
import { button, click, enter, input, openTab, warnings } from "./sheets-support.js";

const heal = (formula) => ({ kind: "heal", formula });
const ability = (name, ...powers) => ({ name, type: "ability", system: { powers } });
const monster = (name, ...items) => ({ name, type: "monster", system: { level: 4 }, items });
const haunt = (what, text) =>
  monster("Haunt", ability("Gloom", { on: "present", effects: [{ kind: "interfere", what, text }] }));
const textOf = async (place) => (await place.innerText()).replaceAll(/\s+/g, " ");

describeFight("Powers and conditions on sheets", ["gm", "player"], (at, table) => {
  const place = async (data, where) =>
    at.gm.addToken(await at.gm.addActor(data), { column: 2, row: 1, ...where });
  const powersTab = async (client, item) => {
    const sheet = await client.openSheet(item);
    await openTab(sheet, "Powers");
    return sheet;
  };
  const choose = async (within, name, label) => {
    await within.getByRole("combobox", { name, exact: true }).selectOption({ label });
    await table.idle();
  };

  test("a venomous bite is made from a preset, edited, stored sparsely, and plays", async () => {
    const { gm } = at;
    const hero = await placeCharacter(gm, { levels: { fighter: 3 } });
    const snake = await place(monster("Snake"));
    const bite = await gm.addItem(snake.actor, { name: "Bite", type: "weapon" });
    const sheet = await powersTab(gm, bite);
    await press(gm, "Venom", sheet);
    await enter(table, input(sheet, "Save DC"), "5");
    await choose(sheet, "Lasts", "Rounds");
    await enter(table, input(sheet, "Rounds"), "2");

    for (const [typed, cause] of [
      ["2d6 fire", "“fire”"],
      ["1d6 + @lvl", "use @lvl"],
      ["4d6kh3", "plain sum"],
    ]) {
      await enter(table, input(sheet, "Amount"), typed);
      expect(await sheet.getByRole("alert").innerText()).toContain(cause);
      expect(await input(sheet, "Amount").inputValue()).toBe(typed);
    }
    await choose(sheet, "When", "While its owner is present");
    expect(await sheet.getByRole("alert").innerText()).toContain("can only interfere");
    expect(await sheet.getByRole("combobox", { name: "When" }).inputValue()).toBe("hit");

    const sentence =
      "On a hit, the target saves against poison (DC 5) or takes 1d6 poison damage and is poisoned for 2 rounds.";
    expect(await sheet.locator(".sentence").innerText()).toBe(sentence);
    expect(await gm.read(bite, "system.powers")).toEqual([
      {
        name: "Venom",
        on: "hit",
        save: { dc: 5, against: "poison" },
        effects: [
          { kind: "damage", formula: "1d6", type: "poison" },
          { kind: "condition", condition: "poisoned", until: "rounds", count: 2 },
        ],
      },
    ]);
    await gm.run((uuid) => fromUuidSync(uuid).sheet.close(), bite.uuid);
    const own = await strike(gm, snake, "Bite", hero, [1, 1, 1, 1], SHIFT);
    expect(await textOf(own.locator(".attack"))).toContain(sentence);
    expect(await statusesOf(gm, hero)).toEqual(["poisoned"]);
  });

  test("quick edits on a slow line all land, each on the effect that was meant", async () => {
    const { gm } = at;
    const hero = await placeCharacter(gm);
    const item = await gm.addItem(
      hero.actor,
      ability("Mend", { effects: [heal("1"), heal("2"), heal("3")] }),
    );
    const sheet = await powersTab(gm, item);
    table.delayMessages(300);
    await sheet.evaluate((root) => {
      root.querySelector("[data-edit=removeEffect]").click();
      for (const [name, value] of [
        ["effects.1.formula", "9"],
        ["save.dc", "4"],
      ]) {
        const box = Object.assign(root.querySelector(`[name="powers.0.${name}"]`), { value });
        box.dispatchEvent(new Event("change", { bubbles: true }));
      }
    });
    await table.idle();
    table.delayMessages(0);
    expect(await gm.read(item, "system.powers")).toEqual([
      { save: { dc: 4 }, effects: [heal("9"), heal("3")] },
    ]);
  });

  test("a power that can't be read says why, and stops no change to the others", async () => {
    const { gm } = at;
    const hero = await placeCharacter(gm);
    const item = await gm.addItem(hero.actor, ability("Hex"));
    const hexed = { effects: [{ kind: "condition", condition: "hexed" }] };
    // As when the module that added the condition has been switched off.
    await gm.run(
      ([uuid, powers]) => void fromUuidSync(uuid).updateSource({ system: { powers } }),
      [item.uuid, [{ name: "Spare" }, hexed]],
    );
    const sheet = await powersTab(gm, item);
    expect(await sheet.locator(".problem").innerText()).toContain('"hexed" is not one of');
    await press(gm, "Delete Spare", sheet);
    await press(gm, "Yes", gm.page);
    expect([await gm.read(item, "system.powers"), warnings(gm)]).toEqual([[hexed], []]);
  });

  test("every usable power is one click or one drag away, and a secret one is never read", async () => {
    const { gm, player } = at;
    const hero = await placeCharacter(gm, { levels: { fighter: 3 }, system: { hp: { value: 1 } } });
    const secret = {
      name: "Doom",
      secret: true,
      on: "hit",
      effects: [{ kind: "text", text: "It whispers" }],
    };
    const blade = await gm.addItem(hero.actor, {
      name: "Blade",
      type: "weapon",
      system: { powers: [secret, { name: "Glow", uses: { max: 2 }, effects: [heal("1")] }] },
    });
    await gm.addItem(
      hero.actor,
      ability("Prayers", { effects: [heal("2")] }, { name: "Psalm", effects: [heal("3")] }),
    );
    await gm.addItem(hero.actor, {
      name: "Murky Vial",
      type: "gear",
      system: { powers: [{ secret: true, uses: { consumes: "item" }, effects: [heal("4")] }] },
    });
    await player.target();
    const sheet = await player.openSheet(hero.actor);
    expect((await sheet.innerHTML()).match(/Doom|whispers|regains 4/g)).toBeNull();
    for (const name of ["Glow", "Prayers", "Psalm"]) await press(player, `Use ${name}`, sheet);
    expect(await textOf(lastCard(player))).toContain("As an action, each target regains 3 HP.");
    await press(player, "Use Murky Vial", sheet);
    expect(await textOf(lastCard(player))).not.toContain("As an action");
    expect([await hpOf(gm, hero), await button(sheet, "Use Murky Vial").count()]).toEqual([11, 0]);

    const slot = player.page.locator("#hotbar [data-slot='1']");
    await sheet.locator(".power-lines p", { hasText: "Glow" }).dragTo(slot);
    await table.idle();
    await click(table, slot);
    expect(await hpOf(gm, hero)).toBe(12);
    expect(await textOf(sheet.locator(".attack", { hasText: "Blade" }))).toContain("0 of 2 left");

    await sheet.locator(".attack", { hasText: "Sword" }).dragTo(slot);
    await player.target(await place(monster("Post")));
    await click(table, slot, SHIFT);
    expect(
      table.world.documents.ChatMessage.findLast(({ system }) => system.actions?.[0].attack).system.state,
    ).toBe("settled");

    const own = await powersTab(player, blade);
    expect((await own.innerHTML()).match(/Doom|whispers|Secret/g)).toBeNull();
    await press(player, "Reset uses", own);
    expect(await gm.read(blade, "system.powers")).toEqual([
      secret,
      { name: "Glow", uses: { max: 2 }, effects: [heal("1")] },
    ]);
  });

  test("a condition shows its cause and what is left, unless its cause is hidden", async () => {
    const { gm, player } = at;
    const hero = await placeCharacter(gm);
    const effects = [
      { kind: "condition", condition: "paralyzed", until: "rounds", count: 2 },
      { kind: "drain", what: "str", formula: "2" },
      { kind: "bonus", key: "system.bonuses.damage", amount: -1, until: "minutes", count: 30 },
    ];
    const ghoul = await place(monster("Ghoul", ability("Grave Stillness", { effects })));
    await gm.target(hero);
    await press(gm, "Use Grave Stillness", await gm.openSheet(ghoul.actor));
    const sheet = await player.openSheet(hero.actor);
    await openTab(sheet, "Effects");
    expect(await textOf(sheet.locator(".afflictions"))).toMatch(
      /Paralyzed Grave Stillness, 2 rounds left.*−2 Strength, Grave Stillness, 1 back each night.*−1 Damage.* 30 minutes left/,
    );
    expect(await sheet.locator(".changed.drained").innerText()).toBe("→8");
    await passTime(gm, 10);
    await gm.update(ghoul, { hidden: true });
    await expect.poll(async () => /Grave|Ghoul/.test(await sheet.innerHTML())).toBe(false);
    expect(await textOf(sheet.locator(".banner"))).toContain("Paralyzed 1 round left");
    await gm.run((uuid) => fromUuidSync(uuid).sheet.close(), ghoul.actor.uuid);
    expect(await textOf(await openParty(gm))).toContain("Paralyzed Grave Stillness, 1 round left");
    await sidebarTab(gm, "chat");

    const own = await gm.openSheet(hero.actor);
    await openTab(own, "Effects");
    const full = await hpOf(gm, hero);
    for (const name of [
      "End Paralyzed",
      /^End −1/,
      "Restore all that is drained",
      "Drain 1 Maximum HP",
      "Drain 1 Dexterity",
      "Drain 1 Dexterity",
    ])
      await press(gm, name, own);
    const paths = ["abilities.str", "abilities.dex", "hp.max", "bonuses.damage"];
    expect(await Promise.all(paths.map((path) => gm.read(hero.actor, `system.${path}`)))).toEqual([
      10,
      8,
      full - 1,
      0,
    ]);
    await press(gm, "Restore all that is drained", own);
    expect([await statusesOf(gm, hero), await gm.read(hero.actor, "system.hp")]).toEqual([
      [],
      { value: full - 1, max: full },
    ]);
  });

  test("an ability's Active Effect is given, ends on time and is undone, or else is its owner's", async () => {
    const { gm } = at;
    const hero = await placeCharacter(gm);
    const priest = await place(monster("Priest"));
    const ward = await gm.addItem(priest.actor, ability("Ward"));
    const changes = [{ key: "system.bonuses.defense", mode: 2, value: "2" }];
    await gm.create("ActiveEffect", { name: "Warded", changes, duration: { rounds: 1 } }, { parent: ward });
    const bonuses = () =>
      Promise.all([hero, priest].map(({ actor }) => gm.read(actor, "system.bonuses.defense")));
    await startCombat(gm);
    await gm.target(hero);
    const sheet = await gm.openSheet(priest.actor);
    expect(await sheet.locator(".effects").textContent()).not.toContain("Warded");
    expect(await textOf(sheet.locator(".abilities"))).toContain("each target gains Warded for 1 round.");
    await press(gm, "Use Ward", sheet);
    expect(await bonuses()).toEqual([2, 0]);
    await press(gm, /^Undo/);
    expect(await bonuses()).toEqual([0, 0]);
    await press(gm, "Use Ward", sheet);
    expect(await bonuses()).toEqual([2, 0]);
    for (const _ of [1, 2]) await nextRound(gm);
    expect(await bonuses()).toEqual([0, 0]);

    const own = await gm.openSheet(ward);
    await openTab(own, "Effects");
    await press(gm, "Given to targets: Warded", own);
    expect([await bonuses(), await button(own, "Always on its owner: Warded").count()]).toEqual([[0, 2], 1]);
  });

  test("a presence refuses rest and flames with its line, and halves healing", async () => {
    const { gm, player } = at;
    const items = ["gear/torch", "gear/ration"];
    const hero = await placeCharacter(gm, { items, levels: { fighter: 2 }, system: { hp: { value: 1 } } });
    await gm.addItem(hero.actor, ability("Mend", { effects: [heal("5")] }));
    const haunts = [
      await place(haunt("rest", "A bell tolls.")),
      await place(haunt("darkness", "The wick is wet.")),
      await place(haunt("healing")),
    ];
    await player.target();
    const sheet = await player.openSheet(hero.actor);
    for (const name of [/^Lunch/, "Light Torch"])
      await click(table, sheet.getByRole("button", { name }), { force: true });
    expect(warnings(player)).toEqual(["A bell tolls.", "The wick is wet."]);
    await press(player, "Use Mend", sheet);
    expect(await hpOf(gm, hero)).toBe(3);
    await gm.delete(haunts[0]);
    await player.queueDice(4);
    await press(player, /^Lunch/, sheet);
    expect(await hpOf(gm, hero)).toBe(6);
  });

  test("a presence burns flames twice as fast, and brings wandering monsters twice as often", async () => {
    const { gm } = at;
    const hero = await placeCharacter(gm, { items: ["gear/torch"] });
    const torches = await quantityOf(gm, hero.actor, "Torch");
    await place(haunt("wandering"));
    const party = await openParty(gm);
    await press(gm, "Light Torch", party);
    await passTime(gm, 600);
    await place(haunt("lights"));
    await gm.queueDice(2);
    await press(gm, /turn/i, party);
    expect(await textOf(gm.messages.last())).toMatch(/30 min.*2 in 6|2 in 6.*30 min/);
    await passTime(gm, -300);
    expect(await textOf(party)).toContain("40 min");
    await passTime(gm, 1200);
    expect(await quantityOf(gm, hero.actor, "Torch")).toBe(torches - 1);
  });
});
