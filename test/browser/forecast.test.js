import { expect, test } from "vitest";
import { forecast } from "../../src/rules/forecast/index.ts";
import { packEncounter } from "../../tools/pack-encounter.ts";
import { addCharacter, describeFight, startCombat } from "./harness/fight.js";

describeFight("The forecast", ["gm", "player"], (seats, table) => {
  const inWindow = (selector) => seats.gm.page.locator(`.pen-forecast ${selector}`);
  const control = (name) => inWindow("").getByLabel(name, { exact: true });
  const button = (name) => inWindow("").getByRole("button", { name, exact: true });
  const textOf = async (selector) =>
    (await inWindow(selector).allInnerTexts()).join("|").replace(/\s+/g, " ");
  const shown = (selector) => expect.poll(() => textOf(selector), { timeout: 60_000 });
  const warnings = () => seats.gm.notifications.map(({ message }) => message);

  async function open() {
    await seats.gm.page.getByRole("tab", { name: /Combat/ }).click();
    await seats.gm.page.locator("#combat").getByRole("button", { name: "Forecast" }).click();
    await inWindow(".pen-setup").waitFor();
  }

  async function drop(data, side) {
    const dataTransfer = await seats.gm.page.evaluateHandle((text) => {
      const transfer = new DataTransfer();
      transfer.setData("text/plain", text);
      return transfer;
    }, JSON.stringify(data));
    await inWindow(`[data-side=${side}]`).dispatchEvent("drop", { dataTransfer });
    await table.idle();
  }

  /** The window must come to the very figures that the same fight has outside the browser. */
  async function expectForecast(fight, seed = 1) {
    const { win, hpLost, partyHp } = forecast(fight, { seed });
    await shown(".pen-chart-hp .pen-note").toContain(`${Number(hpLost.value.toFixed(1))} of ${partyHp} on`);
    await shown(".pen-run p").toBe(`10,000 fights, from seed ${seed}`);
    expect(await textOf(".pen-chance b")).toBe(`${Math.round(win.value * 100)}%`);
  }

  test("follows counts, tactics and the world's rules, by keyboard", async () => {
    const { gm, player } = seats;
    await gm.addActor("characters/fighter", { owner: "player" });
    await gm.addActor("characters/barbarian", { owner: "player" });
    const archer = await gm.addActor("characters/archer");
    await open();
    expect(await player.page.locator(".pen-open-forecast").count()).toBe(0);
    await shown(".pen-who b").toBe("Brenna the Shield|Ulf the Thirsty");
    await shown(".pen-no-forecast").toContain("Add some foes");
    expect(await textOf(".pen-absent")).toBe(`Not in this fight: ${archer.name}`);

    await control("Choose someone to add").selectOption({ label: "Orc" });
    await button("Add").press("Enter");
    await control("Number of Orc").press("ArrowUp");
    await gm.page.keyboard.press("ArrowUp");
    const party = { "characters/fighter": 1, "characters/barbarian": 1 };
    const fight = (settings) => packEncounter({ party, foes: { "monsters/orc": 3 } }, settings);
    await expectForecast(fight());
    expect(await inWindow(":focus").getAttribute("aria-label")).toBe("Number of Orc");
    expect(await textOf(".pen-fates tbody th")).toBe("Brenna the Shield|Ulf the Thirsty");
    expect(await textOf(".pen-left-out li")).toMatch(/^Orc/);

    await button("Play with new dice").press("Enter");
    await gm.setSetting("ruleset", "dodge-parry");
    await control("Monsters check morale").press("Space");
    await control("Whom the foes attack").selectOption("focus");
    const tactics = { party: "focus", foes: "focus" };
    await expectForecast({ ...fight({ ruleset: "dodge-parry" }), morale: false, tactics }, 2);
    expect(await textOf(".pen-assumptions")).toMatch(/Dodge & Parry.*fight to the death/);

    await button("Move Orc to the party").press("Enter");
    await shown("[data-side=party] .pen-who b").toContain("Orc");
    await expect.poll(() => inWindow(":focus").getAttribute("aria-label")).toBe("Move Orc to the foes");
    await button("Remove Orc").press("Enter");
    await shown(".pen-who b").not.toContain("Orc");
  });

  test("takes the combat, and follows its HP", async () => {
    const { gm } = seats;
    await gm.addToken(await gm.addActor("characters/fighter", { "system.hp.value": 9 }));
    const orc = await gm.addActor("monsters/orc");
    const tokens = [await gm.addToken(orc, { column: 1 }), await gm.addToken(orc, { column: 2 })];
    await startCombat(gm);
    await open();
    await shown(".pen-who").toBe("Brenna the Shield 9 of 15 HP|Orc 10 of 10 HP");
    expect(await control("Number of Orc").inputValue()).toBe("2");
    await shown(".pen-chart-hp .pen-note").toContain("of 9 on");

    await gm.update(tokens[1].actor, { "system.hp.value": 0 });
    await shown("[data-side=foes] .pen-who").toBe("Orc 10 of 10 HP|Orc Out of the fight");
    await gm.delete(tokens[0]);
    await shown(".pen-no-forecast").toContain("Add some foes");
  });

  test("plays a module's condition in the worker, and leaves out only fiction", async () => {
    const { gm } = seats;
    await gm.run(() => game.pennetra.addCondition("bottled", { name: "Bottled", out: true, helpless: true }));
    const effects = [
      { kind: "condition", condition: "bottled" },
      { kind: "text", text: "It is corked." },
    ];
    const powers = [
      { name: "Bottle", on: "turnStart", effects },
      { name: "Wish", when: { ask: "Was it rubbed?" }, effects },
    ];
    const items = [{ name: "Tricks", type: "ability", system: { powers } }];
    const imp = await gm.create("Actor", {
      name: "Imp",
      type: "monster",
      system: { hp: { max: 99 } },
      items,
    });
    const hero = await addCharacter(gm, { system: { hp: { max: 999 } } });
    await open();
    await button("Clear").click();
    await drop({ type: "Actor", uuid: hero.uuid }, "party");
    await drop({ type: "Actor", uuid: imp.uuid }, "foes");
    await shown(".pen-chance b").toBe("0%");
    expect(await textOf(".pen-left-out li")).toMatch(
      /^Imp:? the words of Bottle · Wish \(it waits for the GM's word\)$/,
    );
  });

  test("takes drops, refuses what it can't play, stops, and reports a stalemate", async () => {
    const { gm } = seats;
    await open();
    await button("Clear").click();
    const name = "<img src=x onerror=console.error(1)>";
    const giant = await addCharacter(gm, { name, system: { hp: { max: 9999 } } });
    for (const side of ["party", "foes"]) await drop({ type: "Actor", uuid: giant.uuid }, side);
    await shown(".pen-verdict h2").toMatch(/^A stalemate$/i);
    expect(await textOf(".pen-fates tbody th")).toBe(name);

    const count = inWindow("[data-side=foes] input");
    await count.fill("200");
    await shown(".pen-no-forecast").toContain("201 combatants, and a forecast takes 200 at most");
    await count.fill("100");
    await inWindow("[data-side=party] input").fill("100");
    await button("Stop").click();
    await shown(".pen-run p").toMatch(/^Stopped after [\d,]+ of 10,000 fights/);
    await expect.poll(() => gm.page.workers().length).toBe(0);

    await count.fill("0");
    await count.blur();
    await expect.poll(() => count.inputValue()).toBe("100");
    await drop({ type: "Item", uuid: (await gm.addItem(giant, "weapons/dagger")).uuid }, "foes");
    await button("Clear").click();
    await button("Current combat").click();
    await expect
      .poll(warnings)
      .toEqual([
        "A count must be a whole number, 1 or more.",
        "Only characters and monsters can join a forecast.",
        "Nobody is in the combat tracker.",
      ]);
  });
});
