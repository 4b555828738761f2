import { confirmCasting } from "./harness/casting.js";
import { assignment, placeCharacter } from "./harness/moves.js";
import { click, closeWindows, lastMessage, openFrom, topWindow } from "./harness/tour/steps.js";

/** The spells' own text, on either side of the word for Force. */
export const TYPED = [
  "The patch is",
  "feet across, and stays slick for an hour",
  "The door goes through",
  "feet of anything but iron, and stays for a minute",
];

export default async function* ({ gm, player, troll, orc }) {
  await gm.setSetting("ruleset", "double");
  const items = ["abilities/lullaby", "abilities/butter", "abilities/door-for-a-moment"];
  const wizard = await placeCharacter(gm, { name: "Aldith", levels: { wizard: 4 }, items, row: 0 });
  const sheet = await player.openSheet(wizard.actor);
  await player.target(troll, orc);
  await player.queueDice(5, 3, 1);
  await gm.queueDice(4, 2, 6);
  await click(player, sheet, "Use Lullaby");
  yield ["casting at two", assignment(player)];
  yield ["casting dice that wait", lastMessage(gm)];
  await confirmCasting(player);
  yield ["a spell with a mishap", lastMessage(gm)];
  yield ["a Wizard's spells", sheet];
  await click(player, sheet, "Choose spells");
  yield ["choosing spells", topWindow(player)];
  await closeWindows(player);
  await player.openSheet(wizard.actor);
  await sheet.locator("[role=tab][data-tab=classes]").click();
  yield ["past level 4", sheet];
  await closeWindows(player);

  const thief = await placeCharacter(gm, { name: "Aldith", levels: { thief: 1 }, row: 3 });
  await click(player, await player.openSheet(thief.actor), "Dexterity check");
  yield ["a check with a bonus", topWindow(player)];
  await closeWindows(player);
  yield ["a world's class", await gm.openSheet(await gm.addItem(null, "classes/thief"))];
  await closeWindows(gm);

  const creator = await openFrom(gm, "actors", "New character");
  await creator.getByRole("radio", { name: "Wizard" }).check();
  await gm.idle();
  yield ["a new Wizard", creator];
  await closeWindows(gm);
}
