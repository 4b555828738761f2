import { chatMode, type ChatMode } from "../compat.ts";
import type { Figure } from "./card/figures.ts";

function playersMaySee(document: Actor.Implementation | Scene.Implementation): boolean {
  return game.users.some((user) => !user.isGM && document.testUserPermission(user, "LIMITED"));
}

/** It isn't hidden, and stands on a scene that is open to the players. */
export function isInSight({ hidden, parent: scene }: TokenDocument.Implementation): boolean {
  return !hidden && scene !== null && (scene.active || playersMaySee(scene));
}

/** Whether the players have no way to know that it is there. */
export function isSecret({ actor, token }: Figure): boolean {
  if (actor.hasPlayerOwner) return false;
  if (token?.hidden) return true;
  const tokens = token ? [token] : actor.getDependentTokens();
  return !tokens.some(isInSight) && !playersMaySee(actor);
}

/** The mode, or the GMs alone where it would have been everyone. */
export function privately(mode: ChatMode = chatMode()): ChatMode {
  return mode === "public" ? "gm" : mode;
}

/**
 * Who hears of what these figures do. One that the players can see is enough to tell them: a character who is
 * struck from hiding must be able to answer, and the card keeps the attacker's name back.
 */
export function audienceOf(figures: readonly Figure[], mode: ChatMode = chatMode()): ChatMode {
  return figures.length > 0 && figures.every(isSecret) ? privately(mode) : mode;
}
