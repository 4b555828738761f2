import type { Creature } from "../../data/guards.ts";
import { storedPowers } from "../../data/item/powers.ts";
import { momentOf } from "../../documents/moments.ts";
import { SECONDS, type Moment } from "../../rules/ends.ts";
import { limitOf, type Power } from "../../rules/powers/power.ts";

// Uses are stored with the round or fight that they were spent in, so they need no clean-up.

type When = Pick<Moment, "fight" | "round">;

/** Names the round or fight that a use spent now belongs to. Outside a combat, each dungeon turn counts as a fight. */
export function periodOf(power: Power, { fight, round }: When): string {
  const { per } = limitOf(power);
  if (per === "day") return "";
  if (per === "round") return `${fight}.${round}`;
  return fight || `turn ${Math.floor(game.time.worldTime / SECONDS.turn)}`;
}

/** Outside a combat, nothing is counted by the round. */
export function spentOf(power: Power, now: When): number {
  const isCounted = now.fight !== "" || limitOf(power).per !== "round";
  return isCounted && power.uses.spentIn === periodOf(power, now) ? power.uses.spent : 0;
}

/** Null when there is no limit. A spell gives null until Strain has spent it, and then 0. */
export function usesLeft(actor: Creature | null, power: Power): number | null {
  const { max } = limitOf(power);
  if (power.spell) return max && power.uses.spent >= max ? 0 : null;
  return max ? Math.max(0, max - (actor ? spentOf(power, momentOf(actor)) : power.uses.spent)) : null;
}

/** The item's stored powers, with what one of them has spent. */
export function withSpent(
  item: Item.Implementation,
  index: number,
  spent: number,
  spentIn: string,
): Record<string, unknown>[] {
  return storedPowers(item).map((stored, place) =>
    place === index ? { ...stored, uses: Object.assign({}, stored.uses, { spent, spentIn }) } : stored,
  );
}

/** A night's rest brings back every use. */
export async function restoreUses(actor: Creature): Promise<void> {
  const updates = actor.items.contents.flatMap((item) => {
    const stored = storedPowers(item);
    const powers = stored.map((power) =>
      power.uses ? { ...power, uses: Object.assign({}, power.uses, { spent: 0 }) } : power,
    );
    return stored.some(({ uses }) => Object.assign({ spent: 0 }, uses).spent > 0)
      ? { _id: item.id, system: { powers } }
      : [];
  });
  if (updates.length > 0) await actor.updateEmbeddedDocuments("Item", updates);
}
