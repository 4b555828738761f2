import { usablePowers } from "../../data/item/powers.ts";
import { warn } from "../../notifications.ts";
import { createQueue } from "../../queue.ts";

/** Two quick drops of one item must find the same macro. */
const inOrder = createQueue();

async function macroFor(item: Item.Implementation, index: unknown): Promise<Macro.Stored | undefined> {
  const usable = usablePowers(item);
  // The macro names a power only if it isn't the item's default use. That is an attack for a weapon, and the
  // first power for most items.
  const others = item.type === "weapon" || item.type === "challenge" ? usable : usable.slice(1);
  const owned = others.find((each) => each.index === index);
  const options = owned ? `, { power: ${owned.index} }` : "";
  const command = `await game.pennetra.use(${JSON.stringify(item.uuid)}${options});`;
  const made = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  return (
    made ?? Macro.create({ name: owned?.power.name ?? item.name, img: item.img, command, type: "script" })
  );
}

/** Puts a macro that uses the item, or the power of it at an index, in a hotbar slot. */
export async function assignMacro(item: Item.Implementation, slot: number, power?: unknown): Promise<void> {
  if (!item.isOwner) return warn("Attack.Obstacle.notOwner", { name: item.name });
  if (!game.user.can("MACRO_SCRIPT")) return warn("Hotbar.noScripts");
  await inOrder(async () => {
    const macro = await macroFor(item, power);
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  });
}
