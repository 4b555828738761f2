import { spanOf } from "../../compat.ts";
import { t } from "../../i18n.ts";
import type { OwnedPower } from "../../rules/fight/held-power.ts";
import type { Effect } from "../../rules/powers/power.ts";
import { isProblem, readPower, tryPower } from "../../rules/powers/read-power.ts";

/** As they are stored. A module's own type of item may have none. */
export function storedPowers({ system }: Item.Implementation): Record<string, unknown>[] {
  const { powers }: { powers?: Record<string, unknown>[] } = system as object;
  return powers ?? [];
}

/** An Active Effect on an ability is what it gives its targets, unless it is marked as a passive on its owner. */
export function isGiven(effect: ActiveEffect.Implementation): boolean {
  const { parent } = effect;
  return parent instanceof Item && parent.type === "ability" && !effect.flags.pennetra?.passive;
}

function gifts(item: Item.Implementation): Effect[] {
  return item.effects
    .filter((effect) => isGiven(effect) && !effect.disabled)
    .map((effect) => ({
      kind: "bonus",
      key: "",
      amount: 1,
      copyOf: effect.uuid ?? "",
      ...spanOf(effect),
      onSave: "none",
      stage: 0,
    }));
}

/** What players call an item's secret power: the item itself, unless they can't see that either. */
export function coverOf(item: Item.Implementation | undefined): string {
  const isSeen = item && (item.type === "weapon" || item.actor?.type !== "monster");
  return isSeen ? item.name : t("Power.unexplained");
}

/** For a player, a secret power takes its cover as its name, so that no view can show the real one by mistake. */
function disguised(item: Item.Implementation, owned: OwnedPower): OwnedPower {
  if (!owned.power.secret) return owned;
  const cover = coverOf(item);
  return { ...owned, cover, power: game.user?.isGM ? owned.power : { ...owned.power, name: cover } };
}

/** An item's powers with their defaults filled in. One that can't be read, as when its module is off, is left out. */
export function powersOf(item: Item.Implementation): OwnedPower[] {
  const place = { item: item.id ?? "", onWeapon: item.type === "weapon" };
  const stored = storedPowers(item);
  const owned = stored.flatMap((each, index) => {
    const power = tryPower(each, item.name);
    return isProblem(power) ? [] : disguised(item, { ...place, index, power });
  });
  if (item.type !== "ability") return owned;

  const given = gifts(item);
  const used = owned.find(({ power }) => power.on === "use");
  if (used) used.power.effects.push(...given);
  // An ability that is only words can still be used, which shows them on a card.
  else if (given.length > 0 || stored.length === 0)
    owned.push({ ...place, index: stored.length, power: { ...readPower({}, item.name), effects: given } });
  return owned;
}

/** What a click on the item can use. An ability whose power fires by itself can be set off by hand too. */
export function usablePowers(item: Item.Implementation): OwnedPower[] {
  const owned = powersOf(item);
  const used = owned.filter(({ power }) => power.on === "use");
  return used.length > 0 || item.type !== "ability" ? used : owned.slice(0, 1);
}
