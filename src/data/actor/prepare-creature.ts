import { abilityBonus, clampHp } from "../../rules/creature.ts";
import { armorDefense, BASE_DODGE, fullDefense, reflexSave } from "../../rules/defense.ts";
import { term, total, type Explained } from "../../rules/explained.ts";
import { currentRuleset, isOn } from "../../settings.ts";
import { isCreature } from "../guards.ts";
import { abilityScore, heldShield, wornArmor } from "./loadout.ts";

/** Foundry and modules sometimes prepare an actor again without resetting it, and nothing may add up twice. */
export function startFromStored(actor: Actor.Implementation): void {
  if (!isCreature(actor)) return;
  const { hp, defense, bonuses } = actor.system._source;
  Object.assign(actor.system, { hp: { ...hp }, defense, bonuses: { ...bonuses } });
}

/** Works out what characters and monsters share, given what only their own type knows. */
export function prepareCreature(actor: Actor.Implementation, hpByRules: Explained, baseAttack: number): void {
  if (!isCreature(actor)) return;
  const { system } = actor;
  const { bonuses, overrides } = system;

  const hpTerms = system.hp.max ? [term("entered", system.hp.max)] : hpByRules.terms;
  const hp = total([...hpTerms, term("effects", bonuses.hp)], 1);

  const own = term(actor.type === "monster" ? "printed" : "natural", system.defense);
  const worn = wornArmor(actor).map((armor) => term("item", armor.system.defense, armor.name));
  const armor = armorDefense([own, ...worn], isOn("shieldBonus") ? (heldShield(actor)?.name ?? null) : null);
  // Where defenders parry, Total Defense buys parries and no Defense.
  const defense = fullDefense(
    armor,
    currentRuleset().activeDefense ? new Set() : actor.statuses,
    bonuses.defense,
  );

  const reflex =
    overrides.reflex === null
      ? reflexSave(system.level, abilityBonus(abilityScore(actor, "dex")))
      : [term("reflex", overrides.reflex)];
  const dodge = total([term("base", BASE_DODGE), ...reflex, term("effects", bonuses.dodge)]);

  system.hp.max = hp.value;
  system.hp.value = clampHp(system.hp.value ?? hp.value, hp.value);
  system.defense = defense.value;
  system.dodge = dodge.value;
  system.baseAttack = overrides.baseAttack ?? baseAttack;
  system.explained = { hp, armorDefense: armor, defense, dodge };
}
