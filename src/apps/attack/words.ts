import type { Swing } from "../../data/message/attack.ts";
import type { AttackData } from "../../data/message/card.ts";
import { signed, t } from "../../i18n.ts";
import { attackOf, targetsOf } from "../../play/attack/read-card.ts";
import { shownName } from "../../play/card/figures.ts";
import { EXTRA_HIT_DIE, RULESETS } from "../../rules/attack.ts";
import { MANEUVERS } from "../../rules/resisting.ts";
import type { Blow, RulesetId } from "../../rules/rulesets/ruleset.ts";
import type { Multiplier } from "../../rules/weakness.ts";
import type { RolledDice, SlotLabel } from "../assign/task.ts";

// The dialog and the card say the same things in the same words.

export function hitName(ruleset: RulesetId, { hits, armor }: Blow): string {
  if (hits && RULESETS[ruleset].activeDefense) return t(armor ? "Attack.hitsArmor" : "Attack.hitsFlesh");
  return t(`Attack.hits${hits}`);
}

export function maneuverName(maneuver: string): string {
  return MANEUVERS.has(maneuver) ? t(`Maneuver.${maneuver}`) : maneuver;
}

export function plus(amount: number | string): string {
  return typeof amount === "number" && amount < 0 ? ` − ${-amount}` : ` + ${amount}`;
}

/** "5 + 1d4 + 1" while the extra dice are yet to be rolled. */
export function damageAhead(
  { base, extraDice, extraFlat, bonus, reduction }: Blow,
  { value }: Multiplier,
): string {
  const extras = extraDice ? t("Dice", { count: extraDice, size: EXTRA_HIT_DIE }) : extraFlat;
  const added = [extras, bonus, -reduction].filter(Boolean).map(plus).join("");
  if (value === 1) return `${base}${added}`;
  return added ? `(${base}${added}) × ${value}` : `${base} × ${value}`;
}

export function rolledDice(data: AttackData, swing: Swing): RolledDice[] {
  const pool = RULESETS[data.ruleset].pool(attackOf(data, swing));
  return pool.map(({ size, count }, index) => ({ size, count, result: swing.results[index] ?? 0 }));
}

/** A label for each die: the slots, then the dice that stay where they were rolled. */
export function slotLabels(data: AttackData, swing: Swing): SlotLabel[] {
  const ruleset = RULESETS[data.ruleset];
  const attack = attackOf(data, swing);
  const slots = ruleset.slots(attack);
  const names = targetsOf(data, swing).map(({ party }) => shownName(party));
  const movable = slots.map(({ role, defender }) => ({
    role,
    label: t(`Attack.Slot.${role}`),
    note: names[defender ?? -1] ?? "",
  }));
  const fixed = ruleset.pool(attack).slice(slots.length);
  // In a ruleset with slots, a die that can't be moved is rolled only to check for doubles, which are a fumble.
  return [
    ...movable,
    ...fixed.map(({ role }) => ({
      role,
      label:
        t(slots.length ? "Attack.Slot.doubles" : `Attack.Slot.${role}`) +
        (role === "attack" ? ` ${signed(data.strike.attackBonus)}` : ""),
      note: "",
    })),
  ];
}
