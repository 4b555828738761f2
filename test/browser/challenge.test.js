import { expect, test } from "vitest";
import { pressTwice, worldTime } from "./campaign/support.js";
import { addCharacter, assignment, describeFight, lastCard, press } from "./harness/fight.js";
import { enter, warnings } from "./sheets-support.js";

const words = async (locator) => (await locator.textContent()).replaceAll(/\s+/g, " ").trim();
const planOf = (client) => client.page.locator(".pen-plan");

describeFight("Challenges", ["gm", "player"], (seats, table) => {
  async function addSmith(quantity, owner = "player") {
    const smith = await addCharacter(seats.gm, { owner, items: ["abilities/crafting"] });
    const iron = await seats.gm.addItem(smith, {
      name: "Iron",
      type: "gear",
      system: { kind: "material", quantity },
    });
    return { smith, iron };
  }

  async function key(client, name) {
    await client.page.keyboard.press(name);
    await table.idle();
  }

  async function planWork(client, smith, product, iron) {
    await press(client, "Use Crafting", await client.openSheet(smith));
    await planOf(client).getByLabel("Make").fill(product);
    await planOf(client).getByLabel("Iron").fill(iron);
  }

  function carried(smith) {
    return seats.gm.run(async (uuid) => {
      const items = (await fromUuid(uuid)).items.filter(({ type }) => type !== "challenge");
      return items.map(({ type, name, system }) => `${system.quantity} ${name}, ${type}`).sort();
    }, smith.uuid);
  }

  test("crafting posts the dice first, then takes the materials and hands over the item once", async () => {
    const { gm, player } = seats;
    const { smith } = await addSmith(8);
    await planWork(player, smith, "sword", "9");
    await key(player, "Enter");
    expect(await words(planOf(player).getByRole("alert"))).toBe("Iron takes a whole number from 0 to 8.");
    expect(await player.messages.count()).toBe(0);

    await planOf(player).getByLabel("Iron").fill("4");
    await planOf(player).getByLabel("Hours").fill("soon");
    await key(player, "Enter");
    expect(await words(planOf(player).getByRole("alert"))).toMatch(/^Hours takes a number/);
    await planOf(player).getByLabel("Hours").fill("4");
    await planOf(player).getByRole("radiogroup", { name: "Skill" }).getByLabel("d10").check();
    await player.queueDice(2, 4, 9);
    await key(player, "Enter");
    expect(await words(lastCard(gm))).toMatch(/2 Materials d6 4 Tools d6 9 Skill d10/);
    await key(player, "Escape");
    await press(gm, "Assign the dice");
    expect([await assignment(gm).count(), warnings(gm)]).toEqual([
      0,
      [expect.stringMatching(/^Whoever rolled/)],
    ]);

    await press(player, "Assign the dice");
    await assignment(player).getByRole("radio", { name: "Efficiency", exact: true }).check();
    await table.idle();
    await assignment(player).getByRole("button", { name: "Settle" }).dblclick();
    await table.idle();
    expect(await words(lastCard(gm))).toMatch(
      /4 Quality sound .* 9 Efficiency a quarter left over .* 2 Time double .* Used 3 × Iron ?Made Sword \(sound\) Takes 8 hours Let the time pass$/,
    );
    expect(await carried(smith)).toEqual(["1 Sword (sound), weapon", "5 Iron, gear"]);

    const before = await worldTime(gm);
    expect(await lastCard(player).getByRole("button").count()).toBe(0);
    await pressTwice(table, lastCard(gm).getByRole("button", { name: "Let the time pass" }));
    expect((await worldTime(player)) - before).toBe(8 * 3600);
    expect(await words(lastCard(gm))).toMatch(/Took 8 hours$/);
    expect(await gm.messages.count()).toBe(1);
  });

  test("work that runs short of materials takes nothing, and waits for more", async () => {
    const { gm, player } = seats;
    const { smith, iron } = await addSmith(4);
    await planWork(player, smith, "<i>Gate</i>", "4");
    await player.queueDice(1, 2, 1);
    await pressTwice(table, planOf(player).locator("[type=submit]"));
    expect(await gm.messages.count()).toBe(1);
    expect(await words(assignment(player))).toContain("Needs 6 × Iron, more than you have");
    await key(player, "Enter");
    expect(warnings(player)).toEqual([expect.stringMatching(/takes 6 × Iron\. Find 2 more/)]);
    expect(await carried(smith)).toEqual(["4 Iron, gear"]);

    await gm.update(iron, { "system.quantity": 7 });
    await pressTwice(table, lastCard(player).getByRole("button", { name: "Finish the work" }));
    expect(await carried(smith)).toEqual(["1 <i>Gate</i> (shoddy), gear", "1 Iron, gear"]);
    expect(await words(lastCard(gm))).toContain("Made <i>Gate</i> (shoddy)");
  });

  test.each(["update", "create"])(
    "the GM finishes work cut off after an item's %s, and nothing is doubled",
    async (action) => {
      const { gm } = seats;
      const { smith } = await addSmith(5, "player2");
      const maker = await table.join("player2");
      await planWork(maker, smith, "Dagger", "4");
      await maker.queueDice(4, 4, 4);
      await key(maker, "Enter");
      const dropped = table.dropAfterWrite(
        maker,
        (write) => write.documentName === "Item" && write.action === action,
      );
      await maker.page.keyboard.press("Enter");
      await dropped;
      await press(gm, "Finish the work");
      expect(await carried(smith)).toEqual(["1 Dagger (sound), weapon", "1 Iron, gear"]);
      expect(await lastCard(gm).getByRole("button").count()).toBe(0);
    },
  );

  test("Rage rules out crafting, and a cancelled plan rolls nothing", async () => {
    const { gm, player } = seats;
    const { smith } = await addSmith(1);
    await planWork(player, smith, "", "1");
    await gm.run(async (uuid) => {
      await (await fromUuid(uuid)).toggleStatusEffect("raging", { active: true });
    }, smith.uuid);
    await key(player, "Enter");
    expect(await words(planOf(player).getByRole("alert"))).toMatch(/^Rage allows nothing/);
    await key(player, "Escape");
    await planOf(player).waitFor({ state: "detached" });
    const sheet = await player.openSheet(smith);
    await sheet.getByRole("button", { name: "Use Crafting" }).press("Enter");
    await table.idle();
    expect(warnings(player)).toEqual([expect.stringMatching(/^Rage allows nothing/)]);
    expect([await planOf(player).count(), await gm.messages.count()]).toEqual([0, 0]);
  });

  test("a blind roll is the GM's to assign, and deleting a card closes its window", async () => {
    const { gm, player } = seats;
    const hero = await addCharacter(gm, { items: ["abilities/night-of-research"] });
    await player.setChatMode("blind");
    await press(player, "Use Night of Research", await player.openSheet(hero));
    await key(player, "Enter");
    expect([await assignment(player).count(), await words(lastCard(player))]).toEqual([
      0,
      "Rolled in secret.",
    ]);
    await press(gm, "Assign the dice");
    expect(await assignment(gm).count()).toBe(1);
    await gm.run(async () => {
      await game.messages.contents.at(-1).delete();
    });
    await assignment(gm).waitFor({ state: "detached" });
  });

  test("a GM writes a challenge of five dice in its sheet, and plays it", async () => {
    const { gm } = seats;
    const item = await gm.create("Item", "abilities/journey");
    const sheet = await gm.openSheet(item);
    const fault = () => words(sheet.locator(".pen-obstacle"));
    await press(gm, "Add a die", sheet);
    expect(await fault()).toBe("Each die needs one goal. Dice: 5. Goals: 4.");
    await press(gm, "Add a goal", sheet);
    expect(await sheet.getByRole("button", { name: /^Add a (die|goal)$/ }).count()).toBe(0);
    await enter(table, sheet.getByLabel("Name of goal 5"), "<b>Cheer</b>");
    await sheet.getByRole("button", { name: "Attempt" }).press("Enter");
    await table.idle();
    expect(warnings(gm)).toEqual([expect.stringMatching(/Cheer.* needs a band that starts from 1/)]);

    for (let band = 0; band < 2; band++) await press(gm, "Add a band to <b>Cheer</b>", sheet);
    expect(await fault()).toMatch(/^Two bands of <b>Cheer/);
    await enter(table, sheet.getByLabel("Cheer</b>, band 2: from"), "8");
    await enter(table, sheet.getByLabel("Cheer</b>, band 2: result"), "songs");
    await sheet.getByLabel("Usual size of Die 5").selectOption("8");
    await table.idle();
    expect(await fault()).toBe("");

    await press(gm, "Attempt", sheet);
    await gm.queueDice(1, 2, 4, 6, 8);
    await key(gm, "Enter");
    await assignment(gm).getByRole("radio", { name: "<b>Cheer</b>", exact: true }).check();
    await table.idle();
    await key(gm, "Enter");
    expect(await words(lastCard(gm))).toMatch(/8 <b>Cheer<\/b> songs Die 5 d8$/);
  });
});
