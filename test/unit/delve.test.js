import { expect, test } from "vitest";
import { parse } from "yaml";
import { parseLink } from "../../src/apps/links/parse.ts";
import { sum } from "../../src/rules/dice.ts";
import { forecast } from "../../src/rules/forecast/index.ts";
import { HIRELING_SHARE, splitXp } from "../../src/rules/treasure.ts";
import { readText } from "../../tools/files.ts";
import { packEncounter } from "../../tools/pack-encounter.ts";

const SQUARE = 100;
const scene = parse(readText("packs/scenes/onions.yaml"));
const intro = readText("packs/delve/onions.md");
const links = [...readText("packs/delve/onions-rooms.md").matchAll(/\[\[\/(.+?)\]\]/g)].map(([, text]) =>
  parseLink(text.replaceAll(/uuid:(\w+)\//g, "Item.$1.")),
);
const count = (tokens) => tokens.reduce((all, { from }) => ({ ...all, [from]: (all[from] ?? 0) + 1 }), {});
const party = count(scene.tokens.filter(({ from }) => from.startsWith("characters/")));

const fights = intro
  .split("\n")
  .filter((line) => line.includes(" × @["))
  .map((line) => line.split("|").map((cell) => cell.trim()))
  .map(([, room, foes, ...quoted]) => ({
    room,
    foes: Object.fromEntries([...foes.matchAll(/(\d+) × @\[(.+?)\]/g)].map(([, many, who]) => [who, +many])),
    quoted: quoted.slice(0, 3),
  }));

function percent({ value }) {
  if (value > 0.99) return "over 99%";
  return value < 0.01 ? "under 1%" : `${Math.round(value * 100)}%`;
}

const side = ([ax, ay], [bx, by], [x, y]) => Math.sign((bx - ax) * (y - ay) - (by - ay) * (x - ax));

function crosses(from, to, { c: [ax, ay, bx, by] }) {
  const [a, b] = [
    [ax, ay],
    [bx, by],
  ];
  return side(from, to, a) !== side(from, to, b) && side(a, b, from) !== side(a, b, to);
}

/** The squares that can be walked to from a point, as "column,row". Throws if that leads off the map. */
function reach({ x, y }, walls) {
  // Off centre, since some doors and diagonal walls run through the middle of a square.
  const spot = ([column, row]) => [column * SQUARE + 45, row * SQUARE + 40];
  const squares = new Map();
  const add = (square) => squares.set(String(square), square);
  add([Math.floor(x / SQUARE), Math.floor(y / SQUARE)]);
  for (const [column, row] of squares.values()) {
    if (column < 0 || row < 0 || column * SQUARE > scene.width || row * SQUARE > scene.height)
      throw new Error("There is a gap in the walls.");
    for (const step of [-1, 1]) {
      for (const next of [
        [column + step, row],
        [column, row + step],
      ]) {
        if (!walls.some((wall) => crosses(spot([column, row]), spot(next), wall))) add(next);
      }
    }
  }
  return squares;
}

const tokensIn = (squares) => scene.tokens.filter(({ x, y }) => squares.has(`${x / SQUARE},${y / SQUARE}`));

test("the text quotes seven fights for four characters", () => {
  expect([fights.length, Object.keys(party).length]).toEqual([7, 4]);
});

test.each(fights)("the forecast for room $room is the one quoted", ({ foes, quoted }) => {
  const { win, anyDown, hpLost, partyHp } = forecast(packEncounter({ party, foes }));
  expect([percent(win), percent(anyDown), String(Math.round(hpLost.value))]).toEqual(quoted);
  const gentler = forecast(packEncounter({ party, foes }, { ruleset: "dodge-parry" }), { fights: 2000 });
  expect(gentler.hpLost.value).toBeLessThan(hpLost.value);
  expect(intro).toContain(`on their ${partyHp} HP`);
});

test.each(fights.filter(({ room }) => /^\d$/.test(room)))("room $room holds its foes", ({ room, foes }) => {
  const pin = scene.notes.find(({ pageId }) => pageId.includes(`#${room}-`));
  expect(count(tokensIn(reach(pin, scene.walls)))).toEqual(foes);
});

test("the walls have no gap, and every token can be reached without a secret door", () => {
  const shut = scene.walls.filter(({ door }) => door !== 1);
  expect(tokensIn(reach(scene.tokens[0], shut))).toEqual(scene.tokens);
});

test("the GM's map is the scene's with a key, and every corner drawn has a wall", () => {
  const map = readText("assets/onions.svg");
  expect(readText("assets/onions-keyed.svg").replace(/<g id="key".*<\/g>\n/s, "")).toBe(map);
  expect(map).toContain(`width="${scene.width}" height="${scene.height}"`);
  expect(map).not.toContain("<text");
  const ends = scene.walls.map(({ c: [x, y] }) => `${x} ${y}`);
  expect(ends).toEqual(expect.arrayContaining(/id="plan" d="([^"]+)"/.exec(map)[1].match(/\d+ \d+/g)));
});

test("every roll in the rooms is a sound link", () => {
  expect(new Set(links.map(({ kind }) => kind))).toEqual(new Set(["check", "hazard", "treasure"]));
});

test("its treasure takes four characters and a hireling up a level, as the text says", () => {
  const priceOf = (uuid) => {
    const { valuable, price } = parse(readText(`packs/${uuid.split(".").slice(1).join("/")}.yaml`)).system;
    return valuable ? price : 0;
  };
  // The last is the lesser fee, which is paid in place of the greater.
  const caches = links.filter(({ kind }) => kind === "treasure").slice(0, -1);
  const gold = sum(
    caches.flatMap(({ cache }) => [
      cache.coins.gp,
      ...cache.things.map(({ uuid, quantity }) => priceOf(uuid) * quantity),
    ]),
  );
  expect(gold).toBeGreaterThan(9500);
  expect(splitXp(gold, [1, 1, 1, 1, HIRELING_SHARE])[0]).toBeGreaterThanOrEqual(2000);
});
