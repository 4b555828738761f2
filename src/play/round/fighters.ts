import { combatOf } from "../../documents/round-uses.ts";

export function actorsIn(combat: Combat.Implementation): Actor.Implementation[] {
  return combat.combatants.contents.flatMap(({ actor }) => actor ?? []);
}

/** Those for whom this combat is the fight that they are in, each once. */
export function fightersIn(combat: Combat.Implementation): Actor.Implementation[] {
  return [...new Set(actorsIn(combat))].filter((actor) => combatOf(actor) === combat);
}

/** Foundry builds a token's own actor when it is first asked for, which is slow in a world of many scenes. */
function hasOwnBelongings({ actorLink, _source: { delta } }: TokenDocument.Implementation): boolean {
  return !actorLink && Boolean(delta?.effects?.length || delta?.items?.length);
}

/** All who may have a condition or a flame of their own. */
export function everyActor(): Actor.Implementation[] {
  const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.filter(hasOwnBelongings));
  return [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])];
}
