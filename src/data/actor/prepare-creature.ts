import { drainOf, type Cause } from "../../rules/causes.ts";
import { ABILITIES, abilityBonus, clampHp } from "../../rules/creature.ts";
import { armorDefense, BASE_DODGE, fullDefense, reflexSave } from "../../rules/defense.ts";
import { term, total, type Explained, type Term } from "../../rules/explained.ts";
import { NO_STRIKE_BONUSES } from "../../rules/strike.ts";
import { currentRuleset, isOn } from "../../settings.ts";
import { isActorOfType, isCreature, itemsOfType, type Creature } from "../guards.ts";
import { causesOf } from "./causes.ts";
import { abilityScore, featuresInUse, heldShield, wornArmor } from "./loadout.ts";

/** What only a creature's own type knows. */
export interface ByRules {
  hp: Explained;
  baseAttack: number;
}

/** The stored numbers that effects may change. */
const AFFECTED = [
  "bonuses",
  "abilities",
  "coins",
  "speed",
  "morale",
  "level",
  "naturalDr",
  "overrides",
  "resistsWell",
];

function hpTerms({ system }: Creature, byRules: ByRules): Term[] {
  const { max } = system._source.hp;
  return max ? [term("entered", max)] : byRules.hp.terms;
}

function armorOf(actor: Creature): Explained {
  const own = term(actor.type === "monster" ? "printed" : "natural", actor.system._source.defense);
  const worn = wornArmor(actor).map((armor) => term("item", armor.system.defense, armor.name));
  return armorDefense([own, ...worn], isOn("shieldBonus") ? (heldShield(actor)?.name ?? null) : null);
}

function dodgeTerms(actor: Creature): Term[] {
  const { overrides, level } = actor.system;
  const reflex =
    overrides.reflex === null
      ? reflexSave(level, abilityBonus(abilityScore(actor, "dex")))
      : [term("reflex", overrides.reflex)];
  return [term("base", BASE_DODGE), ...reflex];
}

/** Foundry and modules sometimes prepare an actor again without resetting it, and nothing may add up twice. */
export function startFromStored(actor: Actor.Implementation): void {
  if (!isCreature(actor)) return;
  const stored = Object.entries(actor.system._source).filter(([key]) => AFFECTED.includes(key));
  Object.assign(actor.system, foundry.utils.deepClone(Object.fromEntries(stored)));
}

/**
 * Runs before Active Effects, and fills in the real numbers. An effect that adds 5 to maximum HP must find 15 there,
 * and not the 0 that is stored.
 */
export function prepareForEffects(actor: Actor.Implementation, byRules: ByRules): void {
  if (!isCreature(actor)) return;
  const { system } = actor;
  const before = {
    hp: total(hpTerms(actor, byRules), 1).value,
    defense: armorOf(actor).value,
    dodge: total(dodgeTerms(actor)).value,
    baseAttack: system.overrides.baseAttack ?? byRules.baseAttack,
  };
  const { hp, ...others } = before;
  const weapons = itemsOfType(actor, "weapon").map(({ id }) => [id ?? "", { ...NO_STRIKE_BONUSES }] as const);
  Object.assign(system, {
    ...others,
    hp: { value: system._source.hp.value ?? hp, max: hp },
    beforeEffects: before,
    weaponBonuses: Object.fromEntries(weapons),
  });
}

/** No effect changes current HP: it would be added again after every blow. */
export function prepareCurrentHp({ system }: Creature): void {
  system.hp.value = clampHp(system._source.hp.value ?? system.hp.max, system.hp.max);
}

function drainScores(actor: Creature, causes: readonly Cause[]): void {
  actor.system.drained = Object.fromEntries(ABILITIES.map((key) => [key, drainOf(causes, key)]));
  if (!isActorOfType(actor, "character")) return;
  const { abilities } = actor.system;
  for (const key of ABILITIES) abilities[key] = Math.max(0, abilities[key] - drainOf(causes, key));
}

/** Works each number out again, since effects may have changed its parts, and adds what they did to the whole. */
export function prepareCreature(actor: Actor.Implementation, byRules: ByRules): void {
  if (!isCreature(actor)) return;
  const { system } = actor;
  const { bonuses, overrides, beforeEffects } = system;
  const added = (key: keyof typeof beforeEffects, now: number): number =>
    Math.floor(now - beforeEffects[key]) || 0;

  const causes = causesOf(actor);
  drainScores(actor, causes);
  const full = total(
    [...hpTerms(actor, byRules), term("effects", bonuses.hp + added("hp", system.hp.max))],
    1,
  );
  const hp = total([...full.terms, term("drained", 0 - drainOf(causes, "maxHp"))], 1);
  const armor = armorOf(actor);
  // Where defenders parry, Total Defense buys parries and no Defense.
  const defense = fullDefense(
    armor,
    currentRuleset().activeDefense ? new Set() : actor.statuses,
    bonuses.defense + added("defense", system.defense),
  );
  const dodge = total([...dodgeTerms(actor), term("effects", bonuses.dodge + added("dodge", system.dodge))]);

  const knacks = featuresInUse(actor).flatMap((feature) => feature.system.resistsWell);
  system.resistsWell = [...new Set([...system.resistsWell, ...knacks])];
  system.fullHp = full.value;
  system.hp.max = hp.value;
  prepareCurrentHp(actor);
  system.defense = defense.value;
  system.dodge = dodge.value;
  system.baseAttack = (overrides.baseAttack ?? byRules.baseAttack) + added("baseAttack", system.baseAttack);
  system.explained = { hp, armorDefense: armor, defense, dodge };
}
