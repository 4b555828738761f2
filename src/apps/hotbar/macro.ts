import { warn } from "../../notifications.ts";
import { createQueue } from "../../queue.ts";

/** Two quick drops of one item must find the same macro. */
const inOrder = createQueue();

async function macroFor({ name, img, uuid }: Item.Implementation): Promise<Macro.Stored | undefined> {
  const command = `await game.pennetra.use(${JSON.stringify(uuid)});`;
  const made = game.macros.find((macro) => macro.command === command && macro.isAuthor);
  return made ?? Macro.create({ name, img, command, type: "script" });
}

/** Puts a macro that uses the item in a hotbar slot. */
export async function assignMacro(item: Item.Implementation, slot: number): Promise<void> {
  if (!item.isOwner) return warn("Attack.Obstacle.notOwner", { name: item.name });
  if (!game.user.can("MACRO_SCRIPT")) return warn("Hotbar.noScripts");
  await inOrder(async () => {
    const macro = await macroFor(item);
    if (macro) await game.user.assignHotbarMacro(macro, slot);
  });
}
