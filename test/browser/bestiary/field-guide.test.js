import { beforeEach, expect, test } from "vitest";
import {
  assignment,
  describeFight,
  lastCard,
  nextRound,
  placeCharacter,
  press,
  SHIFT,
  startCombat,
  strike,
} from "../harness/fight.js";
import { MARKUP, namesIn } from "./support.js";

const ability = (name, power) => ({ name, type: "ability", system: { powers: [power] } });
const SPITE = { on: "struck", when: { with: ["silver"] } };
const IMP = {
  name: "Imp",
  type: "monster",
  system: {
    defense: 2,
    hp: { max: 200 },
    immune: ["sleep"],
    weaknesses: [
      { multiplier: 2, tags: ["slashing"], text: "Edges cut its strings." },
      { multiplier: 3, circumstance: "from above", text: MARKUP, clue: "It keeps looking up." },
    ],
    defenses: [{ multiplier: 0.5, tags: ["piercing"] }],
  },
  items: [
    ability("Spite", {
      ...SPITE,
      effects: [
        { kind: "damage", formula: "1" },
        { kind: "text", text: "Hush." },
      ],
    }),
    ability("Grudge", { ...SPITE, secret: true, effects: [{ kind: "damage", formula: "1" }] }),
  ],
  prototypeToken: { displayName: 30 },
};

describeFight("The field guide", ["gm", "player"], (at, table) => {
  let gm, player, hero, kind, imp;
  beforeEach(async () => {
    ({ gm, player } = at);
    await gm.setSetting("consequences", false);
    hero = await placeCharacter(gm, { items: ["weapons/sword", "weapons/silver-dagger"] });
    kind = await gm.addActor(IMP);
    imp = await gm.addToken(kind, { column: 2, row: 1 });
  });

  async function open(client) {
    await client.page.evaluate(() => document.activeElement.blur());
    await client.page.keyboard.press("Shift+G");
    await client.page.locator(".pen-guide").waitFor();
    await table.idle();
    return client.page.locator(".pen-guide");
  }
  const linesIn = async (guide) =>
    (await guide.locator(".pen-fact").allTextContents()).map((text) => text.replaceAll(/\s+/g, " ").trim());
  const hit = (target, weapon = "Sword") => strike(player, hero, weapon, target, [3, 3], SHIFT);
  const guideWrites = async (action) =>
    (await table.writesDuring(action)).filter(({ documentName }) => documentName === "Setting").length;
  const close = (client, window) => press(client, "Close Window", window);
  const known = () =>
    player.run(() =>
      (game.settings.get("pennetra", "fieldGuide").pages ?? []).map(({ name, notes }) => [
        name,
        notes.length,
      ]),
    );

  async function preview(target) {
    await strike(player, hero, "Sword", target, [3, 5]);
    const text = await assignment(player).innerText();
    await close(player, assignment(player));
    return text;
  }

  test("gains what the party sees work, once for the kind, and only then does their dialog count it", async () => {
    expect(await preview(imp)).not.toContain("× 2");
    expect([await guideWrites(() => hit(imp)), await guideWrites(() => hit(imp))]).toEqual([1, 0]);
    await hit(imp, "Silver Dagger");
    await gm.delete(imp);

    const other = await gm.addToken(kind, { column: 2, row: 1, name: "Angry Imp 7" });
    const stranger = await gm.addToken(kind, { column: 1, row: 2, displayName: 0 });
    const disguised = await gm.addToken(kind, { column: 2, row: 2, name: "Child" });
    expect(await preview(other)).toContain("× 2");
    expect((await preview(stranger)) + (await preview(disguised))).not.toContain("× 2");
    expect([
      await guideWrites(() => hit(other)),
      await guideWrites(() => hit(stranger, "Silver Dagger")),
    ]).toEqual([0, 0]);

    await gm.delete(kind);
    const guide = await open(player);
    expect(await namesIn(guide)).toEqual(["Imp"]);
    expect(await linesIn(guide)).toEqual([
      "×2 slashing",
      "Half damage from piercing",
      expect.stringMatching(/^Spite .*silver.* 1 damage\.$/),
    ]);
    expect(await guide.locator(".leaf").getByRole("button").count()).toBe(0);
  });

  test("learns from powers used on it, its own turn, a lock that holds and DR under Dodge & Parry", async () => {
    const use = async (power) => {
      const item = await gm.addItem(hero.actor, ability("Trick", power));
      await player.target(imp);
      await (
        await player.openSheet(hero.actor)
      )
        .locator(`[data-item-id="${item.id}"] [data-action=usePower]`)
        .first()
        .click();
      await table.idle();
    };
    const lock = { multiplier: 1, tags: ["silver"], stopsOthers: true };
    await use({ save: { dc: 5, against: "sleep" }, effects: [{ kind: "condition", condition: "asleep" }] });
    await use({ effects: [{ kind: "damage", formula: "4", type: "piercing" }] });
    await gm.addItem(
      imp.actor,
      ability("Mend", { on: "turnStart", effects: [{ kind: "heal", formula: "1" }] }),
    );
    await gm.update(imp.actor, { system: { weaknesses: [lock], drVersus: [{ type: "slashing", dr: 1 }] } });
    await gm.setSetting("ruleset", "dodge-parry");
    await strike(player, hero, "Sword", imp, [20, 5], SHIFT);
    await startCombat(gm);
    await nextRound(gm);
    expect((await linesIn(await open(player))).toSorted()).toEqual([
      "DR 1 against slashing",
      "Half damage from piercing",
      "Immune to sleep",
      "Mend At the start of its turn, it regains 1 HP.",
      "No damage from plain slashing",
    ]);
  });

  test("learns nothing from a whisper or a hidden monster, and unlearns with the last Undo", async () => {
    await gm.update(imp, { hidden: true });
    await strike(gm, hero, "Sword", imp, [3, 3], SHIFT);
    await gm.update(imp, { hidden: false });
    await gm.setChatMode("gm");
    await strike(gm, hero, "Sword", imp, [3, 3], SHIFT);
    await gm.setChatMode("public");
    expect(await known()).toEqual([]);

    await hit(imp);
    await hit(imp);
    await press(gm, "× 3 from above");
    expect(await known()).toEqual([["Imp", 2]]);
    await press(gm, "× 3 from above");
    await press(gm, "Undo", gm.page.locator("#chat .pen-card").nth(2));
    expect(await known()).toEqual([["Imp", 1]]);
    await press(gm, "Undo", lastCard(gm));
    expect(await known()).toEqual([["Imp", 0]]);
  });

  test("lets the GM reveal a clue and take things back, and no old card teaches them again", async () => {
    await hit(imp);
    const [theirs, guide] = [await open(player), await open(gm)];
    table.delayMessages(100, "gm");
    await guide.getByRole("button", { name: "Reveal: ×3 from above" }).dblclick();
    await table.idle();
    table.delayMessages(0, "gm");
    await press(gm, "Take back: ×2 slashing", guide);
    expect(await linesIn(theirs)).toEqual([`${MARKUP} ×3 from above It keeps looking up.`]);
    expect(player.notifications.map(({ message }) => message)).toEqual([
      "The field guide has something new on Imp.",
    ]);
    await close(gm, guide);
    await press(gm, /^Apply half/);
    expect(await known()).toEqual([["Imp", 1]]);

    const details = { page: "Imp", fact: "immune sleep", monster: kind.uuid };
    await player.run(
      async (system) => {
        await ChatMessage.create({ type: "request", system });
      },
      {
        action: "guide",
        details,
      },
    );
    expect(player.notifications.at(-1).message).toBe("Only a GM can do that.");

    await open(gm);
    await guide.getByRole("button", { name: "Remove the page" }).click();
    await press(gm, "Yes", gm.page.locator(".dialog"));
    expect(await theirs.locator(".empty").textContent()).toMatch(/pages are blank/);
    await close(gm, guide);

    await gm.page.keyboard.press("Shift+B");
    const bestiary = gm.page.locator(".pen-bestiary");
    await bestiary.getByRole("searchbox").fill("troll");
    await press(gm, /^Reveal: Knit/, bestiary);
    expect(await theirs.locator(".leaf").innerText()).toMatch(/Troll[^]*not yet met[^]*regains 3 HP/i);
  });

  test("is written by the next writer when one drops out after the card", async () => {
    const dropped = table.dropAfterWrite(
      gm,
      (write) => write.action === "update" && JSON.stringify(write).includes('"settled"'),
    );
    await Promise.all([hit(imp), dropped]);
    expect(await known()).toEqual([]);
    at.gm = await table.join("gm");
    await expect.poll(known).toEqual([["Imp", 1]]);
  });
});
