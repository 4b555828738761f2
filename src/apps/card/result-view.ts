import type { Card } from "../../data/guards.ts";
import { coverOf, powersOf } from "../../data/item/powers.ts";
import type { Action, CardResult } from "../../data/message/card.ts";
import { conditionName } from "../../documents/statuses.ts";
import { t } from "../../i18n.ts";
import { actorOf, NOBODY, shownName } from "../../play/card/figures.ts";
import { storedFiguresOn, powerIn, type Line } from "../../play/card/lines.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import type { Power } from "../../rules/powers/power.ts";
import { resists } from "../../rules/resisting.ts";
import { mayReadPower } from "../common/cause-text.ts";
import { dieName } from "../common/explain.ts";
import { requestButton, type CardButton } from "./button.ts";
import { amountText, otherOutcomes, woundNotes } from "./outcomes.ts";

/** Something that followed from a line: a power that fired, a save against a condition, a question for the GM. */
export interface ResultView {
  role: string;
  title: string;
  /** The name of the creature affected, when that isn't the line's own target. */
  on: string;
  /** The save's dice. */
  contest: string;
  outcome: string;
  /** What is left to the table, for those who may read it. */
  told: string[];
  buttons: CardButton[];
}

function storedFigureFor(card: Card, actor: string): StoredFigure {
  return storedFiguresOn(card.system).find((stored) => stored.actor === actor) ?? NOBODY;
}

/** The name of the attack or power, as this user may read it. A secret power is shown by its cover name. */
export function deedNameOf(action: Action): string {
  const { source, item } = action;
  if (game.user.isGM || !powerIn(action)?.secret) return item.name;
  return coverOf(actorOf(source)?.items.get(item.id));
}

function powerBehind(line: Line, { owner, item, index }: CardResult): Power | undefined {
  if (line.kind === "power" && item === line.action.item.id && index === line.use.index) return line.power;
  const held = actorOf({ actor: owner })?.items.get(item);
  return held && powersOf(held).find((owned) => owned.index === index)?.power;
}

export function saveOf({ save }: CardResult): { verdict: string; contest: string; made: boolean } {
  if (!save) return { verdict: "", contest: "", made: false };
  if (save.die === 0) return { verdict: t("Card.Save.immune"), contest: "", made: true };
  const made = resists(save.result, save.dc);
  const contest = t("Card.Save.rolled", { result: save.result, die: dieName(save.die), dc: save.dc });
  return { verdict: t(made ? "Card.Save.made" : "Card.Save.failed"), contest, made };
}

/** Effects to be carried out by hand: the token's owner makes a forced move, and the GM rules on a text effect. */
export function toldBy(line: Line, result: CardResult): string[] {
  const power = powerBehind(line, result);
  const told = result.told.flatMap((place) => {
    const effect = power?.effects[place];
    if (effect?.kind === "move") return t(`Card.Move.${effect.direction}`, { feet: effect.feet });
    return effect && "text" in effect && power && mayReadPower(result.owner, power) ? effect.text : [];
  });
  return [
    ...told.filter(Boolean),
    ...(result.seconds ? [t("Card.Outcome.time", { minutes: result.seconds / 60 })] : []),
  ];
}

/** Each change in words. One to somebody else, as when a drain feeds its owner, says whose it is. */
export function outcomesOf(card: Card, { changes, target }: CardResult, skipsOwnHp = false): string[] {
  return changes.flatMap((entry) => {
    const isOwn = entry.who === target;
    const hp = isOwn && skipsOwnHp ? [] : [amountText(entry), ...woundNotes(entry).map(({ text }) => text)];
    const words = [...hp, ...otherOutcomes(entry)].filter(Boolean).join(", ");
    if (!words) return [];
    return isOwn
      ? words
      : t("Card.Outcome.whose", { name: shownName(storedFigureFor(card, entry.who)), outcome: words });
  });
}

function questionView(
  card: Card,
  line: Line,
  result: CardResult,
  question: number,
): Partial<ResultView> | null {
  const ask = powerBehind(line, result)?.when.ask;
  if (!game.user.isGM || !ask) return null;
  const isOpen = card.system.receipts[line.index]?.state === "applied";
  const answer = (action: "confirm" | "deny"): CardButton =>
    requestButton(action, { action, blow: line.index, question }, { primary: action === "confirm" });
  return { role: "penetration", outcome: ask, buttons: isOpen ? [answer("confirm"), answer("deny")] : [] };
}

/** Null when there is nothing in it for this user. `about` is the creature that the line is about. */
export function resultView(
  card: Card,
  line: Line,
  result: CardResult,
  about: string,
  place = 0,
): ResultView | null {
  const { kind, name, owner, target } = result;
  const stored = storedFigureFor(card, target);
  if (stored.unseen && target !== about && !game.user.isGM) return null;
  const power = kind !== "blow" && kind !== "condition" && name ? powerBehind(line, result) : undefined;
  // The card stores only a secret power's cover name, so its real name is read from the power.
  const ownName = power?.secret && game.user.isGM ? power.name : name;
  const title = kind === "condition" ? name && conditionName(name) : ownName;
  const view = {
    role: "maneuver",
    title,
    on: target === about ? "" : shownName(stored),
    contest: "",
    outcome: "",
    told: [],
    buttons: [],
  };
  if (kind === "question") {
    const question = questionView(card, line, result, place);
    return question && { ...view, ...question };
  }
  if (kind === "cost" && power && !mayReadPower(owner, power)) return null;
  const { verdict, contest, made } = saveOf(result);
  const outcomes = outcomesOf(card, result);
  const told = toldBy(line, result);
  const isBare = !verdict && outcomes.length === 0;
  if (isBare && (kind !== "power" || (power?.secret && told.length === 0))) return null;
  const outcome = [verdict, ...outcomes].filter(Boolean).join(" · ");
  const heals = result.changes.some(({ amount, who }) => amount < 0 && who === target);
  return {
    ...view,
    role: made || heals ? "guard" : "maneuver",
    title: kind === "cost" ? "" : title,
    contest,
    outcome,
    told,
  };
}
