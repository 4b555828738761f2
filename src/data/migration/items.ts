import { OLD_POWER_KEYS, type OldPower, type Source } from "./format-1.ts";
import { dailyUses, powerFrom } from "./powers.ts";

// Items are converted each time that they are read, and the server keeps the old keys beside whatever is saved
// later. So old keys say that an item is old, and `powers` that it has been saved since.

interface ItemSource {
  name?: string;
  type?: string;
  system?: Source;
  effects?: { flags?: { pennetra?: { passive?: boolean } } }[];
}

export function featurePowers(system: Source): Source[] {
  const uses = dailyUses(system as OldPower);
  if (system.key !== "quaff") return uses ? [{ to: "self", free: true, uses }] : [];
  const effects = [
    { kind: "heal", formula: "1d6 + @level" },
    { kind: "condition", condition: "drunk" },
  ];
  return [{ to: "self", uses: { ...uses, consumes: "booze" }, effects }];
}

function migrateAbility(system: Source, { effects }: ItemSource): void {
  if (!OLD_POWER_KEYS.some((key) => key in system)) return;
  system.powers ??= [powerFrom(system)].filter((power) => Object.keys(power).length > 0);
  for (const effect of Array.isArray(effects) ? effects : [])
    ((effect.flags ??= {}).pennetra ??= {}).passive ??= true;
}

/** Only the numbers that the compendium had are raised: any others are the GM's own. */
function migrateClass(system: Source): void {
  if (system.key === "barbarian" && !system.powers && system.hpBase === 6 && system.hpPerLevel === 6)
    Object.assign(system, { hpBase: 10, hpPerLevel: 10, powers: [] });
}

/** For a whole item. An update, which Foundry passes this way too, has been through `translateUpdate`. */
export function migrateItem(source: ItemSource): void {
  const { name, type, system } = source;
  if (!name || !system) return;
  if (type === "ability") migrateAbility(system, source);
  if (type === "class") migrateClass(system);
  if (type === "feature" && (system.uses || system.key === "quaff")) system.powers ??= featurePowers(system);
}

/** An old ability's effect that has no `passive` flag is an old one, so a new one has to say that it isn't. */
export function markNewEffects(): void {
  Hooks.on("preCreateActiveEffect", (effect) => {
    const { parent, flags } = effect;
    if (parent instanceof Item && parent.type === "ability" && flags.pennetra?.passive === undefined)
      effect.updateSource({ flags: { pennetra: { passive: false } } });
  });
}
