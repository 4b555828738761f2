// Follows toggleCombatant and createCombatants in client/documents/token.d.mts.
import { canvas } from "../board/canvas.ts";
import { CONFIG, game, ui } from "../core/globals.ts";
import type { TokenDocument } from "../documents/index.ts";
import type { Combat } from "./combat.ts";

async function createCombat(): Promise<Combat | undefined> {
  if (game.user.isGM) return CONFIG.Combat.documentClass.create({ scene: canvas.id, active: true });
  ui.notifications.warn("There is no encounter to join. The GM starts one.");
  return undefined;
}

export async function addCombatants(tokens: TokenDocument[]): Promise<void> {
  const combat = game.combat ?? (await createCombat());
  const joining = tokens.filter((token) => !token.inCombat);
  const data = joining.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent?.id,
    actorId,
    hidden,
  }));
  await combat?.createEmbeddedDocuments("Combatant", data);
}

/** Resolves to whether the token is now in combat. */
export async function toggleCombatant(
  token: TokenDocument,
  { active }: { active?: boolean } = {},
): Promise<boolean> {
  if (active ?? !token.inCombat) await addCombatants([token]);
  else await token.combatant?.delete();
  return token.inCombat;
}

export async function removeCombatantsOf(token: TokenDocument): Promise<void> {
  for (const combat of game.combats) {
    const ids = combat
      .getCombatantsByToken(token)
      .filter(({ sceneId }) => sceneId === token.parent?.id)
      .map(({ id }) => id);
    if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}
