import { chatMode } from "../../compat.ts";
import type { Card, Creature, ItemOf } from "../../data/guards.ts";
import { warn, warnOf } from "../../notifications.ts";
import { once } from "../../once.ts";
import { reachOf } from "../../play/attack/reach.ts";
import { orderObstacle, rollAttack, type AttackOrder } from "../../play/attack/roll-attack.ts";
import { isFigure, type Target } from "../../play/attack/targets.ts";
import { targetedFigures } from "../../play/card/figures.ts";
import { NO_SITUATION } from "../../rules/attack.ts";
import type { Situation } from "../../rules/rulesets/ruleset.ts";
import { currentRulesetId, isOn } from "../../settings.ts";
import { showOpenAssignments } from "../assign/assignment-dialog.ts";
import { finishAttack } from "./finish-attack.ts";
import { doubtsAbout, goesAhead } from "./leftover-targets.ts";
import { askForTarget } from "./target-prompt.ts";

export interface AttackOptions {
  thrown?: boolean;
  opportunity?: boolean;
  /** Takes the most-damage assignment without asking. */
  skipDialog?: boolean;
  situation?: Situation;
  /** The user's own targets, unless given. Those that are given are struck with no questions. */
  targets?: readonly Target[];
}

function warnIfBlocked(order: AttackOrder): boolean {
  const obstacle = orderObstacle(order);
  if (obstacle) warnOf(obstacle);
  return obstacle !== null;
}

async function attack(
  actor: Creature,
  weapon: ItemOf<"weapon"> | null,
  options: AttackOptions,
): Promise<Card | null> {
  const {
    thrown = false,
    opportunity = false,
    situation = NO_SITUATION,
    targets = targetedFigures(),
  } = options;
  const order: AttackOrder = {
    actor,
    weapon,
    thrown,
    opportunity,
    situation,
    targets,
    ruleset: currentRulesetId(),
    mode: chatMode(),
  };
  if (!actor.isOwner) {
    warn("Attack.Obstacle.notOwner", { name: actor.name });
    return null;
  }
  if (warnIfBlocked(order)) return null;
  if (targets.length === 0) {
    const answer = await askForTarget(actor, situation);
    if (!answer || warnIfBlocked(order)) return null;
    Object.assign(order, { targets: [answer.target], situation: answer.situation });
  } else if (!options.targets) {
    const doubts = doubtsAbout(actor, targets.filter(isFigure), reachOf(weapon, thrown));
    if (!(await goesAhead(doubts)) || warnIfBlocked(order)) return null;
  }

  const assigns = !options.skipDialog && (actor.type === "character" || isOn("monstersAssign"));
  const card = await rollAttack(order, assigns);
  if (card?.system.state === "rolled") await finishAttack(card);
  return card;
}

/**
 * From a click on a weapon to its finished card. No weapon means bare hands. Null when nothing was rolled, as when
 * the same attack is still under way.
 */
export async function startAttack(
  actor: Creature,
  weapon: ItemOf<"weapon"> | null,
  options: AttackOptions = {},
): Promise<Card | null> {
  const named = options.targets?.filter(isFigure).map((target) => target.actor.uuid) ?? [];
  const intent = ["attack", actor.uuid, weapon?.id, ...named].join(" ");
  const made = await once(intent, async () => ({ card: await attack(actor, weapon, options) }));
  // Its dice may be waiting in a window that the sheet has covered.
  if (!made) await showOpenAssignments();
  return made?.card ?? null;
}
