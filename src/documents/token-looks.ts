import { isCreature, type Creature } from "../data/guards.ts";
import { SIZE_SQUARES, type Size } from "../rules/creature.ts";

/** What a creature's tokens take from it. */
export interface Looks {
  name: string;
  size: Size;
}

export function looksOf({ name, system }: Creature): Looks {
  return { name, size: system._source.size };
}

export function footprintOf(size: Size): { width: number; height: number } {
  return { width: SIZE_SQUARES[size], height: SIZE_SQUARES[size] };
}

/** "Ogre (2)" keeps its number. A token with a name of its own keeps that: it may be a disguise. */
export function tokenChanges(tokenName: string, before: Looks, after: Looks): object {
  const number = tokenName.slice(before.name.length);
  const isNamesake = tokenName.startsWith(before.name) && /^( \(?\d+\)?)?$/.test(number);
  return {
    ...(before.name !== after.name && isNamesake && { name: after.name + number }),
    ...(before.size !== after.size && footprintOf(after.size)),
  };
}

export async function updatePlacedTokens(actor: Creature, before: Looks): Promise<void> {
  const after = looksOf(actor);
  for (const token of actor.getDependentTokens()) {
    // The list also has previews of tokens that are being dragged or configured.
    if (!token.isOwner || token.parent?.tokens.get(token.id ?? "") !== token) continue;
    // An unlinked token may have been given a size of its own.
    const shown: unknown = token.actor;
    const size = isCreature(shown) && looksOf(shown).size === after.size ? after.size : before.size;
    const changes = tokenChanges(token.name, before, { ...after, size });
    if (Object.keys(changes).length > 0) await token.update(changes);
  }
}
