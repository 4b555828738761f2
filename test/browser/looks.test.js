import { afterEach, beforeAll, expect, test } from "vitest";
import { filesUnder } from "../../tools/files.ts";
import { describeTable } from "./harness/index.js";
import { systemCopy } from "./harness/system-copy.js";
import { disguiseDocuments, MARKUP, pseudoTranslate, signTemplate } from "./harness/tour/disguise.js";
import { LEGS, setStage, TYPED } from "./harness/tour/index.js";
import { inspector, templatesIn } from "./harness/tour/inspect.js";
import { closeWindows } from "./harness/tour/steps.js";

const TEMPLATES = filesUnder("templates");

const systemDir = systemCopy({
  "lang/en.json": pseudoTranslate,
  ...Object.fromEntries(TEMPLATES.map((file) => [file, (source) => signTemplate(source, file)])),
});

/** Each is put into a window that has no other fault, with the one that it must cause. */
const PLANTED = [
  ["<button type=button></button>", /^axe, light light light: button-name/],
  ['<p style="color: #222">42</p>', /^axe, dark dark light: color-contrast/],
  ['<p style="width: 2000px">42</p>', /^fit: too wide/],
  ['<p style="height: 4px; overflow: hidden">42</p>', /^fit: cut off below/],
  ["<p>Damage</p>", /^English: Damage/],
  ["<p>Sword of yours</p>", /^English: of yours/],
  ['<input aria-label="1" placeholder="Type here">', /^English: Type here/],
  ['<p data-tooltip-text="More">42</p>', /^English: More/],
  ['<p data-tooltip-html="<b>More</b>">42</p>', /^English: More/],
  [`<p>${MARKUP}</p>`, /^markup: live/],
  [`<p data-tooltip="<u class=leak>">42</p>`, /^markup: live/],
  ["<p>&amp;lt;u class=leak&amp;gt;</p>", /^markup: changed/],
];

async function deleteOldCards() {
  const cards = game.messages.filter(({ type }) => type === "action");
  if (cards.length > 0) await ChatMessage.deleteDocuments(cards.map(({ id }) => id));
}

describeTable(
  "Accessible in every theme, fitting its place, translated and free of live markup",
  (table) => {
    const drawn = new Set();
    let cast, faultsIn;

    beforeAll(async () => {
      table.world.documents.Setting = [];
      const [gm, player] = await table.joinAll("gm", "player");
      const phrases = await gm.run(disguiseDocuments, MARKUP);
      faultsIn = await inspector([...phrases, ...TYPED], gm, player);
      cast = await setStage(gm, player);
    });

    // axe reads the whole page at every stop, so a long log would slow all later legs.
    afterEach(async () => {
      for (const client of table.clients) await closeWindows(client);
      if (table.clients.has(cast.gm)) await cast.gm.run(deleteOldCards);
    });

    test("each check finds a fault that is planted for it", async () => {
      const { gm } = cast;
      await gm.run(async () => {
        const buttons = [{ action: "ok", label: "1" }];
        const options = { classes: ["pennetra"], window: { title: "1" }, content: "<p>1</p>", buttons };
        await new foundry.applications.api.DialogV2(options).render({ force: true });
      });
      const dialog = gm.page.locator(".application.dialog");
      expect(await faultsIn(dialog)).toEqual([]);
      for (const [html, fault] of PLANTED) {
        await dialog
          .locator(".dialog-content")
          .evaluate((content, planted) => (content.innerHTML = planted), html);
        expect(await faultsIn(dialog), html).toContainEqual(expect.stringMatching(fault));
      }
      await dialog.evaluate(({ style }) => (style.top = "760px"));
      expect(await faultsIn(dialog)).toContain("fit: larger than its place");
      await closeWindows(gm);
    });

    test.for(Object.keys(LEGS))("%s", { timeout: 300_000 }, async (leg) => {
      const faults = [];
      for await (const [stop, place] of LEGS[leg](cast)) {
        for (const template of await templatesIn(place)) drawn.add(template);
        faults.push(...(await faultsIn(place)).map((fault) => `${stop}: ${fault}`));
      }
      expect(faults).toEqual([]);
    });

    test("every template has been seen at a stop", () => {
      expect(TEMPLATES.filter((file) => !drawn.has(file))).toEqual([]);
    });
  },
  { shared: true, systemDir },
);
