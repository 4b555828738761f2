import { sum } from "../../rules/dice.ts";
import type { OwnedPower } from "../../rules/fight/held-power.ts";
import { isCondition } from "../../rules/condition-table.ts";
import type { Effect, EffectOf } from "../../rules/powers/power.ts";
import {
  withBonuses,
  withCause,
  type Bonuses,
  type Profile,
  type Routine,
} from "../../rules/tactics/profile.ts";
import { isOn } from "../../settings.ts";
import { isActorOfType, itemsOfType, type Creature } from "../guards.ts";
import { causesOf } from "./causes.ts";
import { parrierOf, protectionOf, weaponOf, wielderOf } from "./combat-numbers.ts";
import { droppedWeaponId, featuresOf, heldShield, weaponsInHand, wornArmor } from "./loadout.ts";
import { traitsOf } from "./traits.ts";

/** Version 13 keeps an effect's changes on it and numbers their modes. 14 keeps them in its `system` and names them. */
interface Changing {
  system: { changes?: { key: string; value: unknown; type?: string; mode?: number }[] };
  changes: NonNullable<Changing["system"]["changes"]>;
}

const ADD_MODE = 2;

/** A monster makes all the attacks of one routine, and a character uses one weapon. It can pick up one that it dropped. */
function routinesOf(actor: Creature): Routine[] {
  const [inHand, dropped] = [weaponsInHand(actor), droppedWeaponId(actor)];
  const weapons = itemsOfType(actor, "weapon").filter((item) => inHand.includes(item) || item.id === dropped);
  const routines = new Map<number, Routine>();
  for (const [index, item] of weapons.entries()) {
    const key = actor.type === "monster" ? item.system.routine : index;
    const attack = { item: item.id ?? "", weapon: weaponOf(item), count: item.system.count };
    routines.set(key, [...(routines.get(key) ?? []), attack]);
  }
  return [...routines.values()];
}

/** The Active Effect that a power gives, as conditions and plain bonuses. A change that doesn't add has no amount. */
function spellOut(gift: EffectOf<"bonus">, item: Item.Implementation | undefined): Effect[] {
  const effect = item?.effects.find(({ uuid }) => uuid === gift.copyOf);
  if (!effect) return [gift];
  const changing = effect as unknown as Changing;
  const { until, count, onSave, stage } = gift;
  return [
    ...[...effect.statuses].filter(isCondition).map((condition): Effect => ({
      kind: "condition",
      condition,
      until: until || "fight",
      count,
      onSave,
      stage,
    })),
    ...(changing.system.changes ?? changing.changes).map((change) => {
      const adds = change.type ? change.type === "add" : change.mode === ADD_MODE;
      return { ...gift, key: change.key, amount: (adds && Number(change.value)) || 0, copyOf: "" };
    }),
  ];
}

function withGiftsSpelledOut(actor: Creature, owned: OwnedPower): OwnedPower {
  const effects = owned.power.effects.flatMap((effect) =>
    effect.kind === "bonus" && effect.copyOf ? spellOut(effect, actor.items.get(owned.item)) : effect,
  );
  return { ...owned, power: { ...owned.power, effects } };
}

export function profileOf(actor: Creature): Profile {
  const { system } = actor;
  const { conditions: _wielding, ...wielder } = wielderOf(actor);
  const { dodge, armor, size, naturalDr, drVersus } = protectionOf(actor);
  const { conditions: _parrying, features: _features, ...parrier } = parrierOf(actor);
  const traits = traitsOf(actor);
  const routines = routinesOf(actor);
  const now: Profile = {
    traits: { ...traits, powers: traits.powers.map((owned) => withGiftsSpelledOut(actor, owned)) },
    morale: isActorOfType(actor, "monster") ? actor.system.morale : null,
    stance: system.stance,
    features: featuresOf(actor).map(({ key }) => key),
    armor: {
      own: system._source.defense,
      worn: wornArmor(actor).map((item) => ({ id: item.id ?? "", defense: item.system.defense })),
      shield: (isOn("shieldBonus") && heldShield(actor)?.id) || "",
    },
    defenseBonus: sum(
      system.explained.defense.terms.map(({ reason, amount }) => (reason === "effects" ? amount : 0)),
    ),
    routines,
    wielder,
    protection: { dodge, armor, size, naturalDr, drVersus },
    parrier: {
      ...parrier,
      holds: parrier.holds === "nothing" && routines.length > 0 ? "melee" : parrier.holds,
      pools: { ...parrier.pools, forgone: 0 },
    },
  };
  // Take out the bonuses that its causes give. Whoever plays the profile adds them back for as long as they last.
  return withBonuses(
    now,
    causesOf(actor).reduce((bonuses: Bonuses, cause) => withCause(bonuses, cause, -1), {}),
  );
}
