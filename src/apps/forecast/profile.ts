import { parrierOf, protectionOf, weaponOf, wielderOf } from "../../data/actor/combat-numbers.ts";
import { abilityScore, canRage, featuresOf } from "../../data/actor/loadout.ts";
import { isActorOfType, itemsOfType, type Creature } from "../../data/guards.ts";
import type { Condition } from "../../rules/condition-table.ts";
import type { Encounter, Profile, Routine } from "../../rules/forecast/encounter.ts";
import { currentRulesetId, isOn } from "../../settings.ts";

/** These outlast a fight. Any other is over in a round or two, and the forecast starts without it. */
export const LASTING: readonly Condition[] = ["dead", "down", "unconscious", "wounded", "drunk", "raging"];

/** A monster makes all the attacks of one routine, and a character uses one weapon. */
function routinesOf(actor: Creature): Routine[] {
  const weapons = itemsOfType(actor, "weapon").filter(
    ({ system }) => system.equipped && !system.broken && system.quantity > 0,
  );
  if (weapons.length === 0) return [[{ weapon: weaponOf(null), count: 1 }]];
  const routines = new Map<number, Routine>();
  for (const [index, item] of weapons.entries()) {
    const key = actor.type === "monster" ? item.system.routine : index;
    routines.set(key, [...(routines.get(key) ?? []), { weapon: weaponOf(item), count: item.system.count }]);
  }
  return [...routines.values()];
}

export function profileOf(actor: Creature): Profile {
  const { system } = actor;
  const { conditions: _wielding, ...wielder } = wielderOf(actor);
  const { conditions: _protected, defense: _defense, ...protection } = protectionOf(actor);
  const { conditions: _parrying, features: _features, ...parrier } = parrierOf(actor);
  return {
    level: system.level,
    constitution: abilityScore(actor, "con"),
    morale: isActorOfType(actor, "monster") ? actor.system.morale : null,
    stance: system.stance,
    conditions: LASTING.filter((id) => actor.statuses.has(id) || (id === "raging" && canRage(actor))),
    features: featuresOf(actor).map(({ key }) => key),
    armorDefense: system.explained.armorDefense,
    defenseBonus: system.bonuses.defense,
    routines: routinesOf(actor),
    wielder,
    protection,
    parrier: { ...parrier, pools: { ...parrier.pools, forgone: 0 } },
  };
}

export function worldRules(): Pick<Encounter, "ruleset" | "individualInitiative" | "consequences"> {
  return {
    ruleset: currentRulesetId(),
    individualInitiative: isOn("individualInitiative"),
    consequences: isOn("consequences"),
  };
}
