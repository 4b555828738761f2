import type { AttackCard } from "../../data/guards.ts";
import type { AttackData, Swing } from "../../data/message/attack.ts";
import { t } from "../../i18n.ts";
import {
  awaitsDefense,
  blowsOfSwing,
  maneuverWorked,
  outcomeOf,
  type CardBlow,
} from "../../play/attack/read-card.ts";
import { deliveriesOf } from "../../play/card/deliveries.ts";
import { RULESETS } from "../../rules/attack.ts";
import { resistDie } from "../../rules/resisting.ts";
import { hitName, maneuverName, plus, rolledDice, slotLabels } from "../attack/words.ts";
import { dieFace } from "../common/die-face.ts";
import { dieName, reasonOf } from "../common/explain.ts";
import { barOf, defenseButtons } from "./d20-view.ts";
import { receiptView, targetView, type Note } from "./receipt-view.ts";
import type { BlowView, Section } from "./view.ts";

function diceOf(data: AttackData, swing: Swing): Section["dice"] {
  const dice = rolledDice(data, swing);
  // Until the choice is made, the dice lie as they fell.
  const final = data.state !== "rolled";
  return slotLabels(data, swing).flatMap(({ role, label }, slot) => {
    const die = dice[(final ? swing.order[slot] : slot) ?? slot];
    if (!die) return [];
    const name = dieName(die.size, die.count);
    return {
      role: final ? role : "",
      label: final ? label : name,
      hint: name,
      face: dieFace(die.size, die.result),
    };
  });
}

/** "4 + 3 (d4) + 1 (bonus) − 2 (Leather)" */
function damageSum({ blow, aim, target }: CardBlow): string {
  const parts: [amount: number, reason: string][] = [
    ...aim.extras.map((result): [number, string] => [result, t("Card.extraDie")]),
    [blow.extraFlat, t("Card.extraHits")],
    [blow.bonus, t("Card.bonus")],
  ];
  if (blow.armor) parts.push([-blow.armor.dr, blow.armor.name]);
  if (blow.reduction || blow.armor)
    parts.push(...target.defender.otherDr.map((dr): [number, string] => [-dr.amount, reasonOf(dr)]));
  const added = parts
    .filter(([amount]) => amount !== 0)
    .map(([amount, reason]) => `${plus(amount)} (${reason})`);
  return `${blow.base}${added.join("")}`;
}

function maneuverNote(entry: CardBlow): Note[] {
  const { swing, aim, blow, target } = entry;
  if (!swing.maneuver || !blow.hits) return [];
  const worked = swing.maneuver === "shove" ? "shoved" : "worked";
  const outcome = aim.resist === null ? "impossible" : maneuverWorked(entry) ? worked : "resisted";
  const die = dieName(resistDie(target, swing.maneuver));
  const words = { maneuver: maneuverName(swing.maneuver), dc: blow.dc, result: aim.resist ?? 0, die };
  return [{ role: "maneuver", text: t(`Card.Maneuver.${outcome}`, words) }];
}

function contestOf({ ruleset, strike }: AttackData, { swing, aim, target, blow }: CardBlow): string {
  const defense = aim.defense === "parry" ? "parry" : RULESETS[ruleset].activeDefense ? "dodge" : "defense";
  const { result, against } = blow;
  return [
    t(`Card.Against.${defense}`, { result, against, die: aim.parryDie, bonus: plus(aim.parryBonus) }),
    swing.situation.bonus || target.defender.exposed ? t("Card.withBonus") : "",
    swing.situation.penalty || strike.hindered ? t("Card.withPenalty") : "",
  ]
    .filter(Boolean)
    .join(", ");
}

export function attackSections(card: AttackCard): Section[] {
  const data = card.system;
  const deliveries = deliveriesOf(card);
  const sealed = awaitsDefense(data);
  const final = data.state !== "rolled" && !sealed;
  let next = 0;

  function blowView(entry: CardBlow): BlowView {
    const index = next++;
    const delivery = deliveries[index];
    if (!final || !delivery) {
      const choosing = entry.aim.defense === "open" && data.state === "asking";
      return {
        ...targetView(entry.target),
        status: choosing ? t("Card.State.choosing") : "",
        offers: defenseButtons(card, entry, index),
      };
    }
    const { blow } = entry;
    const view = receiptView(card, delivery, index);
    return {
      ...view,
      verdict: hitName(data.ruleset, blow),
      hits: blow.hits,
      contest: contestOf(data, entry),
      bar: RULESETS[data.ruleset].activeDefense ? barOf(entry) : null,
      amount: blow.base || delivery.damage ? view.amount || "0" : "",
      sum: damageSum(entry),
      notes: [...maneuverNote(entry), ...view.notes],
    };
  }

  return data.swings.map((swing) => ({
    dice: sealed ? [] : diceOf(data, swing),
    blows: blowsOfSwing(data, swing).map(blowView),
    notes: [
      ...(final && outcomeOf(data, swing).guard ? [{ role: "guard", text: t("Attack.guards") }] : []),
      ...(swing.fumble ? [{ role: "fumble", text: t("Card.fumble", { result: swing.fumble }) }] : []),
    ],
  }));
}
