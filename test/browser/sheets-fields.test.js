import { afterEach, beforeAll, expect, test } from "vitest";
import { describeTable } from "./harness/index.js";
import {
  button,
  click,
  closeWindows,
  enter,
  input,
  ITEM_TYPES,
  openTab,
  warnings,
} from "./sheets-support.js";

/** Fields that play writes, or that have a control of another kind and a test of their own. */
const NOT_TYPED =
  /^(bonuses|ledger|spent|shieldFacing|hadLunch|hireling|thrown$|emptied|flame|light|sourceText|grants|powers$|coverage\.(front|rear))/;

/** In the page: gives each control not yet seen a new, valid value. Gives what each should show from now on. */
async function changeEveryControl(sheet, seen) {
  const shown = {};
  const settle = () => practiceTable.idle();
  for (const add of sheet.querySelectorAll("[data-action=addRow]")) {
    if (!add.parentElement.querySelector(".list-row")) add.click();
  }
  await settle();
  const numbers = {
    "system.hp.value": "2",
    "system.hp.max": "30",
    "system.appearing": "2d4",
    "system.formula": "2d6+1",
    "system.defense": "4",
    "system.bonus": "+2",
  };
  for (;;) {
    const controls = [...sheet.querySelectorAll(".pen-sheet [name]")];
    const control = controls.find(({ name }) => !(name in shown || name in seen));
    if (!control) return shown;
    if (control.type === "checkbox") control.checked = !control.checked;
    else if (control.options)
      control.selectedIndex =
        control.name === "system.key" ? 4 : (control.selectedIndex + 1) % control.length;
    else if (control.localName === "prose-mirror") control.value = `<p>About ${control.name}</p>`;
    else
      control.value =
        numbers[control.name] ??
        (control.matches("textarea") ? `On ${control.name}` : control.name.endsWith("PerLevel") ? "2" : "9");
    shown[control.name] = control.type === "checkbox" ? control.checked : control.value;
    control.dispatchEvent(new Event("change", { bubbles: true }));
    await settle();
  }
}

function readControls(sheet) {
  const controls = [...sheet.querySelectorAll(".pen-sheet [name]")].reverse();
  return Object.fromEntries(
    controls.map((one) => [one.name, one.type === "checkbox" ? one.checked : one.value]),
  );
}

async function schemaPaths(uuid) {
  const leaves = (field, path) => {
    const children = field.fields ?? field.element?.fields;
    return children
      ? Object.entries(children).flatMap(([key, child]) => leaves(child, [...path, key]))
      : [path.join(".")];
  };
  return leaves((await fromUuid(uuid)).system.schema, []);
}

describeTable(
  "Fields on sheets",
  (table) => {
    let gm;
    beforeAll(async () => {
      gm = await table.join("gm");
    });
    afterEach(async () => {
      await closeWindows(gm);
      await gm.setSetting("ruleset", "double");
      warnings(gm);
    });

    test(
      "every field of every type has a control, and keeps its value through a reload and each ruleset",
      { timeout: 180_000 },
      async () => {
        const documents = [];
        for (const type of ["character", "monster"]) documents.push(await gm.addActor({ name: type, type }));
        for (const type of ITEM_TYPES) documents.push(await gm.create("Item", { name: type, type }));
        const expected = new Map(documents.map((document) => [document, {}]));
        const inEachRuleset = async (visit) => {
          for (const ruleset of ["simple", "dodge-parry"]) {
            await gm.setSetting("ruleset", ruleset);
            for (const document of documents) {
              await visit(await gm.openSheet(document), document);
              await closeWindows(gm);
            }
          }
        };
        await inEachRuleset(async (sheet, document) => {
          Object.assign(
            expected.get(document),
            await sheet.evaluate(changeEveryControl, expected.get(document)),
          );
        });
        expect(warnings(gm)).toEqual([]);

        await gm.reload();
        const found = new Map(documents.map((document) => [document, {}]));
        await inEachRuleset(async (sheet, document) =>
          Object.assign(found.get(document), await sheet.evaluate(readControls)),
        );
        for (const document of documents) {
          expect(found.get(document), document.name).toEqual(expected.get(document));
          const reached = Object.keys(found.get(document)).map((name) =>
            name.replaceAll(/^system\.|\.\d+/g, ""),
          );
          const paths = await gm.run(schemaPaths, document.uuid);
          expect(
            paths.filter((path) => !NOT_TYPED.test(path) && !reached.includes(path)),
            document.name,
          ).toEqual([]);
        }
      },
    );

    test("a bad number is refused by name, and the field shows the old one again", async () => {
      await gm.setSetting("ruleset", "simple");
      const ogre = await gm.addActor("monsters/ogre");
      const club = await gm.addItem(ogre, "weapons/club");
      const cases = [
        [ogre, "HP", ["", "1d6", "2.5"]],
        [ogre, "Level", ["", "1d6", "2.5", "-5", "+47", "+0.5", "51", "1e1"]],
        [ogre, "Own Defense", ["", "1d6", "2.5", "-3", "0"]],
        [club, "Flat damage", ["", "1d6", "2.5", "-30"]],
      ];
      for (const [document, label, texts] of cases) {
        const field = input(await gm.openSheet(document), label);
        const [shown, stored] = [await field.inputValue(), await gm.read(document)];
        for (const text of texts) {
          await enter(table, field, text);
          expect(warnings(gm)).toEqual([
            expect.stringMatching(new RegExp(`^${label} must be a whole number from`)),
          ]);
          expect(await field.inputValue()).toBe(shown);
        }
        expect(await gm.read(document)).toEqual(stored);
      }
      await closeWindows(gm);
      await gm.queueDice(2);
      await button(await gm.openSheet(ogre), "Attack with Club").click();
      await click(table, button(gm.page.locator(".pen-target-prompt"), "Roll"));
      expect(await gm.messages.last().textContent()).toMatch(/2 against Defense 2\s+Hit\s+\d+\s+Damage/);
      await gm.run(async () => {
        await game.messages.contents.at(-1).delete();
      });
    });

    test("a blank name and a bad formula are refused", async () => {
      await gm.setSetting("ruleset", "dodge-parry");
      const sword = await gm.create("Item", "weapons/sword");
      const sheet = await gm.openSheet(sword);
      await enter(table, input(sheet, "Name"), " ");
      await enter(table, input(sheet, "Damage formula"), "d6+d8");
      expect(warnings(gm)).toEqual([
        expect.stringMatching(/^Name can.*blank/),
        expect.stringMatching(/^Damage formula .*d6\+d8.*2d6\+1/),
      ]);
      expect(await gm.read(sword)).toMatchObject({ name: "Sword", system: { formula: "" } });
    });

    test("Enter saves HP and does nothing else; a sign adds or takes away; other edits leave HP to the rules", async () => {
      const ogre = await gm.addActor("monsters/ogre");
      const sheet = await gm.openSheet(ogre);
      await enter(table, input(sheet, "Level"), "6");
      expect(await gm.read(ogre, "_source.system.hp")).toEqual({ value: null, max: 0 });
      expect(await input(sheet, "Max HP").getAttribute("placeholder")).toBe("30");

      const hp = input(sheet, "HP");
      for (const [typed, result] of [
        ["12", 12],
        ["-3", 9],
        ["-3", 6],
        ["+2", 8],
        ["999", 30],
        ["999", 30],
      ]) {
        await enter(table, hp, typed);
        expect([await gm.read(ogre, "system.hp.value"), await hp.inputValue()]).toEqual([
          result,
          `${result}`,
        ]);
      }
      await enter(table, input(sheet, "Max HP"), "50");
      expect(await hp.inputValue()).toBe("50");
      await enter(table, input(sheet, "Max HP"), "");
      expect(await hp.inputValue()).toBe("30");
      expect(await gm.messages.count()).toBe(0);
    });

    test("a picture picked by keyboard is saved, and nothing else with it", async () => {
      const ogre = await gm.addActor("monsters/ogre");
      const before = await gm.read(ogre);
      await button(await gm.openSheet(ogre), "Change the picture").press("Enter");
      await enter(table, gm.page.getByRole("dialog").getByRole("textbox"), "icons/svg/skull.svg");
      const { img, system } = await gm.read(ogre);
      expect({ img, system }).toEqual({ img: "icons/svg/skull.svg", system: before.system });
    });

    test("flat damage follows the Damage die until it is set by hand", async () => {
      await gm.setSetting("ruleset", "simple");
      const sword = await gm.create("Item", "weapons/sword");
      const sheet = await gm.openSheet(sword);
      const flatAfter = async (die) => {
        await sheet.getByLabel("Damage die").selectOption({ label: die });
        await table.idle();
        return gm.read(sword, "system.flatDamage");
      };
      expect(await flatAfter("d10")).toBe(6);
      await enter(table, input(sheet, "Flat damage"), "2");
      expect(await flatAfter("d12")).toBe(2);
    });

    test("unsaved notes and half-typed text survive other changes, and closing saves the notes", async () => {
      const hero = await gm.addActor("characters/fighter");
      const sheet = await gm.openSheet(hero);
      await openTab(sheet, "Notes");
      const editor = sheet.locator("[name='system.notes']");
      await button(editor, "Edit").click();
      await gm.page.keyboard.type("Owes Ulf");
      await enter(table, input(sheet, "Name"), "Brenna");
      await input(sheet, "Name").fill("Brenna the B");
      await gm.update(hero, { "system.hp.value": 3 });
      await gm.page.keyboard.type("old");
      await click(table, button(editor, "Save"));
      expect(await gm.read(hero)).toMatchObject({
        name: "Brenna the Bold",
        system: { notes: "<p>Owes Ulf</p>", hp: { value: 3 } },
      });
      expect(await editor.innerText()).toContain("Owes Ulf");

      await button(editor, "Edit").click();
      await editor.getByRole("textbox").fill("Paid");
      await click(table, button(sheet, "Close Window"));
      expect(await gm.read(hero, "system.notes")).toContain("Paid");
    });

    test("an edit at the foot of a long inventory keeps the tab, the scroll and the focus", async () => {
      const items = Array.from({ length: 40 }, (_, sort) => ({ name: `Rock ${sort}`, type: "gear", sort }));
      const sheet = await gm.openSheet(await gm.addActor({ name: "Mule", type: "character", items }));
      await openTab(sheet, "Gear");
      const quantity = input(sheet, "Quantity of Rock 38");
      await quantity.scrollIntoViewIfNeeded();
      const scroll = () => sheet.getByRole("tabpanel", { name: "Gear" }).evaluate((pane) => pane.scrollTop);
      const before = await scroll();
      await enter(table, quantity, "3", "Tab");
      expect(before).toBeGreaterThan(500);
      expect(await scroll()).toBe(before);
      expect(await sheet.locator(":focus").getAttribute("aria-label")).toBe("Delete Rock 38");
      expect(await sheet.textContent()).toMatch(/Encumbered.*42 of 10 slots/s);
    });

    test("the design tab shows what is missing, edits one row of a list, and warns of hard locks", async () => {
      const monster = await gm.addActor({ name: "Draft", type: "monster" });
      const sheet = await gm.openSheet(monster);
      await openTab(sheet, "Design");
      expect(await sheet.getByRole("img", { name: "Missing" }).count()).toBe(11);
      await sheet.getByRole("button", { name: "Missing Concept" }).click();
      await enter(table, sheet.locator(":focus"), "A door that bites.", "Tab");
      expect(await sheet.getByRole("status").innerText()).toMatch(/^1 of 11/i);

      for (const text of ["Fire", "Its key"]) {
        await click(table, button(sheet, "Add to Weaknesses"));
        await enter(table, input(sheet, "Weakness").last(), text, "Tab");
      }
      await sheet.getByLabel("Kind", { exact: true }).last().selectOption("hard");
      await enter(table, input(sheet, "From tags").last(), "brass, , iron, brass");
      const warning = sheet.getByRole("alert").filter({ hasText: "only weaknesses are hard locks" });
      expect(await warning.count()).toBe(0);
      await click(table, button(sheet, "Remove from Weaknesses").first());
      expect(await gm.read(monster, "system.weaknesses")).toMatchObject([
        { kind: "hard", text: "Its key", tags: ["brass", "iron"] },
      ]);
      expect(await input(sheet, "Weakness").inputValue()).toBe("Its key");
      expect(await warning.count()).toBe(1);
    });
  },
  { shared: true },
);
