import { closeBrowser } from "../test/browser/harness/browser.js";
import { emptyTable } from "../test/browser/harness/empty.js";
import { Table } from "../test/browser/harness/table.js";
import {
  hero,
  monster,
  muster,
  openPlan,
  orderRolled,
  packed,
  playTurn,
  pressEnter,
} from "../test/browser/harness/turn.js";
import { scriptTimer } from "./script-timer.js";

/** The round trip. A message is held for half of it each way. */
const LATENCY_MS = 300;
const RUNS = 5;
const BUDGET = { inputs: 2, turnMs: 2000, growth: 10, blastMs: 3000 };

const servers = new Map();
const table = new Table(14);
await table.open(servers);
const [gm, player] = await table.joinAll("gm", "player");
let delay = 0;
table.delayMessages(() => delay);

const median = (figures) => figures.toSorted((a, b) => a - b)[Math.floor(figures.length / 2)];
const party = (hp) => ["Ash", "Bo", "Cy", "Di"].map((name, nth) => hero(name, [2 + nth, 2], { hp }));
/** The squares around the party. More monsters than that share them. */
const RING = [1, 3].flatMap((row) => [1, 2, 3, 4, 5, 6].map((column) => [column, row]));
const around = (count) => Array.from({ length: count }, (_, nth) => RING[nth % RING.length]);

function report(words, figure, budget) {
  console.log(`${words}${figure > budget ? `: OVER ${budget}` : ""}`);
  if (figure > budget) process.exitCode = 1;
}

/** From the start of `action` until the player's tab has the settled card, which is written last. */
async function timeUnderLatency(action) {
  await table.idle();
  await player.page.evaluate(() => {
    globalThis.settledAt = null;
    const hook = Hooks.on("updateChatMessage", ({ system }) => {
      if (system.state !== "settled") return;
      globalThis.settledAt = Date.now();
      Hooks.off("updateChatMessage", hook);
    });
  });
  delay = LATENCY_MS / 2;
  let start = 0;
  const writes = await table.writesDuring(() => {
    start = Date.now();
    return action();
  });
  delay = 0;
  return { ms: (await player.page.evaluate(() => globalThis.settledAt)) - start, writes: writes.length };
}

/** The characters have few enough HP that some fall, which costs a further write in a row. */
async function goblinsAndOgre(ruleset) {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    await emptyTable(gm, player);
    await gm.setSetting("ruleset", ruleset);
    await muster(gm, ...party(8), packed("monsters/goblin", around(12)), packed("monsters/ogre", [[6, 2]]));
    await gm.page.evaluate(() => {
      globalThis.inputs = 0;
      globalThis.count ??= ({ key }) => void (globalThis.inputs += Number(key !== "Shift"));
      for (const type of ["keydown", "pointerdown"]) addEventListener(type, globalThis.count, true);
    });
    await openPlan(gm);
    const timed = await timeUnderLatency(() => pressEnter(gm));
    runs.push({ ...timed, inputs: await gm.page.evaluate(() => globalThis.inputs) });
  }
  const [inputs, slowest] = ["inputs", "ms"].map((key) => Math.max(...runs.map((run) => run[key])));
  report(`12 goblins and an ogre, ${ruleset}: ${inputs} inputs`, inputs, BUDGET.inputs);
  report(
    `  lands in ${median(runs.map(({ ms }) => ms))} ms at ${LATENCY_MS} ms, at most ${slowest}`,
    slowest,
    BUDGET.turnMs,
  );
}

/** Planning, rolling, landing and drawing in both tabs. Each run is a new round. */
async function costOf(count) {
  await emptyTable(gm, player);
  await muster(gm, ...party(9999), packed("monsters/goblin", around(count)));
  const now = await scriptTimer([gm, player]);
  const [costs, writes] = [[], []];
  for (let run = 0; run < 2 * RUNS; run++) {
    const before = await now();
    // Fours, so that every attack hits.
    writes.push((await table.writesDuring(() => playTurn(gm, Array(2 * count).fill(4)))).length);
    costs.push((await now()) - before);
    await gm.run(async () => {
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
      practiceTable.dice.clear();
      practiceTable.dice.queue([1, 6]);
      await game.combat.nextRound();
    });
    await orderRolled(gm);
  }
  const cost = { ms: median(costs.slice(RUNS)), writes: median(writes) };
  console.log(
    `${count} goblins on 4 characters: ${cost.ms.toFixed(0)} ms of script and ${cost.writes} writes`,
  );
  return cost;
}

async function blast(targets) {
  await emptyTable(gm, player);
  const powers = [{ to: "enemies", effects: [{ kind: "damage", formula: "50" }] }];
  const caster = hero("Wren", [0, 0], { items: [{ name: "Blast", type: "ability", system: { powers } }] });
  const squares = Array.from({ length: targets }, (_, nth) => [1 + (nth % 10), Math.floor(nth / 10)]);
  const { Wren } = await muster(gm, caster, monster("Rat", squares));
  const use = async (uuid) => game.pennetra.use((await fromUuid(uuid)).items.getName("Blast"));
  const { ms, writes } = await timeUnderLatency(() => player.run(use, Wren.actor.uuid));
  const dropped = await gm.page.evaluate(
    () => game.combat.combatants.filter(({ isDefeated }) => isDefeated).length,
  );
  if (dropped !== targets) throw new Error(`The power dropped ${dropped} of ${targets}.`);
  report(
    `A player's power drops ${targets} targets in ${ms} ms at ${LATENCY_MS} ms, with ${writes} writes`,
    ms,
    BUDGET.blastMs,
  );
}

for (const ruleset of ["simple", "double", "dodge-parry"]) await goblinsAndOgre(ruleset);
const [few, many] = [await costOf(6), await costOf(60)];
report(
  `Ten times the monsters cost ${(many.ms / few.ms).toFixed(1)} times as much`,
  many.ms / few.ms,
  BUDGET.growth,
);
report(`  and ${many.writes - few.writes} more writes`, many.writes - few.writes, 0);
await blast(30);

await table.close();
await closeBrowser();
for (const server of servers.values()) await server.close();
