// Ways of Foundry's that are easy to get wrong. docs/foundry-apis.md has the evidence for each.
import { expect, test } from "vitest";
import {
  addCharacter,
  describeFight,
  lastCard,
  placeCharacter,
  SHIFT,
  statusesOf,
  strike,
} from "./harness/fight.js";

describeFight("As in Foundry", ["gm"], (seats) => {
  test("an actor that is prepared again without a reset keeps its numbers", async () => {
    const { gm } = seats;
    const hero = await addCharacter(gm, { levels: { fighter: 1 }, items: ["armor/buckler"] });
    const changes = ["hp", "defense"].map((key) => ({ key: `system.bonuses.${key}`, mode: 2, value: "1" }));
    await gm.create("ActiveEffect", { name: "Blessed", changes }, { parent: hero });
    const [once, twice] = await gm.run((id) => {
      const actor = game.actors.get(id);
      const numbers = () => [actor.system.hp.value, actor.system.hp.max, actor.system.defense];
      const first = numbers();
      actor.prepareData();
      return [first, numbers()];
    }, hero.id);
    expect(once[2]).toBe(3);
    expect(twice).toEqual(once);
  });

  test("HP that arrives as text is compared as a number", async () => {
    const { gm } = seats;
    const hero = await addCharacter(gm);
    await gm.update(hero, { "system.hp": { value: "10", max: "10" } });
    expect((await gm.read(hero)).system.hp).toEqual({ value: null, max: 10 });
  });

  test("a condition whose effect was switched off can be set again", async () => {
    const { gm } = seats;
    const hero = await addCharacter(gm);
    await gm.run(async (id) => {
      const effect = await game.actors.get(id).toggleStatusEffect("prone");
      await effect.update({ disabled: true });
    }, hero.id);
    const sheet = await gm.openSheet(hero);
    await sheet.getByRole("tab", { name: "Effects" }).click();
    await sheet.getByRole("button", { name: "Prone" }).click();
    await expect.poll(() => statusesOf(gm, hero)).toEqual(["prone"]);
  });

  test("the statuses that Foundry's vision and movement read can still be set", async () => {
    const { gm } = seats;
    const hero = await addCharacter(gm);
    const special = ["blind", "invisible", "fly", "hover", "burrow"];
    const offered = await gm.run(
      async ([id, statuses]) => {
        for (const status of statuses) await game.actors.get(id).toggleStatusEffect(status);
        return CONFIG.statusEffects.map((status) => status.id);
      },
      [hero.id, special],
    );
    expect(await statusesOf(gm, hero)).toEqual(expect.arrayContaining(special));
    expect(offered).toEqual([...new Set(offered)]);
    expect(offered).not.toContain("deaf");
  });

  test("a card outlives the linking of its target's token", async () => {
    const { gm } = seats;
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    await strike(gm, await placeCharacter(gm), "Sword", ogre, [3, 3], SHIFT);
    await gm.update(ogre, { actorLink: true });
    await gm.run(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
    expect(await lastCard(gm).innerText()).toContain("Ogre");
  });

  test("an index has an actor's items by name, without their data", async () => {
    const keys = await seats.gm.run(async () => {
      const index = await game.packs.get("pennetra.characters").getIndex({ fields: ["items"] });
      return Object.keys(index.contents[0].items[0]).sort();
    });
    expect(keys).toEqual(["_id", "img", "name", "sort", "type"]);
  });

  test("Tab and Space work on a card's buttons", async () => {
    const { gm } = seats;
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    await strike(gm, await placeCharacter(gm), "Sword", ogre, [6, 2], SHIFT);
    await gm.page.getByRole("tab", { name: "Chat" }).click();
    await lastCard(gm).getByRole("button", { name: "Undo" }).press("Tab");
    await gm.page.keyboard.press("Space");
    await expect
      .poll(() =>
        gm.page.evaluate(
          () => game.messages.contents.find(({ type }) => type === "attack").system.receipts[0].scale,
        ),
      )
      .toBe(0.5);
  });

  test("the log follows a card that grows, unless its reader has scrolled up", async () => {
    const { gm } = seats;
    const ogre = await gm.addToken("monsters/ogre", { column: 2, row: 1 });
    const hero = await placeCharacter(gm);
    await gm.page.getByRole("tab", { name: "Chat" }).click();
    await gm.create("ChatMessage", { content: "<p>Line</p>".repeat(60) });
    await strike(gm, hero, "Sword", ogre, [3, 3], SHIFT);
    const log = gm.page.locator("#chat .chat-scroll");
    await expect
      .poll(() => log.evaluate((it) => it.scrollHeight - it.scrollTop - it.clientHeight))
      .toBeLessThan(2);

    await log.evaluate((it) => it.scrollTo(0, 0));
    await gm.page.waitForFunction(() => !ui.chat.isAtBottom);
    await gm.run(() => ui.chat.updateMessage(game.messages.contents.at(-1)));
    expect(await log.evaluate((it) => it.scrollTop)).toBe(0);
  });
});
