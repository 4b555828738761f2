import type { Card } from "../../../data/guards.ts";
import type { StoredFigure } from "../../../data/message/stored-figure.ts";
import type { StoredOrder } from "../../../data/message/turn.ts";
import { t } from "../../../i18n.ts";
import { actorOf, shownName } from "../../../play/card/figures.ts";
import { connects, entriesOf, isBlow, isOff, storedFiguresOn, type Line } from "../../../play/card/lines.ts";
import { cannotReact } from "../../../play/obstacles.ts";
import { keyOf, playedBesides } from "../../../play/turn/played.ts";
import { attackSections } from "../attack-view.ts";
import { requestButton, type CardButton } from "../button.ts";
import type { CardNote } from "../outcomes.ts";
import { powerSection } from "../power-view.ts";
import { targetView } from "../receipt-view.ts";
import type { Section } from "../section.ts";
import { isToggled } from "../toggles.ts";
import { deedName, isHidden } from "./secrets.ts";
import { entriesOn, hasFallen, summaryOf, type Landed } from "./summary.ts";

/** One target's share of the turn. Its blows are drawn only while it is open. */
export interface TargetRow {
  name: string;
  img: string;
  look: "" | "fallen" | "skipped";
  summary: CardNote[];
  pips: ("hit" | "miss")[];
  opener: CardButton;
  isOpen: boolean;
  sections: Section[];
}

/** More pips would crowd the name. The row's summary gives the count anyway. */
const MOST_PIPS = 8;

function orderOf({ system }: Card, { action }: Line): StoredOrder | undefined {
  return system.turn?.orders[system.actions.indexOf(action)];
}

/** In a target's row, a blow is headed by its attacker. Defend is offered once for the whole card. */
function blowSection(card: Card, { line }: Landed): Section[] {
  const { action, index } = line;
  const sections = isBlow(line)
    ? attackSections(card, [line])
    : powerSection(card, line.kind === "power" ? [line] : []);
  const turned = orderOf(card, line)?.turned ? [{ role: "", text: t("Turn.turned") }] : [];
  return sections.map((section) => ({
    ...section,
    part: `line ${index}`,
    lines: section.lines.map((view) => ({
      ...view,
      name: deedName(action),
      img: targetView(action.source).img,
      notes: [...turned, ...(view.notes ?? [])],
      offers: [],
    })),
  }));
}

/** Whether a skipped attack could be made after all, as when an Undo has put its target back on its feet. */
function canBeMadeNow(card: Card, { action: { source }, target }: Line): boolean {
  const [attacker, defender] = [actorOf(source), actorOf(target)];
  if (!attacker || !defender || cannotReact(attacker) || defender.system.hp.value === 0) return false;
  return !playedBesides(card).has(keyOf(source));
}

function skippedSection(card: Card, { line }: Landed): Section[] {
  const why = orderOf(card, line)?.skipped || "cannotAct";
  const name = shownName(line.target);
  const isOffered = game.user.isGM && why !== "spent" && canBeMadeNow(card, line);
  const make = {
    ...requestButton("apply", { action: "apply", blow: line.index }),
    label: t("Turn.makeIt", { name }),
  };
  const view = {
    name: deedName(line.action),
    img: targetView(line.action.source).img,
    contest: t(`Turn.Skipped.${why}`, { name }),
    tools: isOffered ? [make] : [],
  };
  return [{ part: `line ${line.index}`, dice: [], lines: [view], notes: [] }];
}

function opening(
  card: Card,
  key: string,
  sections: () => Section[],
): Pick<TargetRow, "opener" | "isOpen" | "sections"> {
  const toggle = `row ${key}`;
  const isOpen = isToggled(card, toggle);
  return { opener: { label: "", toggle }, isOpen, sections: isOpen ? sections() : [] };
}

/** A creature's row. If nobody attacked it, the row lists the lines that hurt it indirectly. */
function rowOf(card: Card, stored: StoredFigure, made: readonly Landed[]): TargetRow {
  const { actor } = stored;
  const aimed = made.filter(({ receipt }) => receipt.recipient.actor === actor);
  const entries = entriesOn(actor, made);
  const blows = aimed.filter(({ line, receipt }) => isBlow(line) && !isOff(receipt));
  const shown = (): readonly Landed[] =>
    aimed.length > 0
      ? aimed
      : made.filter(({ receipt }) => entriesOf(receipt.results).some(({ who }) => who === actor));
  const shielded = made.filter(({ line, receipt }) => line.target.actor === actor && receipt.defendedBy);
  const spared = shielded.map(({ receipt }) => ({
    role: "guard",
    text: t("Turn.Summary.shielded", { name: shownName(receipt.recipient) }),
  }));
  return {
    ...targetView(stored),
    look: hasFallen(entries) ? "fallen" : "",
    summary: [...summaryOf(actor, aimed, entries), ...spared],
    pips: blows.length > MOST_PIPS ? [] : blows.map(({ line }) => (connects(line) ? "hit" : "miss")),
    ...opening(card, actor, () =>
      [...new Set([...shown(), ...shielded])].flatMap((each) => blowSection(card, each)),
    ),
  };
}

function skippedRow(card: Card, skipped: readonly Landed[]): TargetRow {
  const count = new Set(skipped.map(({ line }) => line.action)).size;
  return {
    name: t("Turn.notMade", { count }),
    img: "",
    look: "skipped",
    summary: [],
    pips: [],
    ...opening(card, "skipped", () => skipped.flatMap((each) => skippedSection(card, each))),
  };
}

/** Creatures are listed in the order of the plan, so that rows keep their places when a blow moves. */
export function placeOf({ system: { turn } }: Card, { actor }: StoredFigure): number {
  const place = turn?.enemies.findIndex((enemy) => enemy.actor === actor) ?? -1;
  return place < 0 ? Number.MAX_SAFE_INTEGER : place;
}

/** Whoever has a row: those who were aimed at or took a blow, and anyone else whom the turn has felled. */
function figuresWithRows(card: Card, made: readonly Landed[]): StoredFigure[] {
  const touched = new Set(made.flatMap(({ receipt }) => entriesOf(receipt.results).map(({ who }) => who)));
  const struck = made.flatMap(({ line, receipt }) => [line.target, receipt.recipient]);
  const felled = storedFiguresOn(card.system).filter(
    ({ actor }) => touched.delete(actor) && hasFallen(entriesOn(actor, made)),
  );
  const byActor = new Map(
    [...struck, ...felled].filter((stored) => !isHidden(stored)).map((stored) => [stored.actor, stored]),
  );
  return [...byActor.values()].sort((a, b) => placeOf(card, a) - placeOf(card, b));
}

export function rowsOf(card: Card, landed: readonly Landed[]): TargetRow[] {
  const made = landed.filter(({ receipt }) => receipt.state !== "skipped");
  const skipped = landed.filter(({ receipt }) => receipt.state === "skipped");
  const rows = figuresWithRows(card, made).map((stored) => rowOf(card, stored, made));
  return skipped.length > 0 ? [...rows, skippedRow(card, skipped)] : rows;
}
