import { USUAL_TACTICS, type Group } from "../../src/rules/forecast/encounter.ts";
import { forecast } from "../../src/rules/forecast/index.ts";
import { SIDES, type Side } from "../../src/rules/round.ts";
import type { Data } from "../../tools/data.ts";
import { readBuilt, readEntry } from "./input.ts";
import { jsonOf, reportOf } from "./output.ts";
import { World, type Entrant } from "./world.ts";

export interface Options extends Record<Side, string[]> {
  ruleset: string;
  fights: number;
  seed: number;
  json?: boolean;
}

async function groupOf(world: World, side: Side, entry: string): Promise<Group & Entrant> {
  const { count, source, data } = await readEntry(entry);
  try {
    return { ...world.read(data), side, count };
  } catch (error) {
    throw new Error(`${source} is not an actor that Pennetra can play. ${(error as Error).message}`, {
      cause: error,
    });
  }
}

export async function printForecast(options: Options): Promise<void> {
  const { ruleset, fights, seed } = options;
  const world = new World({ ruleset }, readBuilt("lang/en.json") as Data);
  const groups = [];
  for (const side of SIDES) for (const entry of options[side]) groups.push(await groupOf(world, side, entry));
  const result = forecast({ ...world.rules, morale: true, tactics: USUAL_TACTICS, groups }, { fights, seed });
  const played = { ruleset, seed, groups, result };
  console.log(options.json ? JSON.stringify(jsonOf(played), null, 2) : reportOf(played));
}
