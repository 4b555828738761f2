import type { Combatant } from "./combatant.ts";
import type { Arm } from "./form.ts";
import { harmOfPlan, plansOf, type ReadyRoutine } from "./matchups.ts";
import { NO_ORDERS, type Orders, type Outlook } from "./outlook.ts";
import { aim, canStrikeWithAny, pickTarget, reaches, sparesEnemies } from "./targets.ts";
import { useOf, type ChosenUse } from "./uses.ts";

// What a creature does with its turn. The monsters' turn at the table and the forecast both choose here.

/** A routine, and the target of its first attack. */
export interface Assault {
  plan: ReadyRoutine;
  target: Combatant;
}

/** The best routine that reaches somebody. A lesser one is taken before a helpless target is. */
function assaultInReach(
  who: Combatant,
  guess: Combatant,
  plans: readonly ReadyRoutine[],
  outlook: Outlook,
): Assault | null {
  for (const plan of plans) {
    if (canStrikeWithAny(who, plan, guess, outlook)) return { plan, target: guess };
    for (const arm of plan) {
      const target = pickTarget(who, arm, outlook);
      if (target && (target.canAct || !guess.canAct)) return { plan, target };
    }
  }
  return null;
}

function bestAssault(who: Combatant, outlook: Outlook): Assault | null {
  const target = pickTarget(who, null, outlook);
  if (!target) return null;
  const plans = plansOf(who.catalogue, who.form, target.form);
  const plan = plans[0];
  return plan && outlook.reaches === null ? { plan, target } : assaultInReach(who, target, plans, outlook);
}

/** The GM's word holds even where the blow can do no harm. A target that is out of reach is passed over. */
function orderedAssault(who: Combatant, outlook: Outlook, { target, item }: Orders): Assault | null {
  const { catalogue, form } = who;
  const named = form.routines.filter((plan) => plan.some((arm) => arm.item === item));
  if (target) {
    const plans = named.length > 0 ? named : [...plansOf(catalogue, form, target.form), ...form.routines];
    const plan = plans.find((each) => each.some((arm) => reaches(who, target, arm, outlook)));
    if (plan) return { plan, target };
  }
  if (named.length === 0) return bestAssault(who, outlook);
  const guess = pickTarget(who, null, outlook);
  return guess && assaultInReach(who, guess, named, outlook);
}

/** Help where it is needed, or else the power that does more harm than `assault`, if there is one. */
function betterUse(
  who: Combatant,
  assault: Assault | null,
  outlook: Outlook,
  orders: Orders,
): ChosenUse | null {
  const isNamed = orders.item !== "";
  let best: ChosenUse | null = null;
  for (const held of who.form.actions) {
    if (isNamed && held.item !== orders.item) continue;
    const use = useOf(who, held, outlook, orders);
    if (use?.harm === 0 && !orders.target) return use;
    if (use && use.harm > (best?.harm ?? 0)) best = use;
  }
  if (!best || !assault || isNamed) return best;
  return best.harm > harmOfPlan(who.catalogue, who.form, assault.plan, assault.target.form) ? best : null;
}

/** Its best routine, or a ready power that is worth more. Null when there is nothing that it can do. */
export function chooseAction(
  who: Combatant,
  outlook: Outlook,
  orders = NO_ORDERS,
): Assault | ChosenUse | null {
  let assault: Assault | null = null;
  if (!sparesEnemies(who, outlook))
    assault = orders === NO_ORDERS ? bestAssault(who, outlook) : orderedAssault(who, outlook, orders);
  return (who.form.actions.length > 0 && betterUse(who, assault, outlook, orders)) || assault;
}

/** The condition that it ends in place of moving: it picks up its weapon, or else stands. */
export function chooseRecovery({ form }: Combatant): string | undefined {
  return form.recovery;
}

export interface AimedAttack {
  /** `arm.item` is the weapon's id. */
  arm: Arm;
  target: Combatant;
  /** The GM chose the target. */
  named: boolean;
}

/** A whole turn, chosen before any of it is played. The powers come first. */
export interface Turn {
  who: Combatant;
  uses: ChosenUse[];
  attacks: AimedAttack[];
}

function aimAll(
  who: Combatant,
  { plan, target: first }: Assault,
  outlook: Outlook,
  orders: Orders,
): AimedAttack[] {
  const arms = plan.flatMap((arm) => Array.from({ length: arm.count }, () => arm));
  return arms.flatMap((arm, place): AimedAttack | [] => {
    if (orders.target && reaches(who, orders.target, arm, outlook))
      return { arm, target: orders.target, named: true };
    const target = aim(who, arm, place === 0 ? first : null, outlook);
    return target ? { arm, target, named: false } : [];
  });
}

export function planTurn(who: Combatant, outlook: Outlook, orders = NO_ORDERS): Turn {
  if (!who.canAct) return { who, uses: [], attacks: [] };
  const free = who.form.freePowers.flatMap((held) => useOf(who, held, outlook, orders) ?? []);
  const action = chooseAction(who, outlook, orders);
  if (action && "held" in action) return { who, uses: [...free, action], attacks: [] };
  return { who, uses: free, attacks: action ? aimAll(who, action, outlook, orders) : [] };
}

/** Where a planned attack goes when its moment comes; null when it isn't made. A named target is kept until it falls. */
export function reaim(
  who: Combatant,
  { arm, target, named }: AimedAttack,
  outlook: Outlook,
): Combatant | null {
  if (!who.canAct || sparesEnemies(who, outlook)) return null;
  return named && target.hp > 0 && !target.out ? target : aim(who, arm, target, outlook);
}
