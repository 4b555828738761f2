import { readPacks } from "../table/server/packs.ts";
import { closeBrowser } from "../test/browser/harness/browser.js";
import { Table } from "../test/browser/harness/table.js";
import { fromRoot, readJson, SYSTEM } from "../tools/files.ts";

const SEARCHES = ["ogre", "the dead", "giant spider", "eats", "of a"];
const BLOCK = "Mill Imp\nAC 7 [12], HD 2 (9hp), Att 2 × claw (1d4) or 1 × flail (1d6), THAC0 18 [+1], ML 7";
const PROSE = "It sleeps under the mill by day, and its attacks leave flour on the floor. ".repeat(11);

const servers = new Map();
const packs = await readPacks(fromRoot(SYSTEM), readJson(`${SYSTEM}/system.json`));
const shipped = packs.find(({ metadata }) => metadata.name === "monsters").documents;

function report(title, figure, unit, budget = Infinity) {
  const limit = budget === Infinity ? "" : ` (budget ${budget})`;
  console.log(`  ${title.padEnd(30)} ${figure.toFixed(unit === "ms" ? 1 : 0).padStart(8)} ${unit}${limit}`);
  if (figure > budget) process.exitCode = 1;
}

/** Times script, style, layout and paint by the tab's own clock, which other work on the machine disturbs least. */
async function timerFor({ page }) {
  const session = await page.context().newCDPSession(page);
  await session.send("Performance.enable", { timeDomain: "threadTicks" });
  const now = async () =>
    (await session.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration").value;
  return async (action) => {
    const start = await now();
    await action();
    await page.evaluate(() => new Promise((done) => requestAnimationFrame(() => setTimeout(done))));
    return 1000 * ((await now()) - start);
  };
}

async function atTable(monsters, measure) {
  const table = new Table(14);
  await table.open(servers);
  const copies = Array.from({ length: monsters - shipped.length }, (_, index) => {
    const original = shipped[index % shipped.length];
    return {
      ...original,
      _id: String(index).padStart(16, "0"),
      name: `${String(original.name)} ${index}`,
      folder: null,
    };
  });
  table.addPack("copies", copies);
  const gm = await table.join("gm");
  await gm.reveal();
  await gm.page.getByRole("tab", { name: "Actors" }).click();
  const press = async (selector) => {
    await gm.page.locator(selector).first().dispatchEvent("click");
    await table.idle();
  };
  await measure({ page: gm.page, press, time: await timerFor(gm) });
  await table.close();
}

async function browse({ page, press, time }) {
  report("Opening", await time(() => press(".pen-open-bestiary button")), "ms", 1500);
  console.log(`  Listed: ${await page.locator(".pen-bestiary [role=status]").textContent()}`);
  report(
    "Documents loaded to list them",
    await page.evaluate(() => game.packs.get("world.copies").size),
    "",
    1,
  );
  const costs = [];
  let rows = 0;
  for (const key of SEARCHES.flatMap((text) => [
    ...text.split(""),
    ...Array(text.length).fill("Backspace"),
  ])) {
    costs.push(await time(() => page.keyboard.press(key)));
    rows = Math.max(rows, await page.locator(".pen-bestiary [role=option]").count());
  }
  costs.sort((a, b) => a - b);
  report("Most rows drawn", rows, "rows", 25);
  report("Keystroke, median", costs[costs.length >> 1], "ms", 25);
  report("Keystroke, 95th percentile", costs[Math.floor(costs.length * 0.95)], "ms", 50);
  report("Sorting by level", await time(() => press(".pen-bestiary [data-key=level]")), "ms", 100);

  const does = page.getByLabel("Its powers");
  const choose = (value) => async () => {
    await does.selectOption(value);
    await page.locator(".pen-bestiary [role=status]", { hasText: " of " }).waitFor({ timeout: 0 });
  };
  report("Reading every power, once", await time(choose("drain")), "ms");
  report("Filtering by another power", await time(choose("heal")), "ms", 100);
}

async function convert({ page, press, time }) {
  await press(".pen-open-bestiary button + button");
  const paste = (textarea, text) => {
    textarea.value = `${text}\n\n`.repeat(2000);
    textarea.dispatchEvent(new InputEvent("input"));
  };
  const textarea = page.locator(".pen-converter textarea");
  report("Showing the text", await time(() => textarea.evaluate(paste, `${BLOCK}\n\n${PROSE}`)), "ms");
  report("Reading", await time(() => press("[data-action=read]")), "ms", 2000);
  report("Rows drawn", await page.locator(".pen-converter [role=option]").count(), "rows", 25);
  report("Going to the last block", await time(() => page.keyboard.press("End")), "ms", 100);
}

for (const monsters of [500, 5000]) {
  console.log(`The bestiary with ${monsters} monsters`);
  await atTable(monsters, browse);
}
console.log("The converter with 2000 blocks, 1.9 MB");
await atTable(shipped.length, convert);

await closeBrowser();
for (const server of servers.values()) await server.close();
