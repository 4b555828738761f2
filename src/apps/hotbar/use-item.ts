import { isCreature, isItemOfType, type Creature, type ItemOf } from "../../data/guards.ts";
import { usablePowers } from "../../data/item/powers.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { actionsOf } from "../../play/actions/index.ts";
import { startAction } from "../attack/start-action.ts";
import { startAttack } from "../attack/start-attack.ts";
import { startPower } from "../attack/start-power.ts";
import { startChallenge } from "../challenge/open.ts";
import { showSheet } from "../common/show-sheet.ts";
import { isUsable } from "./usable.ts";

async function useFeature(actor: Creature, feature: ItemOf<"feature">): Promise<void> {
  const { key } = feature.system;
  const action = actionsOf(actor).find(({ id }) => id === (key === "mightyRage" ? "rage" : key));
  if (action) await startAction(action);
  else if (usablePowers(feature).length > 0) await startPower(feature);
  // A feature such as Defend is used from a chat card, so its macro just opens its description.
  else await showSheet(feature);
}

async function useOnePower(item: Item.Implementation, index: number, skipDialog: boolean): Promise<void> {
  if (usablePowers(item).some((owned) => owned.index === index))
    await startPower(item, { index, skipDialog });
  else warn("PowerForm.noSuchPower", { name: item.name });
}

export interface UseOptions {
  /** The index of one of the item's powers. */
  power?: number;
  skipDialog?: boolean;
}

/** Does what a click on the sheet would. A UUID outlives its item in a macro, so a dead one only warns. */
export async function useItem(source: unknown, { power, skipDialog = false }: UseOptions): Promise<void> {
  const item: unknown = typeof source === "string" ? await fromUuid(source) : source;
  if (!item && typeof source === "string") return warn("Hotbar.gone");
  const actor: unknown = isUsable(item) && item.actor;
  if (!isCreature(actor)) throw new TypeError(t("Api.badItem"));
  if (!actor.isOwner) return warn("Attack.Obstacle.notOwner", { name: actor.name });

  if (power !== undefined && isUsable(item)) await useOnePower(item, power, skipDialog);
  else if (isItemOfType(item, "weapon")) await startAttack(actor, item, { skipDialog });
  else if (isItemOfType(item, "challenge")) await startChallenge(item);
  else if (isItemOfType(item, "feature")) await useFeature(actor, item);
  else if (isUsable(item)) await startPower(item, { skipDialog });
}
