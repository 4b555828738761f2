import type { Card } from "../../data/guards.ts";
import type { Action } from "../../data/message/card.ts";
import { t } from "../../i18n.ts";
import { actorOf, shownName } from "../../play/card/figures.ts";
import { hasLanded, isOff, powerIn, receiptOf, type PowerLine } from "../../play/card/lines.ts";
import { sum } from "../../rules/dice.ts";
import { mayReadPower } from "../common/cause-text.ts";
import { dieFace } from "../common/die-face.ts";
import { dieName } from "../common/explain.ts";
import { castingDiceView, mishapNotes, strainNote } from "./casting-view.ts";
import type { CardNote } from "./outcomes.ts";
import { hpEntries, mainResult, receiptView } from "./receipt-view.ts";
import { outcomesOf, resultView, saveOf, toldBy } from "./result-view.ts";
import type { LineView, Section } from "./section.ts";

/** More would bury the result, and the sum is always shown. */
const MOST_DICE_SHOWN = 12;

/** Its damage, or else its healing, as it was rolled. */
function rolledAmount({ power, use }: PowerLine): { heals: boolean; total: number; formula: string } {
  const heals = !power.effects.some(({ kind }) => kind === "damage");
  const parts = power.effects.flatMap((effect, place) => {
    if (effect.kind !== (heals ? "heal" : "damage") || !("formula" in effect)) return [];
    return {
      amount: use.amounts[place] ?? 0,
      words: `${effect.formula} ${"type" in effect ? effect.type : ""}`.trim(),
    };
  });
  return {
    heals,
    total: sum(parts.map(({ amount }) => amount)),
    formula: parts.map(({ words }) => words).join(" + "),
  };
}

function lineView(card: Card, line: PowerLine): LineView {
  const receipt = receiptOf(card.system, line);
  const view = receiptView(card, line);
  const main = mainResult(line, receipt);
  const { heals, total, formula } = rolledAmount(line);
  const data = actorOf(line.action.source)?.getRollData();
  const written = data ? Roll.replaceFormulaData(formula, data) : formula;
  const { dc } = line.power.save;
  if (!main)
    return {
      ...view,
      heals,
      amount: formula && `${total}`,
      sum: written,
      contest: dc ? t("Card.Save.unrolled", { dc }) : "",
    };

  const { verdict, contest, made } = saveOf(main);
  const amount = Math.abs(
    sum(hpEntries(line, receipt).map((entry) => (entry.amount < 0 === heals ? entry.amount : 0))),
  );
  const outcomes = [...outcomesOf(card, main, true), ...toldBy(line, main)].map((text) => ({
    role: "maneuver",
    text,
  }));
  return {
    ...view,
    verdict,
    contest,
    hits: Number(!made),
    heals,
    amount: formula && (amount || !made) ? `${amount}` : "",
    sum: made
      ? t("Card.Save.halfOf", { total })
      : amount === total || view.factors.length > 0
        ? written
        : t("Card.outOf", { total, formula: written }),
    notes: [...outcomes, ...view.notes],
  };
}

/**
 * Notes on what the power cost its user. A spell's strain and mishap are left out before it lands, and once it
 * is undone.
 */
function costNotes(card: Card, first: PowerLine, lines: readonly PowerLine[]): CardNote[] {
  const { action, use } = first;
  const outcomes = (kind: "cost" | "power"): CardNote[] =>
    action.costs
      .filter((cost) => (cost.kind === "cost") === (kind === "cost"))
      .map((cost) => ({ role: "", text: resultView(card, first, cost, cost.target)?.outcome ?? "" }))
      .filter(({ text }) => text);
  if (!use.cast) return [...outcomes("cost"), ...outcomes("power")];
  if (!hasLanded(card.system) || lines.every((line) => isOff(receiptOf(card.system, line)))) return [];
  const name = shownName(action.source);
  const suffered = outcomes("power").map(({ text }) => t("Card.Outcome.whose", { name, outcome: text }));
  return [strainNote(use.cast), ...outcomes("cost"), ...mishapNotes(use.cast, suffered)];
}

export function powerSection(card: Card, lines: readonly PowerLine[]): Section[] {
  const [first] = lines;
  if (!first) return [];
  const { cast } = first.use;
  if (cast && card.system.state === "rolled")
    return [{ dice: castingDiceView(cast, false), lines: [], notes: [] }];
  const role = rolledAmount(first).heals ? "guard" : "damage";
  const dice = first.use.dice
    .slice(0, MOST_DICE_SHOWN)
    .map(({ size, result }) => ({ role, label: "", hint: dieName(size), face: dieFace(size, result) }));
  return [
    {
      dice: [...(cast ? castingDiceView(cast, true) : []), ...dice],
      lines: lines.map((line) => lineView(card, line)),
      notes: costNotes(card, first, lines),
    },
  ];
}

/** A used power's sentence and its item's own text, as HTML, for those who may read them. */
export async function itemText(action: Action | undefined): Promise<string> {
  const power = action && powerIn(action);
  const item = action && actorOf(action.source)?.items.get(action.item.id);
  if (!power || !item || !("description" in item.system) || !mayReadPower(action.source.actor, power))
    return "";
  const { powerSentence } = await import("../../play/powers/sentence.ts");
  const sentence =
    power.effects.length > 0 && !power.spell
      ? `<p class="pen-sentence">${foundry.utils.escapeHTML(powerSentence(power))}</p>`
      : "";
  const options = { relativeTo: item, secrets: item.isOwner };
  return (
    sentence +
    (await foundry.applications.ux.TextEditor.implementation.enrichHTML(item.system.description, options))
  );
}
