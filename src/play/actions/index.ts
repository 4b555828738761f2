import { isCreature, type Creature } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { warnOf } from "../../notifications.ts";
import { postNotice } from "../notice.ts";
import { obstacleIf } from "../obstacles.ts";
import type { ActionRule } from "./action.ts";
import { intimidate, mightyStrength, quaff, rage } from "./barbarian.ts";
import { morale, reaction } from "./monster.ts";
import { breakFree, letGo, pickUp, standUp } from "./recovery.ts";
import { totalDefense } from "./total-defense.ts";

export interface Action {
  id: string;
  label: string;
  /** Font Awesome classes. */
  icon: string;
  hint: string;
  /** Only for toggles. */
  pressed?: boolean;
  /** Why it can't be done just now. */
  obstacle: string | null;
  /** Does it and posts a notice, or else tells the user the obstacle. */
  run(): Promise<void>;
}

const RULES = [
  standUp,
  pickUp,
  breakFree,
  letGo,
  totalDefense,
  rage,
  quaff,
  mightyStrength,
  intimidate,
  morale,
  reaction,
];

/** The actors with an action under way, so that a double click is one action. */
const busy = new Set<string | null>();

function obstacleTo(rule: ActionRule, actor: Creature): string | null {
  return obstacleIf(!actor.isOwner, "notOwner") ?? rule.obstacle(actor);
}

export function actionOf(rule: ActionRule, actor: Creature): Action {
  const label = t(`Action.${rule.id}.label`);
  const icon = `fa-solid fa-${rule.icon}`;

  async function run(): Promise<void> {
    if (busy.has(actor.uuid) || !rule.isOffered(actor)) return;
    const obstacle = obstacleTo(rule, actor);
    if (obstacle) return warnOf(obstacle);
    busy.add(actor.uuid);
    try {
      await postNotice({ actor, title: label, icon, ...(await rule.perform(actor)) });
    } finally {
      busy.delete(actor.uuid);
    }
  }

  return {
    id: rule.id,
    label,
    icon,
    hint: t(`Action.${rule.id}.${rule.hintKey?.(actor) ?? "hint"}`),
    ...(rule.isPressed && { pressed: rule.isPressed(actor) }),
    obstacle: obstacleTo(rule, actor),
    run,
  };
}

/** What the actor can do besides attack, as of now. */
export function actionsOf(actor: Actor.Implementation): Action[] {
  if (!isCreature(actor)) return [];
  return RULES.filter((rule) => rule.isOffered(actor)).map((rule) => actionOf(rule, actor));
}
