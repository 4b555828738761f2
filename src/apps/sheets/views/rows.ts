import { slotsOf, type Carried } from "../../../data/actor/encumbrance.ts";
import { isCreature, isItemOfType, type ItemOf } from "../../../data/guards.ts";
import { powersOf } from "../../../data/item/powers.ts";
import { signed, t } from "../../../i18n.ts";
import { challengerObstacle } from "../../../play/challenge/terms.ts";
import { priceText } from "../../../play/treasure/money-text.ts";
import { inCopper } from "../../../rules/coins.ts";
import { coveredPoints } from "../../../rules/coverage.ts";
import { currentRuleset } from "../../../settings.ts";
import { gistOf } from "../../common/text.ts";
import { choiceName } from "../../common/field-view.ts";
import { usesText } from "./power-lines.ts";

const joined = (parts: (string | false | 0)[]): string => parts.filter(Boolean).join(" · ");

/** Slots and coverage both come in quarters, which one decimal would misstate. */
export function twoDecimals(value: number): string {
  return value.toLocaleString(game.i18n.lang, { maximumFractionDigits: 2 });
}

/** An item's numbers in a few words, for the ruleset in play. */
export function summaryOf(item: Item.Implementation): string {
  const { activeDefense } = currentRuleset();
  if (isItemOfType(item, "weapon")) {
    const { bonus, broken, properties } = item.system;
    return joined([
      bonus && signed(bonus),
      broken && t("Sheet.Field.broken"),
      ...properties.map((key) => choiceName("properties", key)),
    ]);
  }
  if (isItemOfType(item, "armor")) {
    const { defense, dr, coverage } = item.system;
    const factor = Math.floor(coveredPoints(coverage));
    return activeDefense
      ? t("Sheet.Summary.coverage", { factor, dr })
      : t("Sheet.Summary.defense", { defense });
  }
  if (isItemOfType(item, "shield") && activeDefense) {
    return t("Sheet.Summary.parry", { bonus: signed(item.system.parryBonus) });
  }
  if (isItemOfType(item, "gear") && item.system.valuable)
    return t(item.system.counted ? "Sheet.Field.counted" : "Sheet.Field.valuable");
  return isItemOfType(item, "challenge") ? joined(item.system.goals.map(({ name }) => name)) : "";
}

function row(item: Item.Implementation): object {
  return { id: item.id, name: item.name, img: item.img, summary: summaryOf(item) };
}

export function carriedRow(item: Carried): object {
  const { system } = item;
  return {
    ...row(item),
    quantity: system._source.quantity,
    slots: twoDecimals(slotsOf(item)),
    price: system.price > 0 ? priceText(inCopper(system.price)) : "",
    isReward: system.reward && item.actor?.type === "monster",
    equippable: "equipped" in system,
    equipped: "equipped" in system && system.equipped,
  };
}

export function challengeRow(item: ItemOf<"challenge">): object {
  return {
    ...row(item),
    gist: gistOf(item.system.description),
    obstacle: challengerObstacle(isCreature(item.actor) && item.isOwner ? item.actor : null, item.system),
  };
}

export function talentRow(item: ItemOf<"ability" | "feature">): object {
  const actor: unknown = item.actor;
  const [owned] = powersOf(item);
  return {
    ...row(item),
    gist: gistOf(item.system.description),
    uses: owned ? usesText(isCreature(actor) ? actor : null, owned.power) : "",
  };
}
