import { isActorOfType, type Character } from "../../data/guards.ts";
import { is } from "../../rules/condition-table.ts";
import { loyaltyTo, mostHirelings } from "../../rules/hirelings.ts";
import { allCharacters } from "../exploring/party.ts";

export const HIRELINGS_PACK = "pennetra.hirelings";

export function characterWithId(id: unknown): Character | null {
  const actor: unknown = typeof id === "string" && game.actors.get(id);
  return isActorOfType(actor, "character") ? actor : null;
}

export function isDead(character: Character): boolean {
  return is(character.statuses, "lifeless");
}

/** Null for an adventurer, and for a hireling who is out of work. */
export function employerOf({ system }: Character): Character | null {
  return characterWithId(system.hireling?.employer);
}

/** The living ones. */
export function hirelingsOf(employer: Character): Character[] {
  return allCharacters().filter((character) => employerOf(character) === employer && !isDead(character));
}

export function loyaltyUnder(employer: Character): number {
  return loyaltyTo(employer.system.abilities.cha);
}

export function hasRoom(employer: Character): boolean {
  return hirelingsOf(employer).length < mostHirelings(employer.system.abilities.cha);
}

/** Only a living adventurer of this world can: not a hireling, a token's own actor or a compendium's. */
export function canEmploy(character: Character): boolean {
  return characterWithId(character.id) === character && !character.system.hireling && !isDead(character);
}

/** One from our list, or a hireling of this world who is out of work and whom the user may see. */
export function isForHire(character: Character, user: User.Implementation): boolean {
  if (!character.system.hireling || character.isToken || employerOf(character) || isDead(character))
    return false;
  return character.pack ? character.pack === HIRELINGS_PACK : character.testUserPermission(user, "LIMITED");
}

/** The ownership that gives everyone the rights over a hireling that they have over its employer. */
export function ownershipUnder(employer: Character, hireling: Character): Character["ownership"] {
  const others = employer.ownership.default ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  const former = Object.keys(hireling.ownership).map((user) => [user, others] as const);
  return { ...Object.fromEntries(former), ...employer.ownership };
}
