import { isCreature, isItemOfType, type Creature, type ItemOf } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { actionsOf } from "../../play/actions/index.ts";
import { postNotice } from "../../play/notice.ts";
import { startAbility } from "../attack/start-ability.ts";
import { startAttack } from "../attack/start-attack.ts";
import { startChallenge } from "../challenge/open.ts";
import { showSheet } from "../common/show-sheet.ts";
import { isUsable } from "./usable.ts";

async function useFeature(actor: Creature, feature: ItemOf<"feature">): Promise<void> {
  const { name, system } = feature;
  const actionId = system.key === "mightyRage" ? "rage" : system.key;
  const action = actionsOf(actor).find(({ id }) => id === actionId);
  if (action) return action.run();

  const { max, spent } = system.uses;
  // Such as Defend, which works from a card: all that is left to do is to read it.
  if (max === 0) return showSheet(feature);
  if (spent >= max) return warn("Attack.Obstacle.noUses", { name });
  await feature.update({ system: { uses: { spent: spent + 1 } } });
  const text = t("Sheet.Left", { left: max - spent - 1, max });
  await postNotice({ actor, title: name, icon: "fa-solid fa-star", text });
}

/** Does what a click on the sheet would. A UUID outlives its item in a macro, so a dead one only warns. */
export async function useItem(source: unknown): Promise<void> {
  const item: unknown = typeof source === "string" ? await fromUuid(source) : source;
  if (!item && typeof source === "string") return warn("Hotbar.gone");
  const actor: unknown = isUsable(item) && item.actor;
  if (!isCreature(actor)) throw new TypeError(t("Api.badItem"));
  if (!actor.isOwner) return warn("Attack.Obstacle.notOwner", { name: actor.name });

  if (isItemOfType(item, "weapon")) await startAttack(actor, item);
  else if (isItemOfType(item, "ability")) await startAbility(item);
  else if (isItemOfType(item, "challenge")) await startChallenge(item);
  else if (isItemOfType(item, "feature")) await once(`use ${item.uuid}`, () => useFeature(actor, item));
}
