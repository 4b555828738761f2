import { isActorOfType, type Character } from "../../data/guards.ts";

/** One that has no class yet, and that this user may fill in. */
export function isBlankCharacter(actor: unknown): actor is Character {
  return (
    isActorOfType(actor, "character") && actor.isOwner && !actor.items.some(({ type }) => type === "class")
  );
}
