// Plays a few scenes on the practice table, with fixed dice, and saves them to docs/images.
// It drives the browser through the tests' harness, so it is plain JavaScript, as that is.
import { closeBrowser } from "../test/browser/harness/browser.js";
import {
  assignment,
  lastCard,
  nextRound,
  press,
  SHIFT,
  startCombat,
  strike,
} from "../test/browser/harness/moves.js";
import { Table } from "../test/browser/harness/table.js";
import { click, closeWindows, openFrom, topWindow } from "../test/browser/harness/tour/steps.js";
import { openPlan, orderRolled, pressEnter } from "../test/browser/harness/turn.js";
import { fromRoot } from "./files.ts";

const servers = new Map();
const table = new Table(14);
await table.open(servers);
const [gm, player] = await table.joinAll("gm", "player");
for (const client of [gm, player]) await client.reveal();

/** Saves the smallest rectangle that holds all of `parts`, with a margin on the left. A map is smaller as a .jpg. */
async function save(name, parts, left = 0) {
  const page = parts[0].page();
  await page.mouse.move(0, 0);
  await page.evaluate(() => {
    ui.notifications.clear();
    document.activeElement.blur();
  });
  const boxes = await Promise.all(parts.map((part) => part.boundingBox()));
  const x = Math.min(...boxes.map((box) => box.x)) - left;
  const y = Math.min(...boxes.map((box) => box.y));
  const width = Math.max(...boxes.map((box) => box.x + box.width)) - x;
  const height = Math.max(...boxes.map((box) => box.y + box.height)) - y;
  // A message says how long ago it was posted, which differs from run to run.
  const style = ".message-timestamp { visibility: hidden }";
  const quality = name.endsWith(".jpg") ? 88 : undefined;
  await page.screenshot({
    path: fromRoot(`docs/images/${name}`),
    clip: { x, y, width, height },
    style,
    quality,
  });
  console.log(`docs/images/${name}`);
}

function moveWindow(window, position) {
  return window.evaluate(
    ({ id }, to) => void foundry.applications.instances.get(id).setPosition(to),
    position,
  );
}

function clearLog() {
  return gm.run(async () => {
    await ChatMessage.deleteDocuments([...game.messages.keys()]);
  });
}

async function place(what, column, row, options) {
  return gm.addToken(await gm.addActor(what, options), { column, row, displayName: 30 });
}

/** Saves a window with the chat log on its right and `map` pixels of the board on its left. */
async function saveBesideLog(name, window, map) {
  const page = window.page();
  const log = await page.locator("#chat").boundingBox();
  const { width, height } = await window.boundingBox();
  const card = await page.locator("#chat .chat-message").last().boundingBox();
  const top = card.y + card.height - height;
  await moveWindow(window, { left: log.x - width - (map && 12), top });
  const margin = map && 28;
  const frame = {
    page: () => page,
    boundingBox: () => ({ ...log, y: top - margin, height: height + margin + (map && 8) }),
  };
  await save(name, [frame, window], map);
}

async function setStage() {
  await gm.create("Scene", "scenes/onions", {
    active: true,
    tokens: [],
    initial: { x: 1820, y: 520, scale: 0.62 },
  });
  const owned = { owner: "player" };
  return {
    brenna: await place("characters/fighter", 13, 4, owned),
    ulf: await place("characters/barbarian", 12, 3, owned),
    ogre: await place("monsters/ogre", 13, 2),
    goblin: await place("monsters/goblin", 13, 5),
  };
}

async function attack({ brenna, ulf, ogre }) {
  await strike(player, ulf, "Greataxe", ogre, [6, 7, 3], SHIFT);
  await closeWindows(player);
  await strike(player, brenna, "Sword", ogre, [6, 3, 4]);
  await player.run((uuid) => void fromUuidSync(uuid).sheet.close({ animate: false }), brenna.actor.uuid);
  await click(player, assignment(player), "Trip", "radio");
  await saveBesideLog("attack.jpg", assignment(player), 350);
  await closeWindows(player);
}

async function dodgeParry({ brenna, ogre }) {
  await clearLog();
  await gm.setSetting("ruleset", "dodge-parry");
  await gm.setSetting("consequences", false);
  await gm.update(brenna.actor, { "system.stance": "ask" });
  await strike(gm, ogre, "Gatepost", brenna, [13, 5]);
  await press(player, /^Dodge/);
  await strike(gm, ogre, "Gatepost", brenna, [9, 3]);
  // Side by side, which suits a page better than a tall column does.
  const style = await player.page.addStyleTag({
    content: `#chat .chat-log { position: fixed; inset: 50px auto auto 20px; z-index: 99; display: flex;
      flex-direction: row; align-items: start; width: auto; height: auto; background: #f1ede3 }
      #chat .chat-message { width: 284px }`,
  });
  await save("dodge-parry.png", [player.page.locator("#chat .chat-log")]);
  await style.evaluate((element) => element.remove());
  await clearLog();
  await gm.setSetting("ruleset", "double");
  await gm.update(brenna.actor, { "system.hp.value": null });
}

async function windows({ brenna, ogre }) {
  await save("sheet.png", [await player.openSheet(brenna.actor)]);
  await gm.delete(`Actor.${await gm.read(ogre, "actorId")}`);
  await gm.delete(ogre.uuid);

  const bestiary = await openFrom(gm, "actors", "Bestiary");
  await bestiary.getByLabel("Source").selectOption({ label: "Monsters" });
  await click(gm, bestiary, "Bog Hag", "option");
  await bestiary.locator(".how-many[aria-busy=false]").waitFor();
  await save("bestiary.png", [bestiary]);

  await click(gm, bestiary, "Forecast");
  await topWindow(gm).locator("[data-state=idle]").waitFor();
  await save("forecast.png", [topWindow(gm)]);
  await closeWindows(gm);
}

async function power({ ulf }) {
  await clearLog();
  const ghoul = await place("monsters/ghoul", 12, 4);
  await strike(gm, ghoul, "Bite", ulf, [2, 3, 1, 3, 1], SHIFT);
  await closeWindows(gm);
  await gm.run(async (uuid) => {
    await fromUuidSync(uuid).items.getName("Bite").sheet.render({ force: true });
  }, ghoul.actor.uuid);
  await click(gm, topWindow(gm), "Powers", "tab");
  await moveWindow(topWindow(gm), { height: 516 });
  await saveBesideLog("power.png", topWindow(gm), 0);
  await press(gm, /^Undo/, lastCard(gm));
  await closeWindows(gm);
  await gm.delete(ghoul.uuid);
}

async function turn() {
  await place("monsters/goblin", 12, 4);
  await place("monsters/goblin", 14, 4);
  await place("monsters/wolf", 11, 3);
  // The foes win initiative in both rounds.
  await gm.queueDice(1, 6);
  await startCombat(gm);
  await orderRolled(gm);
  await clearLog();
  await openPlan(gm);
  await gm.run(() => practiceTable.dice.seed(1));
  await pressEnter(gm);
  await gm.queueDice(1, 6);
  await nextRound(gm);
  await orderRolled(gm);
  await gm.run(async () => {
    await game.messages.contents.at(-1).delete();
    canvas.tokens.setTargets([]);
  });
  await saveBesideLog("turn.jpg", await openPlan(gm), 455);
  await closeWindows(gm);
}

try {
  const cast = await setStage();
  for (const scene of [attack, dodgeParry, windows, power, turn]) await scene(cast);
  await table.finishTest({ name: "screenshots" });
} finally {
  await table.close();
  await closeBrowser();
  for (const server of servers.values()) await server.close();
}
