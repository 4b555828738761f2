import { MAX_ATTACKS } from "../../data/item/weapon.ts";
import type { Attempt, AttackTarget, Swing } from "../../data/message/attack.ts";
import type { Action, AttackData, CardData } from "../../data/message/card.ts";
import { isOrder } from "../../rules/assignment.ts";
import { EXTRA_HIT_DIE, RULESETS } from "../../rules/attack.ts";
import { canShow, MAX_DICE_IN_FORMULA } from "../../rules/dice.ts";
import { resistDie, resists } from "../../rules/resisting.ts";
import type { Attack, Blow, Outcome } from "../../rules/rulesets/ruleset.ts";

/** One swing at one target. */
export interface CardBlow {
  swing: Swing;
  attempt: Attempt;
  target: AttackTarget;
  blow: Blow;
}

/** One of a card's attacks, the first by default. It shares its swings and targets with `data`. */
export function attackIn(
  { state, ruleset, actions }: CardData,
  action: Action | undefined = actions[0],
): AttackData | null {
  return action?.attack
    ? { ...action.attack, source: action.source, item: action.item, state, ruleset }
    : null;
}

export function targetsOf(data: AttackData, swing: Swing): AttackTarget[] {
  return swing.aims.flatMap((attempt) => data.targets[attempt.target] ?? []);
}

/** A swing as the rules see it. */
export function attackOf(data: AttackData, swing: Swing): Attack {
  const defenders = targetsOf(data, swing).map(({ defender }, index) => {
    const attempt = swing.aims[index];
    return {
      ...defender,
      parry: attempt?.defense === "parry" ? attempt.parryDie + attempt.parryBonus : null,
    };
  });
  const { ruleset, strike } = data;
  return { ruleset, strike, defenders, situation: swing.situation, maneuverOnly: swing.maneuver !== "" };
}

export function outcomeOf(data: AttackData, swing: Swing): Outcome {
  return RULESETS[data.ruleset].resolve(attackOf(data, swing), swing.results, swing.order);
}

export function blowsOfSwing(data: AttackData, swing: Swing): CardBlow[] {
  const { blows } = outcomeOf(data, swing);
  return swing.aims.flatMap((attempt, index) => {
    const [target, blow] = [data.targets[attempt.target], blows[index]];
    return target && blow ? [{ swing, attempt, target, blow }] : [];
  });
}

export function blowsOf(data: AttackData): CardBlow[] {
  return data.swings.flatMap((swing) => blowsOfSwing(data, swing));
}

export function maneuverWorked({ attempt, blow }: Pick<CardBlow, "attempt" | "blow">): boolean {
  return attempt.resist !== null && !resists(attempt.resist, blow.dc);
}

/** A defender has yet to dodge or parry, so the attack's dice stay unseen. */
export function awaitsDefense({ swings }: Pick<AttackData, "swings">): boolean {
  return swings.some(({ aims }) => aims.some(({ defense }) => defense === "open"));
}

function followUpsFit({ swing, attempt, target, blow }: CardBlow): boolean {
  const extrasFit = attempt.extras.every((result) => canShow({ count: 1, size: EXTRA_HIT_DIE }, result));
  const resistFits =
    attempt.resist === null || (swing.maneuver !== "" && attempt.resist <= resistDie(target, swing.maneuver));
  return extrasFit && resistFits && attempt.extras.length === blow.extraDice;
}

function swingFits(data: AttackData, swing: Swing): boolean {
  const ruleset = RULESETS[data.ruleset];
  const attack = attackOf(data, swing);
  const pool = ruleset.pool(attack);
  const aimed = attack.defenders.length;
  return (
    aimed === swing.aims.length &&
    (aimed === 1 ||
      (aimed === 2 && data.strike.extraAttacks && swing.aims[0]?.target !== swing.aims[1]?.target)) &&
    pool.length === swing.results.length &&
    pool.every(
      (dice, index) =>
        dice.count <= MAX_DICE_IN_FORMULA && dice.size <= 100 && canShow(dice, swing.results[index] ?? 0),
    ) &&
    isOrder(swing.order, ruleset.slots(attack).length) &&
    (data.state === "rolled" || blowsOfSwing(data, swing).every(followUpsFit))
  );
}

/** Whether every result on the card could have come from the die that it is put down to. */
export function diceFit(data: AttackData): boolean {
  const { length } = data.swings;
  return length > 0 && length <= MAX_ATTACKS && data.swings.every((swing) => swingFits(data, swing));
}
