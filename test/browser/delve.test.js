import { expect, test } from "vitest";
import { describeTable } from "./harness/index.js";
import { assignment, hpOf, lastCard, press, SHIFT, statusesOf, strike } from "./harness/moves.js";
import { click, closeWindows } from "./harness/tour/steps.js";

/** The dice of each lesson, and the HP that it costs. */
const RULESETS = {
  "Double Dice": {
    goblin: [2, 3],
    trip: [1, 2, 4, 1, 1, 1],
    orc: [[3, 3], 3],
    mallet: [2, 2, 1],
    foot: [[3, 3, 1], 8],
  },
  Simple: { goblin: [2], trip: [1, 4, 1], orc: [[3], 5], mallet: [2, 1], foot: [[3, 1], 10] },
  "Dodge & Parry": {
    goblin: [14, 3],
    trip: [15, 2, 4, 1],
    orc: [[19, 4], 5],
    mallet: [15, 2, 1],
    foot: [[18, 3, 1], 8],
  },
};

describeTable("The starter delve", (table) => {
  test.each(Object.entries(RULESETS))("teaches what its rooms say under %s", async (ruleset, dice) => {
    table.world.documents.Setting = [];
    const [gm, player] = await table.joinAll("gm", "player");
    for (const name of [ruleset, "Import the starter delve"])
      await click(gm, gm.page.locator(".pen-welcome"), name);
    const tokens = await gm.run(() =>
      canvas.scene.tokens.map(({ id, uuid, name, actor }) => ({
        id,
        uuid,
        name,
        actor: { uuid: actor.uuid },
      })),
    );
    const named = (start) => tokens.filter(({ name }) => name.startsWith(start));
    const [brenna, wren, odo, dob, grusk, skeleton, hob] = [
      "Brenna",
      "Wren",
      "Odo",
      "Dob",
      "Auditor",
      "Skeleton",
      "Hob",
    ].map((name) => named(name)[0]);
    const goblins = named("Goblin");
    for (const { actor } of [brenna, wren, odo]) await gm.setOwnership(actor, "player", "OWNER");
    // So that no wound roll knocks anyone out in the middle of a lesson.
    await gm.setSetting("consequences", false);

    const journal = gm.page.locator(".journal-sheet");
    async function turnTo(room) {
      await gm.openSheet(await gm.run(() => game.journal.contents[0].uuid));
      await click(gm, journal, room);
    }
    async function attack(client, ...blow) {
      await closeWindows(client);
      await strike(client, ...blow);
    }

    await attack(player, wren, "Bow", goblins[0], dice.goblin, SHIFT);
    await turnTo("2. The Onion Store");
    await gm.select(goblins[1]);
    await gm.queueDice(3);
    await click(gm, journal, "Prone (DC 4 avoids)");
    expect([await statusesOf(gm, goblins[0]), await statusesOf(gm, goblins[1])]).toEqual([
      ["dead"],
      ["prone"],
    ]);

    await attack(player, brenna, "Sword", dob, dice.trip);
    await assignment(player).getByRole("radio", { name: "Trip", exact: true }).check();
    await assignment(player).getByRole("radio", { name: "Trip works 50%" }).last().check();
    await press(player, "Strike", assignment(player));
    expect(await statusesOf(gm, dob)).toEqual(["prone"]);
    await player.page.evaluate(() => practiceTable.dice.clear());

    await attack(gm, grusk, "Tally Cleaver", odo, dice.orc[0]);
    await closeWindows(player);
    expect(await lastCard(player).getByRole("button").allInnerTexts()).toEqual([
      "Defend with Brenna the Shield",
      "Defend with Wren the Poacher",
    ]);
    await press(player, /Brenna/);
    expect([await hpOf(gm, odo), await hpOf(gm, brenna)]).toEqual([12, 15 - dice.orc[1]]);

    await closeWindows(gm);
    await turnTo("5. The Long Stay");
    const sheet = await gm.openSheet(brenna.actor);
    const dataTransfer = await gm.page.evaluateHandle(() => new DataTransfer());
    await journal.getByText("Club", { exact: true }).dispatchEvent("dragstart", { dataTransfer });
    await sheet.locator(".pen-sheet").dispatchEvent("drop", { dataTransfer });
    await table.idle();
    await attack(player, brenna, "Club", skeleton, dice.mallet, SHIFT);
    expect(await lastCard(player).innerText()).toMatch(/× 2 bludgeoning[^]*Defeated/i);

    await attack(player, brenna, "Sword", hob, dice.foot[0], SHIFT);
    await closeWindows(gm);
    await press(gm, "× 2 on its gouty foot");
    await turnTo("8. The Kitchen");
    await gm.select(hob);
    await gm.queueDice(2, 3, 4);
    await click(gm, journal, "2d6 fire damage");
    expect(await hpOf(gm, hob)).toBe(20 - dice.foot[1] - 2);
  });
});
