import { protectionOf } from "../data/actor/combat-numbers.ts";
import type { Creature } from "../data/guards.ts";
import type { AttackTarget } from "../data/message/attack.ts";
import type { AttackData } from "../data/message/card.ts";
import type { StoredFigure } from "../data/message/stored-figure.ts";
import type { Protection } from "../rules/defense.ts";
import { believedDr, believedThreats, believedWeaknesses, type MonsterFact } from "../rules/guide/facts.ts";
import { plainlyImpossible, storedDefender } from "./attack/targets.ts";
import { actorOf } from "./card/figures.ts";
import { fieldGuide, pageNameOf } from "./guide/store.ts";

/** Which of a creature's secrets a user knows. Its Defense, Dodge, armor and conditions are no secret. */
export interface Knowledge {
  hp: boolean;
  /** All its weaknesses, defenses and resistances. */
  everything: boolean;
  /** Short of that, what the party's field guide says of its kind. That may be wrong about this one. */
  facts: MonsterFact[];
}

/**
 * What this user knows of a creature. Every preview and all odds go by this. Null is one that has been deleted.
 * The field guide counts when it is told what the creature is `seenAs`.
 */
export function knowledgeOf(actor: Creature | null, seenAs?: StoredFigure): Knowledge {
  const readsSheet = actor ? actor.testUserPermission(game.user, "OBSERVER") : game.user.isGM;
  const kind = !readsSheet && actor && seenAs && pageNameOf(actor, seenAs);
  const page = kind ? fieldGuide().pages.find(({ name }) => name === kind) : undefined;
  return { hp: readsSheet, everything: readsSheet, facts: page?.notes.map(({ fact }) => fact) ?? [] };
}

/**
 * Whether to mark odds against it as a guess. Those with no secret are marked too, or the mark would give secrets away.
 */
export function mayHaveSecrets(actor: Creature | null): boolean {
  return !knowledgeOf(actor).everything;
}

/** As it is known to stand against a blow with these damage types and tags. */
export function knownProtection(actor: Creature, seenAs: StoredFigure, harms: readonly string[]): Protection {
  const [{ everything, facts }, real] = [knowledgeOf(actor, seenAs), protectionOf(actor)];
  if (everything) return real;
  return {
    ...real,
    weaknesses: believedWeaknesses(facts, harms),
    drVersus: believedDr(facts),
    armor: real.armor.map((piece) => ({ ...piece, drVersus: believedDr(facts, piece.name) })),
  };
}

function knownTarget(target: AttackTarget, strike: AttackData["strike"]): AttackTarget {
  const actor = actorOf(target.party);
  const { everything, facts } = knowledgeOf(actor, target.party);
  if (everything) return target;
  if (!actor) return { ...target, defender: { ...target.defender, weaknesses: [] } };
  const known = storedDefender(knownProtection(actor, target.party, strike.harms), strike);
  const otherDr = [
    ...target.defender.otherDr.filter(({ reason }) => reason !== "versus"),
    ...known.otherDr.filter(({ reason }) => reason === "versus"),
  ];
  return {
    ...target,
    defender: { ...target.defender, weaknesses: known.weaknesses, bands: known.bands, otherDr },
    resistsWell: believedThreats(facts, "resistsWell"),
    immune: [...believedThreats(facts, "immune"), ...plainlyImpossible(actor)],
  };
}

/** The attack as this user may see it before choosing. It lands by the real numbers. */
export function knownAttack(data: AttackData): AttackData {
  return { ...data, targets: data.targets.map((target) => knownTarget(target, data.strike)) };
}
