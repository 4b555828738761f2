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

/** The table, or with a warning the usual one when it is missing. */
export async function encounterTable(uuid: string): Promise<RollTable.Implementation | null> {
  const chosen = await tableAt(uuid);
  if (!chosen) warn("Turn.missingTable", { uuid });
  return chosen ?? tableAt(USUAL_TABLE);
}
