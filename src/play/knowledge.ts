import { protectionOf } from "../data/actor/combat-numbers.ts";
import type { Creature } from "../data/guards.ts";
import type { AttackTarget } from "../data/message/attack.ts";
import type { AttackData } from "../data/message/card.ts";
import { armorBands } from "../rules/coverage.ts";
import type { Protection } from "../rules/defense.ts";
import { plainlyImpossible } from "./attack/targets.ts";
import { actorOf } from "./card/figures.ts";

/** Which of a creature's secrets a user knows. Its Defense, Dodge, armor and conditions are no secret. */
export interface Knowledge {
  hp: boolean;
  weaknesses: boolean;
  /** Its immunities, what it resists well, and its DR against one kind of harm. */
  resistances: boolean;
}

/** What this user knows of a creature. Every preview and all odds go by this. Null is one that has been deleted. */
export function knowledgeOf(actor: Creature | null): Knowledge {
  const readsSheet = actor ? actor.testUserPermission(game.user, "OBSERVER") : game.user.isGM;
  return { hp: readsSheet, weaknesses: readsSheet, resistances: readsSheet };
}

/** Whether odds against it are to be marked as a guess. That doesn't depend on its having a secret. */
export function mayHaveSecrets(actor: Creature | null): boolean {
  const { weaknesses, resistances } = knowledgeOf(actor);
  return !weaknesses || !resistances;
}

export function knownProtection(actor: Creature): Protection {
  const [knows, real] = [knowledgeOf(actor), protectionOf(actor)];
  return {
    ...real,
    ...(!knows.weaknesses && { weaknesses: [] }),
    ...(!knows.resistances && {
      drVersus: [],
      armor: real.armor.map((piece) => ({ ...piece, drVersus: [] })),
    }),
  };
}

function knownTarget(target: AttackTarget, harms: readonly string[]): AttackTarget {
  const actor = actorOf(target.party);
  const knows = knowledgeOf(actor);
  const defender = { ...target.defender, ...(!knows.weaknesses && { weaknesses: [] }) };
  if (knows.resistances || !actor) return { ...target, defender };
  const bands = [...armorBands(knownProtection(actor).armor, harms)];
  const otherDr = defender.otherDr.filter(({ reason }) => reason !== "versus");
  return {
    ...target,
    defender: { ...defender, bands, otherDr },
    resistsWell: [],
    immune: plainlyImpossible(actor),
  };
}

/** The attack as this user may see it before choosing. It lands by the real numbers. */
export function knownAttack(data: AttackData): AttackData {
  return { ...data, targets: data.targets.map((target) => knownTarget(target, data.strike.harms)) };
}
