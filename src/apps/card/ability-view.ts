import { isItemOfType, type AbilityCard, type Card } from "../../data/guards.ts";
import type { AbilityData } from "../../data/message/ability.ts";
import { t } from "../../i18n.ts";
import { deliveriesOf, madeSave } from "../../play/card/deliveries.ts";
import { actorOf } from "../../play/card/figures.ts";
import { dieFace } from "../common/die-face.ts";
import { dieName } from "../common/explain.ts";
import { receiptView } from "./receipt-view.ts";
import type { BlowView, Section } from "./view.ts";

/** More would bury the result, and the sum is always shown. */
const MOST_DICE_SHOWN = 12;

function saveOf(
  data: AbilityData,
  target: AbilityData["targets"][number],
): Pick<BlowView, "verdict" | "contest"> {
  const { dc } = data.power.save;
  if (target.saveDie === 0) return { verdict: t("Card.Save.immune") };
  if (!dc) return {};
  if (!target.save) return { contest: t("Card.Save.unrolled", { dc }) };
  return {
    verdict: t(madeSave(data, target) ? "Card.Save.made" : "Card.Save.failed"),
    contest: t("Card.Save.rolled", { result: target.save, die: dieName(target.saveDie), dc }),
  };
}

export function abilitySections(card: AbilityCard): Section[] {
  const data = card.system;
  const roll = data.power.formula ? card.rolls[0] : undefined;
  const dice = (roll?.dice ?? []).flatMap(({ faces, results }) =>
    results
      .filter(({ active }) => active)
      .map(({ result }) => ({ face: dieFace(faces ?? 6, result), hint: dieName(faces ?? 6) })),
  );
  const blows = deliveriesOf(card).map((delivery, index): BlowView => {
    const view = receiptView(card, delivery, index);
    const target = data.targets[index];
    const inflicted = delivery.condition
      ? [{ role: "maneuver", text: t(`Condition.${delivery.condition}.name`) }]
      : [];
    const formula = roll?.formula ?? "";
    return {
      ...view,
      ...(target && saveOf(data, target)),
      hits: Number(delivery.connects),
      sum:
        delivery.damage < data.total
          ? t("Card.Save.halfOf", { total: data.total })
          : `${formula} ${data.power.damageType}`.trim(),
      notes: [...inflicted, ...view.notes],
    };
  });
  const role = data.power.heals ? "guard" : "damage";
  return [
    { dice: dice.slice(0, MOST_DICE_SHOWN).map((die) => ({ ...die, role, label: "" })), blows, notes: [] },
  ];
}

/** The ability's own text as HTML, for those who may read its sheet: it says what a failed save means. */
export async function abilityText({ system }: Card): Promise<string> {
  const item: unknown = actorOf(system.source)?.items.get(system.item.id);
  if (!isItemOfType(item, "ability") || !item.testUserPermission(game.user, "OBSERVER")) return "";
  const options = { relativeTo: item, secrets: item.isOwner };
  return foundry.applications.ux.TextEditor.implementation.enrichHTML(item.system.description, options);
}
