import { lastCard, press } from "./harness/moves.js";
import { emptyTable } from "./harness/empty.js";
import { hero, monster, muster, openPlan, playTurn, pressEnter } from "./harness/turn.js";

const defend = { name: "Defend", type: "feature", system: { key: "defend" } };
const sword = { name: "Sword", type: "weapon" };

export const TYPED = ["Brenna", "Ulf", "Raider", "Spear"];

export default async function* ({ gm, player }) {
  await emptyTable(gm, player);
  await muster(
    gm,
    hero("Brenna", [1, 1], { items: [defend, sword], system: { stance: "ask" } }),
    hero("Ulf", [2, 1], { hp: 5 }),
    monster("Raider", [
      [0, 1],
      [3, 1],
      [3, 2],
      [8, 7],
    ]),
  );
  yield ["the plan of the monsters' turn", await openPlan(gm)];
  await gm.queueDice(3, 3, 5, 5, 5, 5);
  await pressEnter(gm);
  await press(player, /^Ulf/);
  yield ["a turn's card, to a Fighter's player", lastCard(player)];
  await press(gm, /^Attacks not made/);
  yield ["a turn's card, to the GM", lastCard(gm)];
  await press(gm, "Undo all");
  await gm.setSetting("ruleset", "dodge-parry");
  await playTurn(gm);
  yield ["a turn's parries", lastCard(player)];
}
