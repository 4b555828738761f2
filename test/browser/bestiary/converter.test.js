import { beforeAll, beforeEach, expect, test } from "vitest";
import { describeTable } from "../harness/index.js";
import { MARKUP, namesIn } from "./support.js";

const IMP = "Bog Imp: AC 4, HD 2, Att 2 claws (1d4) or spear (1d6), ML 7";
const WYRM = "Mill Wyrm\nAC 3 [16], HD 6 (28hp), Att 2 × claw (1d6), 1 × bite (2d8), ML 9";
const TOAD = "Cellar Toad: AC 7, HD 1-1, Att bite (1d4)";
const HAG =
  "3 Pit Hags\nAC 3 [16], HD 4 to 6, Att 2 × claw (1d4), 1 × bite (1d6) or 1 × touch (energy drain), MV 90' (30')\n\n" +
  "Anyone bitten must save vs. poison or die. Only harmed by silver or magic. Immune to sleep.\n\nCackle: Milk sours.";
const rats = (count) =>
  Array.from({ length: count }, (_, index) => `Rat R${index}: AC 7 [12], HD 1, Att bite (1d4)`).join("\n\n");

describeTable(
  "The converter",
  (table) => {
    let gm, window;
    const button = (name) => window.getByRole("button", { name, exact: true });
    const field = (name) => window.getByLabel(name, { exact: true });
    const flags = () => window.locator(".flags li").allTextContents();
    const sentences = () => window.locator(".powers .sentence").allTextContents();
    const refusal = () => window.getByRole("alert").textContent();
    const actors = () => gm.page.evaluate(() => game.actors.map((actor) => actor.toObject()));

    async function press(name) {
      await button(name).click();
      await table.idle();
    }

    async function type(name, value) {
      await field(name).fill(value);
      await field(name).press("Tab");
    }

    /** Playwright types a long text line by line, which takes minutes. */
    function paste(text) {
      return window.locator("textarea").evaluate((textarea, pasted) => {
        const clipboardData = new DataTransfer();
        clipboardData.setData("text/plain", pasted);
        if (!textarea.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }))) return;
        textarea.value = pasted;
        textarea.dispatchEvent(new InputEvent("input"));
      }, text);
    }

    async function read(text) {
      await paste(text);
      await press("Read the text");
    }

    async function open() {
      await gm.page.locator("#actors").getByRole("button", { name: "Convert", exact: true }).press("Enter");
      await window.waitFor();
      await table.idle();
    }

    beforeAll(async () => {
      gm = await table.join("gm");
      window = gm.page.locator(".pen-converter");
      await gm.page.getByRole("tab", { name: "Actors" }).click();
      await open();
    });

    beforeEach(() =>
      gm.run(async () => {
        document.querySelector(".pen-converter [data-action=back]")?.click();
        if (game.actors.size) await Actor.deleteDocuments(game.actors.map(({ id }) => id));
      }),
    );

    test("says why it refuses a text, and keeps it", async () => {
      await read("The cellar is damp.");
      expect(await refusal()).toMatch(/^No stat block found\. Looked for/);
      await paste("x".repeat(2 * 1024 * 1024 + 1));
      expect(await refusal()).toMatch(/larger than 2 MB/);
      expect(await window.locator("textarea").inputValue()).toBe("The cellar is damp.");
      await read(rats(2001));
      expect(await refusal()).toMatch(/more than 2,000 stat blocks/);
    });

    test("flags an AC that could run either way, and flips one or settles all", async () => {
      await read([IMP, WYRM, TOAD].join("\n\n"));
      expect(await flags()).toEqual(["AC 4 could be ascending or descending. It was read as descending."]);
      expect(await field("Defense").inputValue()).toBe("3");
      await window.getByLabel("Only flagged (2)").check();
      expect(await namesIn(window)).toEqual(["Bog Imp", "Cellar Toad"]);

      await press("Read as ascending");
      expect([await field("Defense").inputValue(), await flags()]).toEqual(["1", []]);
      await press("Read as descending");
      await press("All ascending");
      await press("Create 3 monsters");
      expect((await actors()).map(({ system }) => system.defense)).toEqual([3, 4, 1]);
    });

    test("creates what was edited, once, and nothing before it is asked to", async () => {
      await window.locator("textarea").fill(`${WYRM}\n\n${TOAD}`);
      await press("Read the text");
      // The second half of a double click on Read.
      await button("Create 2 monsters").dispatchEvent("click", { detail: 2 });
      await type("Name", "Old Grinder");
      await type("Attack 1: Count", "3");
      await type("Level", "10");
      expect(await field("Attack 2: Penetration").inputValue()).toBe("10");
      for (const bad of ["", "2.5", "-3", "51"]) {
        await field("Level").fill(bad);
        await field("Level").press("Enter");
        expect(await refusal()).toBe("Level must be a whole number from 0 to 50. It is unchanged.");
        expect(await field("Level").inputValue()).toBe("10");
      }
      await type("Morale", "");
      await field("Size").selectOption("huge");
      await field("Attack 1: Damage die").selectOption("12");
      await press("Remove attack 2");
      await field("Defense").fill("5");
      await press("Add an attack");
      await type("Attack 3: Name", "Millstone");
      await field("Attack 3: Ranged").check();
      await window.getByRole("option", { name: "Cellar Toad" }).click();
      await field("Create this one").uncheck();

      await gm.page.keyboard.press("Escape");
      await window.waitFor({ state: "detached" });
      await open();
      await press("Back to the text");
      await gm.page.keyboard.press("Control+Enter");
      await table.idle();
      expect(await actors()).toEqual([]);
      await button("Create 1 monster").dblclick();
      await table.idle();
      expect(await actors()).toMatchObject([
        {
          name: "Old Grinder",
          folder: await gm.page.evaluate(() => game.folders.getName("Converted").id),
          system: { level: 10, defense: 5, morale: 7, size: "huge", sourceText: WYRM },
          items: [
            { name: "Claw", system: { count: 3, penetration: 10, damageDie: 12, flatDamage: 7 } },
            { name: "Millstone", system: { properties: ["ranged"] } },
          ],
        },
      ]);
      expect(await field("Name").isDisabled()).toBe(true);
      expect(await window.locator("[data-action=create]").count()).toBe(0);

      // A sentence after a block doesn't make it another creature.
      await press("Back to the text");
      await read(`${WYRM}\nIt sleeps under the wheel.\n\n${TOAD}. It croaks.\n\n${IMP}`);
      await press("Create 1 monster");
      expect((await actors()).map(({ name }) => name)).toEqual(["Old Grinder", "Bog Imp"]);
    });

    test("previews every attack of a wrapped list, and what is special", async () => {
      await read(
        "Chimera: Init +0; Atk lion bite +5 melee (2d4) or snake\nbite +6 melee (1d10+2) or goat gore +4 melee (2d4) or\n" +
          "claws +4 melee (1d3) or breathe fire; AC 18; HD\n5d8+8; MV 30’ or fly 30’; Act 3d20; SP breathes fire 3/day;\nSV Fort +4, Ref +2, Will +2; AL C",
      );
      const names = await window
        .locator('[name$=".name"]')
        .evaluateAll((all) => all.map(({ value }) => value));
      expect(names).toEqual(["lion bite", "snake bite", "goat gore", "claws"]);
      expect(await sentences()).toEqual([expect.stringMatching(/3 times a day.*3d6 fire damage.*DC 4/)]);
    });

    test("shows each power beside its words, and creates what was corrected", async () => {
      await read(`${HAG}\n\n${TOAD}\nOnly harmed by fire.`);
      expect(await window.locator(".powers blockquote").allTextContents()).toEqual([
        "touch (energy drain)",
        "Anyone bitten must save vs. poison or die.",
        "Cackle: Milk sours.",
      ]);
      await field("Choose a level").selectOption("6");
      expect([await flags(), (await sentences())[1]]).toEqual([
        [],
        expect.stringMatching(/DC 5.*3d6 poison/),
      ]);
      await window.getByRole("group", { name: "Attacks that carry Poison" }).getByLabel("claw").check();
      await button("Correct Poison").dblclick();
      const editor = gm.page.locator(".application:has([data-action=keep])");
      await editor.locator('[name$="save.dc"]').fill("2");
      await editor.getByRole("button", { name: "Keep changes" }).click();
      await editor.waitFor({ state: "detached" });
      expect((await sentences())[1]).toContain("DC 2");
      await press("Remove Cackle");
      await field("Soften hard locks (2)").press("Space");
      expect(await window.locator(".defenses .sentence").allTextContents()).toEqual([
        "Half damage from anything but silver or magic.",
        "Immune to sleep.",
      ]);
      await type("Appearing", "lots");
      expect(await refusal()).toBe("Appearing must be a number or dice, such as 2d4. It is unchanged.");
      await type("Other ways of moving", "fly 60, swim 20");
      await window.getByRole("option", { name: "Cellar Toad" }).click();
      await field("Soften: other damage is halved").uncheck();
      await press("Create 2 monsters");

      const [hag, toad] = await actors();
      const poison = { name: "Poison", on: "hit", save: { dc: 2, against: "poison" } };
      expect(hag).toMatchObject({
        name: "Pit Hag",
        img: "systems/pennetra/icons/witch-face.svg",
        prototypeToken: { texture: { src: "systems/pennetra/tokens/witch-face.svg" } },
        system: {
          level: 6,
          speed: 30,
          moves: ["fly 60", "swim 20"],
          appearing: "3",
          immune: ["sleep"],
          defenses: [{ multiplier: 0.5, tags: ["silver", "magic"], allBut: true }],
        },
        items: [
          { name: "Claw", system: { damageType: "slashing", powers: [poison] } },
          { name: "Bite", system: { powers: [poison] } },
          { name: "Touch", system: { harmless: true, powers: [{ name: "Energy drain" }] } },
        ],
      });
      expect(toad.system.defenses).toEqual([{ multiplier: 0, tags: ["fire"], allBut: true }]);
    });

    test("keeps markup as text", async () => {
      const text = `Imp: AC 6, HD 1, Att bite (1d4 + <img src=x onerror=f>)\n${MARKUP}`;
      await read(text);
      await type("Name", MARKUP);
      expect(await namesIn(window)).toEqual([MARKUP]);
      expect(await field("Original text").textContent()).toBe(text);
      expect((await sentences()).join()).toContain("<img");
      await press("Create 1 monster");
      expect(await gm.page.locator("[onerror]").count()).toBe(0);
      expect((await actors())[0].name).toBe(MARKUP);
    });

    test("names the cause when creating fails, and can try again", async () => {
      await read(IMP);
      await gm.run(() => {
        const { documentClass } = CONFIG.Actor;
        documentClass.createDocuments = () => {
          delete documentClass.createDocuments;
          return Promise.reject(new Error("The server is away."));
        };
      });
      await press("Create 1 monster");
      expect(await refusal()).toContain("The server is away.");
      await press("Create 1 monster");
      expect([await refusal(), (await actors()).length]).toEqual(["", 1]);
    });

    test("lists 2,000 blocks without drawing them, and can stop creating and go on", async () => {
      await read(rats(2000));
      await window.getByRole("listbox").press("End");
      expect(await field("Name").inputValue()).toBe("Rat R1999");
      expect((await namesIn(window)).length).toBeLessThan(25);

      await press("Back to the text");
      await read(rats(60));
      await gm.run(() => {
        Hooks.once("createActor", () => document.querySelector(".pen-converter [data-action=stop]").click());
      });
      await press("Create 60 monsters");
      await press("Create 10 monsters");
      const names = (await actors()).map(({ name }) => name);
      expect([names.length, new Set(names).size]).toEqual([60, 60]);
    });
  },
  { shared: true },
);
