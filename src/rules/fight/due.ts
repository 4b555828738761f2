import { endsOn } from "../causes.ts";
import { fallenCondition } from "../condition-table.ts";
import { includesWord } from "../coverage.ts";
import { isArea, type Power, type When } from "../powers/power.ts";
import { hasUse } from "./belongings.ts";
import type { Hit } from "./firing.ts";
import type { HeldPower } from "./held-power.ts";
import type { Participant } from "./participant.ts";

// Whether a power is due, and whom it takes.

function sharesWord(words: readonly string[], others: readonly string[]): boolean {
  return others.some((other) => includesWord(words, other));
}

function hitsSoFar({ attacker, target, weapon }: Hit, sameWeapon: boolean): number {
  const hits = attacker?.hits.filter(
    (hit) => hit.target === target && (!sameWeapon || hit.weapon === weapon),
  );
  return hits?.length ?? 1;
}

function fitsBlow({ power: { on, when }, item, onWeapon }: HeldPower, blow: Hit): boolean {
  const ownWeapon = on === "hit" && onWeapon;
  if (ownWeapon && item !== blow.weapon) return false;
  if (blow.hits < when.hits || (when.bonus && !blow.bonus)) return false;
  if (when.range && blow.ranged !== (when.range === "missile")) return false;
  if (when.with.length > 0 && !sharesWord(blow.harms, when.with)) return false;
  // "If two claws hit" fires on the second hit only, and not again on a third.
  return when.attacks < 2 || hitsSoFar(blow, ownWeapon) === when.attacks;
}

export function isDue(owner: Participant, held: HeldPower, blow: Hit | null): boolean {
  const { unlessHurtBy } = held.power.when;
  if ((blow && !fitsBlow(held, blow)) || !hasUse(owner, held)) return false;
  return unlessHurtBy.length === 0 || !sharesWord(owner.hurtBy, unlessHurtBy);
}

/** Whether it has one of these tags or conditions. */
function hasAny({ traits, causes, hp }: Participant, words: readonly string[]): boolean {
  if (sharesWord(words, traits.tags)) return true;
  for (const { condition } of causes) if (includesWord(words, condition)) return true;
  return hp === 0 && includesWord(words, fallenCondition(traits.isMonster));
}

export function hasWhatItTakes({ targetHas, targetLacks }: When, who: Participant): boolean {
  return (
    (targetHas.length === 0 || hasAny(who, targetHas)) &&
    (targetLacks.length === 0 || !hasAny(who, targetLacks))
  );
}

/** A slain monster, a dead character and one who has fled are past a power's reach. A character who is down is not. */
export function isThere(who: Participant): boolean {
  return !who.out && (who.hp > 0 || !who.traits.isMonster);
}

/** The part of an arena that says who is where. */
export interface Surroundings<Who extends Participant> {
  around(who: Who, feet: number): readonly Who[];
  afflictedBy(who: Who): readonly Who[];
}

export function heldBy<Who extends Participant>(arena: Surroundings<Who>, owner: Who): Who[] {
  if (!owner.mayHold) return [];
  return arena
    .afflictedBy(owner)
    .filter(({ causes }) => causes.some((cause) => cause.by === owner.id && endsOn(cause, "release")));
}

/** The targets of a power that finds its own. `other` is the other creature in the blow or the fall. */
export function targetsOf<Who extends Participant>(
  arena: Surroundings<Who>,
  owner: Who,
  power: Power,
  other: Who | null,
): Who[] {
  const { to, when, within, most } = power;
  if (other && !hasWhatItTakes(when, other)) return [];
  if (to === "self") return other || hasWhatItTakes(when, owner) ? [owner] : [];
  if (to === "other" || to === "targets") {
    const inReach = other && isThere(other) && (!within || arena.around(owner, within).includes(other));
    return inReach ? [other] : [];
  }
  const found: Who[] = [];
  for (const who of isArea(power) ? arena.around(owner, within) : heldBy(arena, owner)) {
    const isOfSide = to === "enemies" ? who.side !== owner.side : to !== "allies" || who.side === owner.side;
    if (!isOfSide || !isThere(who) || (!other && !hasWhatItTakes(when, who))) continue;
    if (found.push(who) === most) break;
  }
  return found;
}

/** Regeneration has nothing to do while its owner is unhurt, and so says nothing. */
export function isIdle({ power }: HeldPower, targets: readonly Participant[]): boolean {
  const onlyHeals = power.effects.length > 0 && power.effects.every(({ kind }) => kind === "heal");
  return targets.length === 0 || (onlyHeals && targets.every(({ hp, maxHp }) => hp === maxHp));
}
