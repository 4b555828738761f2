import { warn } from "../../notifications.ts";
import { packedUuid } from "../../packed.ts";

export const WANDERING_DIE = 6;
const USUAL_CHANCE = 1;
const USUAL_TABLE = packedUuid("encounters/dungeon", "RollTable");

export interface Wandering {
  /** In six. */
  chance: number;
  /** A roll table's UUID. */
  table: string;
}

/** The scene that the GM is looking at, or with no canvas the active one. */
export function sceneInPlay(): Scene.Implementation | undefined {
  return game.scenes.viewed ?? game.scenes.active;
}

export function wanderingOn(scene: Scene.Implementation | undefined): Wandering {
  const { wandering, encounters } = scene?.flags.pennetra ?? {};
  return {
    chance: typeof wandering === "number" ? wandering : USUAL_CHANCE,
    table: encounters || USUAL_TABLE,
  };
}

async function tableAt(uuid: string): Promise<RollTable.Implementation | null> {
  try {
    const found: unknown = await fromUuid(uuid);
    return found instanceof RollTable ? found : null;
  } catch {
    return null;
  }
}

/** A button such as `[[/r 2d4]]` would roll in public, so it is rolled here, on the GM's own card. */
function withDiceRolled(result: TableResult.Implementation): Promise<string> {
  const description = result.description.replaceAll(/\[\[\/r(?:oll)? ([^\]#]+)(?:#[^\]]*)?\]\]/gi, "[[$1]]");
  return result.clone({ description }).getHTML();
}

/** What turns up, as the table's name and each result's HTML. */
export async function drawEncounter(uuid: string): Promise<{ table: string; results: string[] } | null> {
  const chosen = await tableAt(uuid);
  if (!chosen) warn("Turn.missingTable", { uuid });
  const table = chosen ?? (await tableAt(USUAL_TABLE));
  if (!table) return null;
  const { results } = await table.draw({ displayChat: false });
  return { table: table.name, results: await Promise.all(results.map(withDiceRolled)) };
}
