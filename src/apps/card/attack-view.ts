import type { Card } from "../../data/guards.ts";
import type { Swing } from "../../data/message/attack.ts";
import type { AttackData, Receipt } from "../../data/message/card.ts";
import { t } from "../../i18n.ts";
import { awaitsDefense, maneuverWorked, outcomeOf } from "../../play/attack/read-card.ts";
import {
  amountOf,
  entriesOf,
  isOff,
  multiplierOf,
  receiptOf,
  rolledDamage,
  type BlowLine,
} from "../../play/card/lines.ts";
import { RULESETS } from "../../rules/attack.ts";
import { resistDie } from "../../rules/resisting.ts";
import { situationOf } from "../../rules/rulesets/ruleset.ts";
import { hitName, maneuverName, plus, rolledDice, slotLabels } from "../attack/words.ts";
import { dieFace } from "../common/die-face.ts";
import { dieName, reasonOf } from "../common/explain.ts";
import { barOf, defenseButtons } from "./d20-view.ts";
import type { CardNote } from "./outcomes.ts";
import { mainResult, receiptView, targetView } from "./receipt-view.ts";
import type { LineView, Section } from "./section.ts";

function diceOf(data: AttackData, swing: Swing): Section["dice"] {
  const dice = rolledDice(data, swing);
  // Until the dice are assigned, they are shown in the order that they were rolled.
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
function damageSum({ blow, attempt, aimed: target }: BlowLine): string {
  const parts: [amount: number, reason: string][] = [
    ...attempt.extras.map((result): [number, string] => [result, t("Card.extraDie")]),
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

function maneuverNote(entry: BlowLine): CardNote[] {
  const { swing, attempt, blow, aimed: target } = entry;
  if (!swing.maneuver || !blow.hits) return [];
  const worked = swing.maneuver === "shove" ? "shoved" : "worked";
  const outcome = attempt.resist === null ? "impossible" : maneuverWorked(entry) ? worked : "resisted";
  const die = dieName(resistDie(target, swing.maneuver));
  const words = { maneuver: maneuverName(swing.maneuver), dc: blow.dc, result: attempt.resist ?? 0, die };
  return [{ role: "maneuver", text: t(`Card.Maneuver.${outcome}`, words) }];
}

function contestOf({ attack: { ruleset, strike }, swing, attempt, aimed, blow }: BlowLine): string {
  const defense =
    attempt.defense === "parry" ? "parry" : RULESETS[ruleset].activeDefense ? "dodge" : "defense";
  const { result, against } = blow;
  const { bonus, penalty } = situationOf({ situation: swing.situation, strike }, aimed.defender);
  return [
    t(`Card.Against.${defense}`, { result, against, die: attempt.parryDie, bonus: plus(attempt.parryBonus) }),
    bonus ? t("Card.withBonus") : "",
    penalty ? t("Card.withPenalty") : "",
  ]
    .filter(Boolean)
    .join(", ");
}

function weaknessFactor(line: BlowLine, receipt: Receipt): string[] {
  const { value, cause } = multiplierOf(line, receipt);
  if (value === 1 || rolledDamage(line) === 0) return [];
  if (cause && value > 0) return [t("Card.weakness", { multiplier: value, cause })];
  return [t(value === 0 ? "Card.locked" : "Card.resisted", { multiplier: value })];
}

function blowView(card: Card, line: BlowLine, isFinal: boolean): LineView {
  const { attack, attempt, blow } = line;
  if (!isFinal) {
    const choosing = attempt.defense === "open" && attack.state === "asking";
    return {
      ...targetView(line.target),
      status: choosing ? t("Card.State.choosing") : "",
      offers: defenseButtons(card, line),
    };
  }
  const receipt = receiptOf(card.system, line);
  const view = receiptView(card, line);
  // A module's hook may have changed the damage, so a blow that has landed shows the amount on its receipt.
  const landed = receipt.state === "applied" ? mainResult(line, receipt)?.changes[0]?.amount : undefined;
  return {
    ...view,
    verdict: hitName(attack.ruleset, blow),
    hits: blow.hits,
    contest: contestOf(line),
    bar: RULESETS[attack.ruleset].activeDefense ? barOf(line) : null,
    amount: blow.base || rolledDamage(line) ? `${Math.abs(landed ?? amountOf(line, receipt))}` : "",
    sum: damageSum(line),
    factors: [...weaknessFactor(line, receipt), ...view.factors],
    notes: [...maneuverNote(line), ...view.notes],
  };
}

/** The flasks and daggers that the attack has cost, hit or miss. */
function thrownNotes({ system }: Card, lines: readonly BlowLine[]): CardNote[] {
  const standing = lines.find((line) => !isOff(receiptOf(system, line)));
  return entriesOf(standing?.action.costs ?? [])
    .flatMap(({ items }) => items)
    .filter(({ action }) => action === "useUp" || action === "throw")
    .map(({ action, name }) => ({ role: "", text: t(`Card.Item.${action}`, { name }) }));
}

/** One for each swing of one action. */
export function attackSections(card: Card, lines: readonly BlowLine[]): Section[] {
  const attack = lines[0]?.attack;
  if (!attack) return [];
  const isSealed = card.system.actions.some((action) => action.attack && awaitsDefense(action.attack));
  const isFinal = attack.state !== "rolled" && !isSealed;
  return attack.swings.map((swing, place) => ({
    dice: isSealed ? [] : diceOf(attack, swing),
    lines: lines.filter((line) => line.swing === swing).map((line) => blowView(card, line, isFinal)),
    notes: [
      ...(isFinal && outcomeOf(attack, swing).guard ? [{ role: "guard", text: t("Attack.guards") }] : []),
      ...(swing.fumble ? [{ role: "fumble", text: t("Card.fumble", { result: swing.fumble }) }] : []),
      ...(place === attack.swings.length - 1 ? thrownNotes(card, lines) : []),
    ],
  }));
}
