import { DRAINED, endsOn, FALLEN, type Cause } from "./causes.ts";
import { COPPER_IN } from "./coins.ts";
import { ruleOf } from "./condition-table.ts";
import { sum } from "./dice.ts";
import { DAY } from "./hirelings.ts";

export const WEEK = 7 * DAY;
/** In copper, as all prices here are. */
export const UPKEEP = 10 * COPPER_IN.gp;
export const CURE = 100 * COPPER_IN.gp;

/** In the order in which a purse pays them. */
export const CHARGE_KINDS = ["upkeep", "wages", "cure"] as const;

export interface Charge {
  kind: (typeof CHARGE_KINDS)[number];
  /** Who it is for, and whose purse should pay. */
  whom: string;
  payer: string;
  price: number;
}

export interface Settled extends Charge {
  /** Null when it goes unpaid. */
  paidBy: { payer: string; amount: number }[] | null;
}

/**
 * Pays each charge in full or not at all. Everyone pays their own first. Where purses are `shared`, whoever has
 * most left then makes up what the others lack.
 */
export function settleCharges(
  charges: readonly Charge[],
  purses: ReadonlyMap<string, number>,
  shared: boolean,
): Settled[] {
  const left = new Map(purses);
  const has = (payer: string): number => left.get(payer) ?? 0;
  function draw(price: number, payers: readonly string[]): Settled["paidBy"] {
    if (sum(payers.map(has)) < price) return null;
    let owed = price;
    return payers.flatMap((payer) => {
      const amount = Math.min(owed, has(payer));
      owed -= amount;
      left.set(payer, has(payer) - amount);
      return amount > 0 ? { payer, amount } : [];
    });
  }

  const settled = CHARGE_KINDS.flatMap((kind) => charges.filter((charge) => charge.kind === kind)).map(
    (charge) => ({ ...charge, paidBy: draw(charge.price, [charge.payer]) }),
  );
  for (const charge of shared ? settled : []) {
    const friends = [...left.keys()]
      .filter((payer) => payer !== charge.payer)
      .sort((a, b) => has(b) - has(a));
    charge.paidBy ??= draw(charge.price, [charge.payer, ...friends]);
  }
  return settled;
}

/** What each purse pays in all. */
export function paymentsOf(settled: readonly Settled[]): Map<string, number> {
  const payments = new Map<string, number>();
  for (const { payer, amount } of settled.flatMap(({ paidBy }) => paidBy ?? []))
    payments.set(payer, (payments.get(payer) ?? 0) + amount);
  return payments;
}

/**
 * Whether a week in town from `time` ends this cause with no cure bought. Drains heal only for those who pay for
 * lodging.
 */
export function passesInAWeek(cause: Cause, time: number, isLodged: boolean): boolean {
  const { condition, what, end } = cause;
  if (condition === DRAINED) return isLodged && (what !== "maxHp" || end.until !== "cured");
  if (end.until === "minutes") return end.time <= time + WEEK;
  const { out, helpless, welcome } = ruleOf(condition);
  return end.until !== "cured" || endsOn(cause, "rest") || welcome || (out && !helpless);
}

/** What only a cure ends. The causes that one power left are one thing. */
export function ailmentsOf(causes: readonly Cause[], time: number): Map<string, Cause[]> {
  const ailments = new Map<string, Cause[]>();
  for (const cause of causes) {
    const isWelcome = cause.condition ? ruleOf(cause.condition).welcome : cause.amount > 0;
    if (isWelcome || cause.id === FALLEN || passesInAWeek(cause, time, true)) continue;
    const thing = cause.name || cause.condition;
    ailments.set(thing, [...(ailments.get(thing) ?? []), cause]);
  }
  return ailments;
}

export function inheritedXp(xp: number): number {
  return Math.floor(xp / 2);
}
