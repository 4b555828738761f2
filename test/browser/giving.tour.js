import { closeWindows, topWindow } from "./harness/tour/steps.js";

export default async function* ({ gm, player, hero, ally }) {
  const torches = await gm.addItem(hero.actor, "gear/torch", { "system.quantity": 5 });
  await player.run(
    ({ item, token }) => {
      const { center } = canvas.tokens.get(token);
      Hooks.call("dropCanvasData", canvas, { type: "Item", uuid: item, ...center });
    },
    { item: torches.uuid, token: ally.id },
  );
  await player.page.locator("[name=quantity]").waitFor();
  yield ["how many to give", topWindow(player)];
  await closeWindows(player);
}
