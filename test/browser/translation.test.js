import { expect, test } from "vitest";
import { describeTable } from "./harness/index.js";
import { assignment, hpOf, lastCard, press, SHIFT, statusesOf, strike } from "./harness/moves.js";
import { adding, systemCopy } from "./harness/system-copy.js";
import { click, closeWindows, openFrom } from "./harness/tour/steps.js";

/** Every word that a rule might be tempted to look for. The rest falls back to English, as in a young translation. */
const GERMAN = {
  PENNETRA: {
    Action: { rage: { label: "Kampfrausch" } },
    Assign: { about: ", {formula}, etwa {mean}", confirm: "Zuschlagen" },
    Attack: { hits1: "Treffer", hits2: "Doppeltreffer" },
    Condition: { prone: { name: "Liegend" }, raging: { name: "Im Rausch" } },
    Dice: "{count}W{size}",
    Maneuver: { trip: "Beinstellen" },
    Size: { large: "Groß" },
  },
};

const NAMES = {
  Fighter: "Kämpfer",
  Barbarian: "Barbar",
  Defend: "Beschützen",
  "Mighty Maneuvers": "Mächtige Manöver",
  Rage: "Kampfrausch",
  Quaff: "Zechen",
  "Full Plate": "Plattenrüstung",
  Sword: "Schwert",
  Greataxe: "Streitaxt",
};

/** Runs in the page, and renames each new item as a translation module would. */
function translateItems(names) {
  const rename = (item) => item.updateSource({ name: names[item.name] ?? item.name });
  Hooks.on("preCreateItem", (item) => void rename(item));
  Hooks.on("preCreateActor", (actor) => {
    const items = actor.toObject().items.map((item) => ({ ...item, name: names[item.name] ?? item.name }));
    actor.updateSource({ items });
  });
}

const systemDir = systemCopy({
  "lang/de.json": JSON.stringify(GERMAN),
  "system.json": adding("languages", { lang: "de", name: "Deutsch", path: "lang/de.json" }),
});

describeTable(
  "In German",
  (table) => {
    test("levels, Rage, armor, a maneuver and an English stat block work as in English", async () => {
      const gm = await table.join("gm", { settings: { "core.language": "de" } });
      await gm.run(translateItems, NAMES);
      const knight = await gm.addToken("characters/fighter");
      const ulf = await gm.addToken("characters/barbarian", { column: 1 });
      await gm.addItem(knight.actor, "armor/full-plate", { "system.equipped": true });

      const sheet = await gm.openSheet(knight.actor);
      await click(gm, sheet, "Classes", "tab");
      await sheet.getByLabel("Level in Kämpfer").fill("3");
      await gm.page.keyboard.press("Enter");
      await click(gm, sheet, "Fight", "tab");
      expect(
        await gm.run(
          (uuid) => fromUuidSync(uuid).itemTypes.feature.map(({ name }) => name),
          knight.actor.uuid,
        ),
      ).toEqual(["Beschützen", "Mächtige Manöver", "Extra Attacks"]);
      await closeWindows(gm);

      await click(gm, (await gm.openSheet(ulf.actor)).locator(".action-bar"), "Kampfrausch");
      await strike(gm, ulf, "Streitaxt", knight, [4, 9], SHIFT);
      expect(await lastCard(gm).innerText()).toMatch(/4 against Defense 4\s+Treffer\s+10/);
      expect(await hpOf(gm, knight)).toBe(10);
      await closeWindows(gm);

      const before = await hpOf(gm, ulf);
      await strike(gm, knight, "Schwert", ulf, [2, 2, 5, 1, 1]);
      await click(gm, assignment(gm), "Other", "radio");
      await assignment(gm).getByLabel("Name it").fill("beinstellen");
      await assignment(gm)
        .getByRole("radio", { name: /^2 2 5 Doppeltreffer, 2 \+ 1W4 \+ 1, etwa 5,5/ })
        .check();
      await press(gm, "Zuschlagen", assignment(gm));
      expect([await hpOf(gm, ulf), await statusesOf(gm, ulf)]).toEqual([before - 4, ["prone", "raging"]]);

      const converter = await openFrom(gm, "actors", "Convert");
      await converter.locator("textarea").fill("Gate Knight: Lvl 4 Def plate Atk 1d8 Size large");
      await click(gm, converter, "Read the text");
      await click(gm, converter, "Create 1 monster");
      const numbers = await gm.run(() => {
        const { system, itemTypes } = game.actors.getName("Gate Knight");
        return [system.level, system.defense, system.size, itemTypes.weapon[0].system.damageDie];
      });
      expect(numbers).toEqual([4, 4, "large", 8]);
    });
  },
  { systemDir },
);
