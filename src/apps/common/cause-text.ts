import { causesOf } from "../../data/actor/causes.ts";
import { momentOf } from "../../documents/moments.ts";
import { conditionHint, conditionIcon, conditionName } from "../../documents/statuses.ts";
import { signed, t } from "../../i18n.ts";
import { actorOf, figureOf, isKnown, storedFigureOf } from "../../play/card/figures.ts";
import { DRAINED, drainOf, endsOn, type Cause } from "../../rules/causes.ts";
import { conditionKeys, ruleOf } from "../../rules/condition-table.ts";
import { roundsLeft, SECONDS, type Moment } from "../../rules/ends.ts";
import { DRAINABLE, type Power } from "../../rules/powers/power.ts";

// Why a creature has each condition and what is left of it, as far as this user may know. All of it is plain text.

export interface ConditionText {
  id: string;
  label: string;
  hint: string;
  img: string;
  /** Each as in "Grave Stillness, 2 rounds left". Blank when there is nothing to say of it. */
  causes: { id: string; text: string }[];
  /** All the causes together, or for drains their totals. */
  why: string;
  /** As in "Paralyzed: Grave Stillness, 2 rounds left". */
  text: string;
}

const joined = (parts: (string | false)[]): string => parts.filter(Boolean).join(t("Sentence.comma"));

/** The name of something that can be drained: an ability score, or maximum HP. */
export function scoreName(what: string): string {
  return t(what === "maxHp" ? "Sheet.Stat.maxHp" : `Ability.${what}.name`);
}

/** The power's name, or else its owner's. A player reads neither of a creature that is hidden or has been deleted. */
export function sourceOf({ name, cover, by }: Cause): string {
  if (!by) return (!game.user.isGM && cover) || name;
  const owner = actorOf({ actor: by });
  if (!owner) return game.user.isGM ? name : "";
  const stored = storedFigureOf(figureOf(owner));
  if (game.user.isGM) return name || stored.name;
  if (stored.unseen) return "";
  return cover || name || (isKnown(stored) ? stored.name : "");
}

function countLeft(unit: "rounds" | "minutes" | "hours", left: number): string {
  return left > 1 ? t(`Cause.Left.${unit}`, { count: left }) : t(`Cause.Last.${unit}`);
}

export function endText(cause: Cause, now: Moment): string {
  const { end, condition, dc } = cause;
  if (condition === DRAINED) return t(end.until === "rest" ? "Cause.mends" : "Cause.Until.cured");
  if (end.until === "rounds") return countLeft("rounds", roundsLeft(end, now));
  if (end.until === "minutes") {
    const minutes = Math.ceil((end.time - now.time) / SECONDS.minute);
    return minutes > 120 ? countLeft("hours", Math.round(minutes / 60)) : countLeft("minutes", minutes);
  }
  if (end.until === "nextRound" && end.fight && end.round === now.round) return t("Cause.thisRound");
  if (end.until === "save" && dc) return t("Cause.untilSave", { dc });
  // "Until cured" is left unsaid when it is the usual end. Prone, for example, ends by standing up.
  return end.until === "cured" && condition && ruleOf(condition).until === "cured"
    ? ""
    : t(`Cause.Until.${end.until}`);
}

function causeText(cause: Cause, now: Moment): string {
  const { condition, what, amount, dc } = cause;
  return joined([
    condition === DRAINED &&
      amount > 0 &&
      t("Cause.drain", { amount: signed(-amount), score: scoreName(what) }),
    sourceOf(cause),
    dc > 0 && endsOn(cause, "release") && t("Cause.breakFree", { dc }),
    endText(cause, now),
  ]);
}

function drainTotals(causes: readonly Cause[]): string {
  return joined(
    DRAINABLE.map((what) => {
      const amount = drainOf(causes, what);
      return amount > 0 && t("Cause.drain", { amount: signed(-amount), score: scoreName(what) });
    }),
  );
}

/** The conditions that it has now, in the table's order. */
export function conditionsOf(actor: Actor.Implementation): ConditionText[] {
  const held = conditionKeys().filter((id) => actor.statuses.has(id));
  if (held.length === 0) return [];
  const [all, now] = [causesOf(actor), momentOf(actor)];
  return held.map((id) => {
    const causes = all
      .filter(({ condition }) => condition === id)
      .map((cause) => ({ id: cause.id, text: causeText(cause, now) }));
    const texts = causes.map(({ text }) => text).filter(Boolean);
    const why = id === DRAINED ? drainTotals(all) : [...new Set(texts)].join(t("Sentence.semicolon"));
    const label = conditionName(id, actor);
    const text = why ? t("Cause.condition", { condition: label, why }) : label;
    return { id, label, hint: conditionHint(id), img: conditionIcon(id), causes, why, text };
  });
}

/** A monster's powers are for those who may read its sheet, and a secret one is for the GM alone. */
export function mayReadPower(owner: string, power: Power): boolean {
  return (
    game.user.isGM ||
    (!power.secret && Boolean(actorOf({ actor: owner })?.testUserPermission(game.user, "OBSERVER")))
  );
}
