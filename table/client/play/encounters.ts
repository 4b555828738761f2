// Follows client/documents/collections/combat-encounters.d.mts and TokenDocument#toggleCombatant.
import { canvas } from "../board/canvas.ts";
import type { Combat } from "./combat.ts";
import type { Combatant } from "./combatant.ts";
import { host, type TokenDocument } from "./host.ts";

export function viewedCombat(): Combat | null {
  const here = host.game.combats.contents.filter(
    ({ scene }) => !scene || scene === (canvas.scene ?? host.game.scenes.active),
  );
  return here.findLast(({ active }) => active) ?? here[0] ?? null;
}

export function combatantOf(token: TokenDocument): Combatant | undefined {
  return viewedCombat()?.getCombatantsByToken(token)[0];
}

export async function createCombat(): Promise<Combat | undefined> {
  if (host.game.user.isGM) return host.CONFIG.Combat.documentClass.create({ scene: canvas.id, active: true });
  host.ui.notifications.warn("There is no encounter to join. The GM starts one.");
  return undefined;
}

export async function addCombatants(tokens: TokenDocument[]): Promise<void> {
  const combat = viewedCombat() ?? (await createCombat());
  const joining = tokens.filter((token) => !combatantOf(token));
  const data = joining.map(({ id, parent, actorId, hidden }) => ({
    tokenId: id,
    sceneId: parent.id,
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
  if (active ?? !combatantOf(token)) await addCombatants([token]);
  else await combatantOf(token)?.delete();
  return Boolean(combatantOf(token));
}

export async function removeCombatantsOf(token: TokenDocument): Promise<void> {
  for (const combat of host.game.combats) {
    const ids = combat
      .getCombatantsByToken(token)
      .filter(({ sceneId }) => sceneId === token.parent.id)
      .map(({ id }) => id);
    if (ids.length > 0) await combat.deleteEmbeddedDocuments("Combatant", ids);
  }
}
