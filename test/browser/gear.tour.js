import { SHIFT, strike } from "./harness/moves.js";
import { closeWindows, lastMessage } from "./harness/tour/steps.js";

export default async function* ({ gm, player, ally, troll }) {
  for (const address of [
    "gear/burning-oil",
    "gear/healing-potion",
    "weapons/bow",
    "magic/creditor",
    "magic/nursery-bell",
  ])
    await gm.addItem(ally.actor, address, address.startsWith("gear") ? { "system.quantity": 3 } : {});
  const sheet = await strike(player, ally, "Burning Oil", troll, [4, 2], SHIFT);
  yield ["gear on the Fight tab", sheet];
  await closeWindows(player);
  yield ["a thrown flask", lastMessage(player)];
}
