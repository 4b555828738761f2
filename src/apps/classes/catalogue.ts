import { isItemOfType, type ItemOf } from "../../data/guards.ts";
import { byName } from "../../i18n.ts";
import { isSpell } from "../../play/spells/known.ts";

/** Those that this user can see: the compendiums', and then the world's. */
async function visibleItems(type: "class" | "ability"): Promise<unknown[]> {
  const packs = game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible);
  const packed = packs.map(async (pack) => {
    const entries = (await pack.getIndex()).filter((entry) => "type" in entry && entry.type === type);
    return Promise.all(entries.map(({ _id }) => pack.getDocument(_id)));
  });
  return [...(await Promise.all(packed)).flat(), ...game.items.filter(({ visible }) => visible)];
}

/** A class in the world takes the place of a compendium's with the same key. */
export async function loadClasses(): Promise<ItemOf<"class">[]> {
  const classes = (await visibleItems("class")).filter((item) => isItemOfType(item, "class"));
  return [...new Map(classes.map((item) => [item.system.key || item.uuid, item])).values()].sort(byName);
}

/** A spell in the world takes the place of a compendium's with the same name. */
export async function loadSpells(): Promise<ItemOf<"ability">[]> {
  const spells = (await visibleItems("ability")).filter(isSpell);
  return [...new Map(spells.map((item) => [item.name, item])).values()].sort(byName);
}
