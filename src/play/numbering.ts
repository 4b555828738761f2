import { isPile } from "../data/guards.ts";
import { kindOf, nextNames } from "../rules/namesakes.ts";

type Token = TokenDocument.Implementation;

/** A hidden token has no number and isn't counted, or a gap in the numbers would give it away. */
function shownTokens(scene: Scene.Implementation, combat?: Combat.Implementation | null): Token[] {
  const isListed = ({ id }: Token): boolean =>
    !combat || combat.combatants.some(({ tokenId, hidden }) => tokenId === id && !hidden);
  return scene.tokens.filter((token) => !token.hidden && !token.actorLink && isListed(token));
}

/** The tracker keeps the name that a token had when it joined. */
async function renameCombatants(renamed: readonly Token[]): Promise<void> {
  for (const combat of game.combats) {
    const updates = combat.combatants.contents.flatMap(({ id, name, token }) =>
      token && renamed.includes(token) && name !== token.name ? { _id: id, name: token.name } : [],
    );
    if (updates.length > 0) await combat.updateEmbeddedDocuments("Combatant", updates);
  }
}

/**
 * Numbers the tokens that share this one's name, once there are two. Given a combat, only those in it count, so that
 * the first fight on a prepared map says nothing of the next room.
 */
export async function numberNamesakes(token: Token, combat?: Combat.Implementation | null): Promise<void> {
  const { parent: scene } = token;
  if (!scene || !game.scenes.has(scene.id ?? "")) return;
  const kind = kindOf(token.name);
  const namesakes = shownTokens(scene, combat).filter(
    (one) => kindOf(one.name) === kind && !isPile(one.actor),
  );
  if (!kind || namesakes.length < 2 || !namesakes.includes(token)) return;
  // A pasted token comes with the number of its original.
  const isTaken = ({ name }: Token, place: number): boolean =>
    namesakes.findIndex((other) => other.name === name) < place;
  const waiting = namesakes.filter((one, place) => one.name === kind || isTaken(one, place));
  if (waiting.length === 0) return;
  const names = nextNames(
    kind,
    scene.tokens.map(({ name }) => name),
    waiting.length,
  );
  await scene.updateEmbeddedDocuments(
    "Token",
    waiting.map(({ id }, place) => ({ _id: id, name: names[place] })),
  );
  await renameCombatants(waiting);
}
