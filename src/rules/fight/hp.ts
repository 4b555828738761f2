import { endsByHp, mayEndByHp, type Cause } from "../causes.ts";
import { clampHp } from "../creature.ts";
import { consequence, survival, WOUND_CHECK_DIE, type WoundCheck } from "../wounds.ts";
import { causeOf, endOn, setCauses } from "./afflict.ts";
import type { Arena } from "./arena.ts";
import type { Participant } from "./participant.ts";

const NO_HARMS: readonly string[] = [];

/** The roll that a wound calls for: to stay alive when down already, or else against a lasting effect. */
function checkWound(arena: Arena, who: Participant, damage: number): WoundCheck | null {
  if (who.lifeless) return null;
  if (who.hp === 0)
    return who.traits.isMonster || !arena.survivalChecks
      ? null
      : survival(arena.roll(WOUND_CHECK_DIE), who.score("con"));
  if (!arena.consequences || damage >= who.hp) return null;
  return consequence(arena.roll(WOUND_CHECK_DIE), who.score("con"), who.traits.values["level"] ?? 0, damage);
}

function causesAfter({ causes, hp }: Participant, amount: number): Cause[] {
  return causes.filter((cause) => !endsByHp(cause, amount, hp));
}

/** Ends the conditions that this change of HP ends, and adds the one from its wound check. Both are logged already. */
function followHp(
  arena: Arena,
  who: Participant,
  amount: number,
  lasting: Cause | null,
  by: Participant | null,
): void {
  const isOver = mayEndByHp(who.endings, amount, who.hp);
  if (lasting || isOver) {
    const kept = isOver ? causesAfter(who, amount) : who.causes;
    setCauses(arena, who, lasting ? [...kept, lasting] : kept);
  }
  if (amount > 0 && by && by.side !== who.side) endOn(arena, who, "betrayal");
}

/**
 * Takes HP away, or with a negative amount gives it, and ends what that ends. Gives the HP really lost.
 * `hitWith` is the weapon's id when this is a hit, which counts as one even for no damage.
 */
export function changeHp(
  arena: Arena,
  who: Participant,
  offered: number,
  harms: readonly string[],
  by: Participant | null,
  hitWith: string | null = null,
): number {
  const amount = offered === 0 || (who.invulnerable && offered > 0) ? 0 : arena.amountFor(who, offered);
  if (amount === 0 && hitWith === null) return 0;
  const check = amount > 0 ? checkWound(arena, who, amount) : null;
  const before = who.hp;
  const hp = (who.hp = clampHp(before - amount, who.maxHp));
  if (who.mindsHarms && amount > 0) who.hurtBy.push(...harms);

  const lasting = check?.condition ? causeOf(arena, who, check.condition) : null;
  arena.log?.add(who, {
    amount,
    harms: [...harms],
    by: by?.id ?? "",
    hitWith,
    check,
    sets: lasting ? [lasting] : [],
  });
  if (lasting || who.endings.length > 0) followHp(arena, who, amount, lasting, by);
  if ((hp === 0) !== (before === 0)) arena.changed(who);
  return before - hp;
}

/** A monster at 0 HP is past healing that doesn't raise the fallen. A character who is down is not. */
export function heal(
  arena: Arena,
  who: Participant,
  amount: number,
  by: Participant | null,
  raises: boolean,
): void {
  if (who.lifeless || (who.hp === 0 && who.traits.isMonster && !raises)) return;
  changeHp(arena, who, 0 - (arena.halvesHealing(who) ? Math.floor(amount / 2) : amount), NO_HARMS, by);
}
