import { storedPowers } from "../item/powers.ts";
import { OLD_POWER_KEYS, type OldPower, type Source } from "./format-1.ts";
import { featurePowers } from "./items.ts";
import { effectsOf, withoutBlanks } from "./powers.ts";

interface StoredPower {
  save?: Source;
  uses?: Source;
  effects?: { kind: string; formula?: string; type?: string; onSave?: string; condition?: string }[];
}

/** Its first amount and its first condition stand for the old ones. The other effects stay as they are. */
function editedEffects({ effects = [] }: StoredPower, change: OldPower): Source[] {
  const amount = effects.find(({ kind }) => kind === "damage" || kind === "heal");
  const condition = "condition" in change && effects.find(({ kind }) => kind === "condition");
  const changesAmount =
    ["formula", "heals", "damageType"].some((key) => key in change) || change.save?.damage;
  const old = { formula: amount?.formula, heals: amount?.kind === "heal", damageType: amount?.type };
  const save = { damage: change.save?.damage ?? amount?.onSave };
  const made = effectsOf(changesAmount ? { ...old, ...change, save } : change);
  return [
    ...made,
    ...effects.filter((effect) => effect !== condition && !(changesAmount && effect === amount)),
  ];
}

function edited(power: StoredPower, change: OldPower): Source {
  const { damage: _damage, ...save } = change.save ?? {};
  return withoutBlanks({
    ...power,
    save: change.save ? { ...power.save, ...save } : power.save,
    uses: change.uses ? { ...power.uses, ...change.uses } : power.uses,
    effects: editedEffects(power, change),
  });
}

/** The item's powers, once an old macro's change has been made to the one that is used. */
function powersAfter(item: Item.Implementation, change: OldPower): Source[] {
  const powers = storedPowers(item);
  const used = powers.find(({ on }) => !on || on === "use");
  if (used) return powers.map((power) => (power === used ? edited(power, change) : power));
  return [...powers, ...(item.type === "feature" ? featurePowers({ ...change }) : [edited({}, change)])];
}

/**
 * Turns an update of format 1's fields into one of `system.powers`. `whole` says that it must be sent without
 * being compared first, since what was converted on reading is in no database until it has been written.
 */
export function translateUpdate(
  item: Item.Implementation,
  update: object,
): { update: object; whole: boolean } {
  const expanded: { system?: Source } = foundry.utils.expandObject(update);
  const { system } = expanded;
  const now: Source = { ...item.toObject().system };
  if (!system) return { update, whole: false };

  const touchesHp = ["key", "hpBase", "hpPerLevel", "powers"].some((key) => key in system);
  if (item.type === "class" && touchesHp && [now.key, system.key].includes("barbarian")) {
    const { hpBase, hpPerLevel, powers } = now;
    return { update: { ...expanded, system: { hpBase, hpPerLevel, powers, ...system } }, whole: true };
  }
  if (item.type !== "ability" && item.type !== "feature") return { update, whole: false };

  const entries = Object.entries(system);
  const old = entries.filter(([key]) => OLD_POWER_KEYS.includes(key));
  if (old.length === 0 && !("key" in system)) return { update, whole: false };
  const rekeyed = "key" in system && system.key !== now.key;
  const powers = old.length > 0 ? powersAfter(item, Object.fromEntries(old)) : storedPowers(item);
  const others = Object.fromEntries(entries.filter((entry) => !old.includes(entry)));
  const given = rekeyed && powers.length === 0 ? featurePowers(others) : powers;
  return { update: { ...expanded, system: { powers: given, ...others } }, whole: rekeyed };
}
