import { beforeEach, expect, test } from "vitest";
import { parse } from "yaml";
import { filesUnder, readText } from "../../tools/files.ts";
import {
  assignment,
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

/** Each blow that the sources give a monster. Rolling 2, it deals that and half the monster's level. */
function writtenBlows() {
  const files = filesUnder("packs/monsters").filter((file) => file.endsWith(".yaml"));
  return files
    .map((file) => parse(readText(file)))
    .flatMap(({ name, system, items }) => {
      const weapons = items.filter(({ type }) => type === "weapon");
      expect(weapons, name).not.toEqual([]);
      const damage = 2 + Math.floor(system.level / 2);
      return weapons.flatMap((weapon) =>
        Array(weapon.system.count ?? 1).fill({ by: `${name}, ${weapon.name}`, damage }),
      );
    });
}

/** Runs in the page. Each blow rolls 20, which clears leather, and 2 for damage. */
async function attackWithEveryMonster(uuid) {
  const packed = await game.packs.get("pennetra.monsters").getDocuments();
  const sources = packed.map((actor) => game.actors.fromCompendium(actor));
  // Powers would roll the dice that are queued for the next blow.
  for (const { system } of sources.flatMap(({ items }) => items)) if (system.powers) system.powers = [];
  const monsters = await Actor.createDocuments(sources);
  for (const weapon of monsters.flatMap(({ itemTypes }) => itemTypes.weapon)) {
    if (weapon.system.reward) continue;
    for (let blow = 0; blow < weapon.system.count; blow++) practiceTable.dice.queue(20, 2);
    await game.pennetra.attack(weapon, { targets: [await fromUuid(uuid)] });
  }
}

describeFight("Dodge & Parry", ["gm", "player"], (at, table) => {
  let gm, player, orc;
  beforeEach(async () => {
    ({ gm, player } = at);
    await gm.setSetting("ruleset", "dodge-parry");
    await gm.setSetting("consequences", false);
    orc = await gm.addToken("monsters/orc", { column: 2, row: 1 });
  });
  const fighter = (stance, ...items) =>
    placeCharacter(gm, { levels: { fighter: 4 }, system: { stance }, items });
  const orcStrikes = (target, ...dice) => strike(gm, orc, "Tally Cleaver", target, dice);
  const cardText = () => lastCard(player).innerText();

  test("shows why a blow missed, hit armor or hit flesh, and each DR by name", async () => {
    const hero = await placeCharacter(gm, {
      items: ["armor/leather"],
      system: { naturalDr: 1, hp: { max: 20 } },
    });
    const texts = [];
    for (const d20 of [7, 8, 18]) {
      await orcStrikes(hero, d20, 5);
      texts.push(await cardText());
    }
    expect(texts).toEqual([
      expect.stringMatching(/9 against Dodge 10\s+Miss/),
      expect.stringMatching(/Hits armor[^]*DR 2[^]*5 \+ 1 \(bonus\) − 2 \(Leather\) − 1 \(hide\)/),
      expect.stringMatching(/20 against Dodge 10\s+Hits flesh[^]*5 \+ 1 \(bonus\) − 1 \(hide\)/),
    ]);
    expect(await hpOf(gm, hero)).toBe(12);
    expect(await gm.run(() => game.messages.contents[0].rolls[0].constructor.name)).toBe("D20AttackRoll");
  });

  test("says so when armor stops all of a blow", async () => {
    await orcStrikes(await placeCharacter(gm, { items: ["armor/full-plate"] }), 15, 2);
    expect(await cardText()).toMatch(/Hits armor[^]*No damage/);
  });

  test("asks the defender, with the odds and without the total", async () => {
    const hero = await fighter("ask", "weapons/sword", "armor/buckler");
    await orcStrikes(hero, 17, 5);
    expect(await cardText()).toMatch(
      /Dodge 11\s+60% to be hit, about 3.3 damage\s+Parry d20 \+6\s+34% to be hit/,
    );
    expect([await cardText(), await player.run(() => game.messages.contents[0].rolls.length)]).toEqual([
      expect.not.stringMatching(/17|19/),
      0,
    ]);
    await player.queueDice(14);
    await press(player, /^Parry/);
    expect([await cardText(), await hpOf(gm, hero)]).toEqual([
      expect.stringMatching(/19 against Parry 20 \(14 \+ 6\)\s+Miss/),
      25,
    ]);

    await orcStrikes(hero, 17, 5);
    await press(gm, /^Dodge/);
    expect(await hpOf(gm, hero)).toBe(19);
  });

  test("offers the parry that Total Defense has bought to one who usually dodges", async () => {
    const hero = await fighter("dodge", "weapons/sword");
    await press(player, /Total Defense/, await player.openSheet(hero.actor));
    await orcStrikes(hero, 17, 5);
    await player.queueDice(20);
    await press(player, /^Parry/);
    expect(await cardText()).toMatch(/19 against Parry 24/);
  });

  test("dodges at once for a player who isn't here", async () => {
    const hero = await placeCharacter(gm, { owner: "player3", system: { stance: "ask" } });
    await orcStrikes(hero, 17, 1);
    expect(await hpOf(gm, hero)).toBe(2);
  });

  test("counts parries by the round: the shield's, the forgone action's, then the one that a free attack shares", async () => {
    const hero = await fighter("parry", "weapons/sword", "armor/buckler");
    await startCombat(gm);
    const defends = async (times) => {
      const ways = [];
      while (ways.length < times) {
        await orcStrikes(hero, 1, 1);
        ways.push(/against (\w+)/.exec(await cardText())[1]);
      }
      return ways;
    };
    const sheet = await player.openSheet(hero.actor);
    await press(player, /Total Defense/, sheet);
    expect(await defends(4)).toEqual(["Parry", "Parry", "Parry", "Dodge"]);

    await nextRound(gm);
    await nextRound(gm);
    await press(player, "Free attack", sheet);
    await strike(player, hero, "Sword", orc, [1, 1, 1]);
    expect(await cardText()).toContain("free attack");
    expect(await defends(2)).toEqual(["Parry", "Dodge"]);
  });

  test("parries for free behind a tower shield, up to 90° from its facing", async () => {
    const hero = await fighter("parry", "armor/tower-shield");
    const bonuses = [];
    // The orc stands due east, which is 270°.
    for (const shieldFacing of [270, 180, 179]) {
      await player.update(hero.actor, { system: { shieldFacing } });
      await orcStrikes(hero, 1, 1, 10);
      bonuses.push(/\(10 \+ (\d+)\)/.exec(await cardText())[1]);
    }
    expect(bonuses).toEqual(["19", "19", "4"]);
  });

  test("breaks a bow only when its owner chooses to parry with it", async () => {
    const hero = await fighter("parry", "weapons/bow");
    await gm.addItem(hero.actor, "weapons/sword", { "system.quantity": 0 });
    await orcStrikes(hero, 1, 1);
    expect(await cardText()).toContain("against Dodge");
    await player.update(hero.actor, { "system.stance": "ask" });
    await orcStrikes(hero, 1, 1);
    await press(player, /break the bow/);
    expect(
      await player.run((uuid) => fromUuidSync(uuid).items.getName("Bow").system.broken, hero.actor.uuid),
    ).toBe(true);
  });

  test("rolls for consequences, which go with the blow when a Fighter steps in", async () => {
    await gm.setSetting("consequences", true);
    const ally = await placeCharacter(gm, { name: "Ally", levels: { adventurer: 1 }, row: 2 });
    const hero = await fighter("dodge");
    await orcStrikes(ally, 18, 5, 5);
    expect([await statusesOf(gm, ally), await cardText()]).toEqual([
      ["wounded"],
      expect.stringContaining("Wound roll 5 against 11: wounded"),
    ]);
    await gm.queueDice(8);
    await press(player, /Defend/);
    expect([
      await statusesOf(gm, ally),
      await hpOf(gm, ally),
      await statusesOf(gm, hero),
      await hpOf(gm, hero),
    ]).toEqual([[], 8, ["dazed"], 19]);
  });

  test("lets a Fighter maneuver on a hit for 0 damage, and attack two enemies with a roll each", async () => {
    const hero = await fighter("dodge", "weapons/sword");
    const other = await gm.addToken("monsters/orc", { column: 2, row: 2 });
    await gm.update(orc.actor, { "system.naturalDr": 5 });
    await strike(player, hero, "Sword", orc, [10, 1, 6, 2]);
    await assignment(player).getByRole("radio", { name: "Trip" }).first().check();
    await press(player, "Strike", assignment(player));
    expect([await hpOf(gm, orc), await statusesOf(gm, orc)]).toEqual([10, ["prone"]]);
    await strike(player, hero, "Sword", [orc, other], [1, 6, 10, 3]);
    expect([await hpOf(gm, orc), await hpOf(gm, other)]).toEqual([10, 7]);
  });

  test("keeps every stored number and every old card through all three rulesets", async () => {
    const hero = await fighter("ask", "weapons/sword", "armor/chain-shirt", "armor/tower-shield");
    const rulesets = ["simple", "double", "dodge-parry"];
    for (const ruleset of rulesets) {
      await gm.setSetting("ruleset", ruleset);
      await strike(player, hero, "Sword", orc, ruleset === "simple" ? [3, 1] : [3, 2, 1], SHIFT);
    }
    const stored = () => JSON.stringify({ ...table.world.documents, Setting: null });
    const cards = () => player.page.locator("#chat .pen-card").allInnerTexts();
    const before = [stored(), await cards()];
    for (const ruleset of rulesets) {
      await gm.setSetting("ruleset", ruleset);
      await player.run(() => Promise.all(game.messages.map((message) => ui.chat.updateMessage(message))));
      expect([stored(), await cards()]).toEqual(before);
    }
  });
});

// With no player, whose tab would draw every card a second time.
describeFight("Every monster under Dodge & Parry", ["gm"], (at) => {
  test("lands each blow of each weapon", async () => {
    const { gm } = at;
    await gm.setSetting("ruleset", "dodge-parry");
    await gm.setSetting("consequences", false);
    const dummy = await placeCharacter(gm, { system: { hp: { max: 9999 } }, items: ["armor/leather"] });
    await gm.run(attackWithEveryMonster, dummy.uuid);
    const cards = await gm.run(() => game.messages.map(({ system }) => system.toObject()));
    const landed = cards.flatMap(({ actions: [{ source, item }], receipts }) =>
      receipts.map(
        ({ state, results }) => `${source.name}, ${item.name}: ${state} ${results[0]?.changes[0].lost}`,
      ),
    );
    const blows = writtenBlows();
    expect(landed.toSorted()).toEqual(blows.map(({ by, damage }) => `${by}: applied ${damage}`).toSorted());
    expect(await hpOf(gm, dummy)).toBe(blows.reduce((hp, { damage }) => hp - damage, 9999));
  });
});
