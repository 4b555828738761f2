import { closeBrowser } from "../test/browser/harness/browser.js";
import { Table } from "../test/browser/harness/table.js";
import { scriptTimer } from "./script-timer.js";

const ATTACKS = 60;
const WARM_UP = 15;
/** The larger world may cost this much more before it counts as growing: timing in a browser is noisy. */
const ALLOWANCE = 1.25;

const servers = new Map();

/** Fills the world with copies of a real card and a real actor. */
function grow(world, messages, actors) {
  const copies = (document, count, prefix) =>
    Array.from({ length: count }, (_, index) => ({
      ...structuredClone(document),
      _id: prefix + String(index).padStart(15, "0"),
    }));
  const { ChatMessage, Actor } = world.documents;
  ChatMessage.push(...copies(ChatMessage[0], messages - ChatMessage.length, "m"));
  Actor.push(...copies(Actor[0], actors - Actor.length, "a"));
}

async function attackOnce({ attacker, target }) {
  const { actor } = await fromUuid(attacker);
  practiceTable.dice.queue([3, 3, 3]);
  const settled = new Promise((resolve) => {
    const hook = Hooks.on("updateChatMessage", ({ system }) => {
      if (system.state !== "settled") return;
      Hooks.off("updateChatMessage", hook);
      resolve();
    });
  });
  await game.pennetra.attack(actor.itemTypes.weapon[0], {
    targets: [await fromUuid(target)],
    skipDialog: true,
  });
  await settled;
}

async function measure(messages, actors) {
  const table = new Table(14);
  await table.open(servers);
  const host = await table.join("gm");
  const hero = await host.addToken(await host.addActor("characters/fighter", { owner: "player" }));
  const ogre = await host.addToken(await host.addActor("monsters/ogre", { "system.hp.max": 9999 }), {
    column: 1,
  });
  const fight = { attacker: hero.uuid, target: ogre.uuid };
  await host.run(attackOnce, fight);
  await host.leave();
  grow(table.world, messages, actors);

  const [gm, player] = await table.joinAll("gm", "player");
  await Promise.all([gm.reveal(), player.reveal()]);
  const now = await scriptTimer([gm, player]);
  const costs = [];
  let writes = [];
  for (let attack = 0; attack < WARM_UP + ATTACKS; attack++) {
    const before = await now();
    writes = await table.writesDuring(() => player.run(attackOnce, fight));
    costs.push((await now()) - before);
  }
  await table.close();
  const median = costs.slice(WARM_UP).sort((a, b) => a - b)[ATTACKS / 2];
  console.log(
    `${messages} messages and ${actors} actors: ${median.toFixed(1)} ms of script and ${writes.length} writes an attack`,
  );
  return median;
}

const small = await measure(500, 50);
const ratio = (await measure(5000, 500)) / small;
console.log(
  `Ten times the world costs ${ratio.toFixed(2)} times as much, ${ratio > ALLOWANCE ? "OVER" : "within"} ${ALLOWANCE}`,
);
if (ratio > ALLOWANCE) process.exitCode = 1;
await closeBrowser();
for (const server of servers.values()) await server.close();
