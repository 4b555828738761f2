import { existsSync } from "node:fs";
import { World } from "../cli/forecast/world.ts";
import { USUAL_TACTICS, type Encounter } from "../src/rules/forecast/encounter.ts";
import { SIDES, type Side } from "../src/rules/round.ts";
import type { Data } from "./data.ts";
import { CACHE, fromRoot, readJson } from "./files.ts";

function actorAt(address: string): Data {
  const file = `${CACHE}/packs/${address}.json`;
  if (!existsSync(fromRoot(file)))
    throw new Error(`Nothing is built at ${address}. Check it, or run npm run build.`);
  return readJson<Data>(file);
}

/** Each side is counts by address, such as `{ "monsters/orc": 8 }`. Settings left out have their defaults. */
export function packEncounter(
  sides: Record<Side, Record<string, number>>,
  worldSettings: Data = {},
): Encounter {
  const world = new World(worldSettings);
  const groups = SIDES.flatMap((side) =>
    Object.entries(sides[side]).map(([address, count]) => ({ ...world.read(actorAt(address)), side, count })),
  );
  return { ...world.rules, morale: true, tactics: USUAL_TACTICS, groups };
}
