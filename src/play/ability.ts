import { protectionOf } from "../data/actor/combat-numbers.ts";
import { isCreature, type Creature, type ItemOf } from "../data/guards.ts";
import type { Power } from "../data/item/ability.ts";
import type { AbilityData } from "../data/message/ability.ts";
import { rollDie, rollsUnseen, type AnyRoll } from "../dice/rolling.ts";
import { t } from "../i18n.ts";
import { warn, warnOf } from "../notifications.ts";
import { CREATURE_REFERENCES, formulaProblem } from "../rules/formula.ts";
import { defenderAgainst } from "../rules/defense.ts";
import { RESIST_DICE, resistDie } from "../rules/resisting.ts";
import { currentRulesetId } from "../settings.ts";
import { storedWeaknesses } from "./attack/targets.ts";
import { figureOf, NOBODY, partyOf, targetedFigures, type Figure } from "./card/figures.ts";
import { postCard } from "./card/post.ts";
import { cannotAct, cannotActCalmly } from "./obstacles.ts";

export const MAX_ABILITY_TARGETS = 50;

type AbilityTarget = AbilityData["targets"][number];

export function abilityTarget(figure: Figure, { save }: Power): AbilityTarget {
  const { weaknesses } = defenderAgainst(protectionOf(figure.actor), { harms: [], ranged: false });
  const saveDie = resistDie(figure.actor.system, save.against);
  return { party: partyOf(figure), weaknesses: storedWeaknesses(weaknesses), saveDie, save: 0 };
}

export function powerOf({ system }: ItemOf<"ability">): Power {
  const { formula, heals, damageType, save, condition } = system;
  return { formula, heals, damageType, save: { ...save }, condition };
}

async function rollFormula(formula: string, actor: Creature | null): Promise<AnyRoll | null> {
  try {
    const roll = new Roll(formula, actor?.getRollData() ?? {});
    await roll.evaluate({ allowInteractive: !rollsUnseen() });
    return Number.isFinite(roll.total) ? roll : null;
  } catch {
    return null;
  }
}

/** Rolls a power and its targets' saves, and posts the card. False when nothing was rolled. */
export async function rollPower(
  item: AbilityData["item"],
  power: Power,
  actor: Creature | null,
  figures: readonly Figure[],
): Promise<boolean> {
  if (figures.length > MAX_ABILITY_TARGETS) {
    warn("Attack.Obstacle.tooManyTargets", {
      weapon: item.name,
      most: MAX_ABILITY_TARGETS,
      count: figures.length,
    });
    return false;
  }
  // Foundry would roll an unknown reference as 0.
  const problem = formulaProblem(
    power.formula,
    actor ? Object.keys(foundry.utils.flattenObject(actor.getRollData())) : CREATURE_REFERENCES,
  );
  if (problem?.cause === "reference") {
    warn("Formula.reference", { word: problem.word });
    return false;
  }
  const roll = power.formula ? await rollFormula(power.formula, actor) : undefined;
  if (roll === null) {
    warn("Attack.Obstacle.badFormula", { name: item.name, formula: power.formula });
    return false;
  }

  const rolls = roll ? [roll] : [];
  const targets = figures.map((figure) => abilityTarget(figure, power));
  for (const target of targets.filter(({ saveDie }) => power.save.dc && saveDie)) {
    const save = await rollDie(target.saveDie, true);
    target.save = save.total ?? 0;
    rolls.push(save);
  }

  const source = actor && figureOf(actor);
  const system: AbilityData = {
    state: "assigned",
    doubt: "",
    ruleset: currentRulesetId(),
    source: source ? partyOf(source) : NOBODY,
    item,
    receipts: [],
    power,
    total: Math.floor(roll?.total ?? 0),
    // With nobody targeted there is still a result, for the GM to apply.
    targets: targets.length
      ? targets
      : [{ party: NOBODY, weaknesses: [], saveDie: RESIST_DICE.usual, save: 0 }],
  };
  return (await postCard({ type: "ability", system }, source, rolls)) !== undefined;
}

/** Why the ability can't be used, in words; null when it can. */
export function abilityObstacle(actor: Creature, { name, system }: ItemOf<"ability">): string | null {
  const { max, spent } = system.uses;
  if (max > 0 && spent >= max) return t("Attack.Obstacle.noUses", { name });
  return system.heals ? cannotActCalmly(actor) : cannotAct(actor);
}

export async function useAbility(item: ItemOf<"ability">): Promise<void> {
  const actor: unknown = item.actor;
  if (!isCreature(actor) || !actor.isOwner) return warn("Attack.Obstacle.notOwner", { name: item.name });
  const obstacle = abilityObstacle(actor, item);
  if (obstacle) return warnOf(obstacle);
  const label = { id: item.id ?? "", name: item.name, img: item.img ?? "" };
  const rolled = await rollPower(label, powerOf(item), actor, targetedFigures());
  const { max, spent } = item.system.uses;
  if (rolled && max > 0) await item.update({ system: { uses: { spent: spent + 1 } } });
}
