import { MARKUP } from "./harness/tour/disguise.js";
import { click, closeWindows, lastMessage } from "./harness/tour/steps.js";

// A preset writes "blast" into its power, as the word that creatures list among their immunities.
export const TYPED = ["lots", "blast", "Stillness"];

const STILLNESS = {
  name: `Stillness${MARKUP}`,
  effects: [
    { kind: "condition", condition: "paralyzed", until: "rounds", count: 2 },
    { kind: "drain", what: "str", formula: "2" },
    { kind: "drain", what: "maxHp", formula: "1" },
    { kind: "text", text: `Stillness${MARKUP}` },
    { kind: "bonus", key: "system.bonuses.damage", amount: -1 },
  ],
};

export default async function* ({ gm, player, hero, orc }) {
  const bite = await gm.addItem(orc.actor, "weapons/dagger");
  const sheet = await gm.openSheet(bite);
  await sheet.locator("[role=tab][data-tab=powers]").click();
  yield ["no powers yet", sheet];
  for (const preset of ["breath", "venom"]) await sheet.locator(`[data-preset=${preset}]`).click();
  await gm.idle();
  await sheet.locator('[name="powers.1.save.dc"]').fill("lots");
  await gm.page.keyboard.press("Enter");
  await gm.idle();
  yield ["two powers, and an edit refused", sheet];
  await closeWindows(gm);

  await gm.update(bite, { "system.powers": [STILLNESS] });
  await gm.target(hero);
  const own = await gm.openSheet(orc.actor);
  yield ["a weapon's power", own];
  await own.locator(".attack [data-action=usePower]").click();
  await gm.idle();
  if (await gm.page.locator(".pen-doubt").count()) await click(gm, gm.page.locator(".pen-doubt"), "Go ahead");
  await closeWindows(gm);
  yield ["a used power's sentence", lastMessage(gm)];
  const victim = await player.openSheet(hero.actor);
  await victim.locator("[role=tab][data-tab=effects]").click();
  yield ["conditions with their causes", victim];
  await closeWindows(player);
}
