import type { Receipt } from "../../../data/message/card.ts";
import { conditionName } from "../../../documents/statuses.ts";
import { t } from "../../../i18n.ts";
import { actorOf } from "../../../play/card/figures.ts";
import { amountOf, connects, entriesOf, isBlow, isOff, type Line } from "../../../play/card/lines.ts";
import { fallenCondition, is } from "../../../rules/condition-table.ts";
import { sum } from "../../../rules/dice.ts";
import { hpAfter, type Entry } from "../../../rules/ledger.ts";
import type { CardNote } from "../outcomes.ts";
import { mainResult } from "../receipt-view.ts";
import { deedNameOf, saveOf } from "../result-view.ts";
import { isHidden } from "./secrets.ts";

// "3 of 4 hit, 14 damage, down". It is read from the receipts each time, so it follows every Defend and Undo.

export interface Landed {
  line: Line;
  receipt: Receipt;
}

/** The changes that are in force on one creature. */
export function entriesOn(actor: string, landed: readonly Landed[]): Entry[] {
  const applied = landed.filter(({ receipt }) => receipt.state === "applied");
  return applied.flatMap(({ receipt }) => entriesOf(receipt.results)).filter(({ who }) => who === actor);
}

export function damageIn(entries: readonly Entry[]): number {
  return sum(entries.map(({ amount }) => Math.max(0, amount)));
}

export function hasFallen(entries: readonly Entry[]): boolean {
  const last = entries.findLast(({ before, lost }) => lost !== 0 && (before === 0 || before === lost));
  return last !== undefined && hpAfter(last) === 0;
}

/** Those that the changes set, and didn't end again. */
export function conditionsSet(entries: readonly Entry[]): string[] {
  const ended = new Set(entries.flatMap((entry) => entry.ended.map(({ id }) => id)));
  const lasting = entries
    .flatMap(({ sets }) => sets)
    .filter(({ id, condition }) => condition && !ended.has(id));
  return [...new Set(lasting.map(({ condition }) => condition))];
}

export function inSentence(condition: string, actor: string): string {
  return conditionName(condition, actorOf({ actor })).toLocaleLowerCase(game.i18n.lang);
}

function noteIf(count: number, role: string, key: string, words = {}): CardNote[] {
  return count > 0 ? [{ role, text: t(`Turn.Summary.${key}`, { count, ...words }) }] : [];
}

function blowNotes(standing: readonly Landed[]): CardNote[] {
  const blows = standing.filter(({ line }) => isBlow(line));
  const own = blows.filter(({ receipt }) => !receipt.defendedBy);
  const hits = own.filter(({ line }) => connects(line)).length;
  return [
    ...noteIf(own.length, "", "hits", { hits }),
    ...noteIf(blows.length - own.length, "guard", "defended"),
  ];
}

function powerNotes(standing: readonly Landed[]): CardNote[] {
  const words = standing.flatMap(({ line, receipt }) => {
    if (line.kind !== "power") return [];
    const main = receipt.state === "applied" ? mainResult(line, receipt) : undefined;
    const name = isHidden(line.action.source) ? t("Turn.unseen") : deedNameOf(line.action);
    return main && saveOf(main).made ? t("Turn.Summary.resisted", { name }) : name;
  });
  return [...new Set(words)].map((text) => ({ role: "", text }));
}

function waitingDamage({ line, receipt }: Landed): number {
  if (isBlow(line)) return amountOf(line, receipt);
  // A save that has yet to land is for the GM alone.
  const tried = game.user.isGM ? entriesOf(receipt.results) : [];
  return damageIn(tried.filter(({ who }) => who === receipt.recipient.actor));
}

function conditionNotes(actor: string, entries: readonly Entry[]): CardNote[] {
  const set = conditionsSet(entries);
  const isMonster = actorOf({ actor })?.type !== "character";
  const fall = hasFallen(entries) && !is(set, "lifeless") ? [fallenCondition(isMonster)] : [];
  return [...set, ...fall].map((condition) => ({
    role: is([condition], "out") ? "fallen" : "maneuver",
    text: inSentence(condition, actor),
  }));
}

/** Whether a line leaves the GM a question to answer, or a move or a text to rule on. */
export function needsRuling({ receipt: { state, results } }: Landed): boolean {
  return (
    game.user.isGM &&
    state === "applied" &&
    results.some(({ kind, told }) => kind === "question" || told.length > 0)
  );
}

/** `aimed` is what came at the creature, and `entries` all that the turn has done to it. */
export function summaryOf(actor: string, aimed: readonly Landed[], entries: readonly Entry[]): CardNote[] {
  const standing = aimed.filter(({ receipt }) => !isOff(receipt));
  const waiting = standing.filter(({ receipt }) => receipt.state === "waiting");
  const isHit = standing.some(({ line, receipt }) => isBlow(line) && receipt.state === "applied");
  const undone = aimed.length - standing.length;
  return [
    ...blowNotes(standing),
    ...powerNotes(standing),
    ...noteIf(damageIn(entries), "damage", "damage"),
    ...noteIf(Number(isHit && damageIn(entries) === 0), "", "harmless"),
    ...noteIf(sum(entries.map(({ amount }) => Math.max(0, -amount))), "guard", "healed"),
    ...conditionNotes(actor, entries),
    ...noteIf(waiting.length, "", "waiting", { damage: sum(waiting.map(waitingDamage)) }),
    ...noteIf(undone, "", standing.length > 0 ? "undone" : "allUndone"),
    ...noteIf(standing.filter(needsRuling).length, "penetration", "ruling"),
  ];
}
