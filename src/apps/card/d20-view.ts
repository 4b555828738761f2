import type { Card } from "../../data/guards.ts";
import { decimal, percent, signed, t } from "../../i18n.ts";
import { parryAgainst } from "../../play/attack/parrying.ts";
import { attackOf } from "../../play/attack/read-card.ts";
import { actorOf } from "../../play/card/figures.ts";
import type { BlowLine } from "../../play/card/lines.ts";
import { coverageFactor, FULL_COVERAGE } from "../../rules/coverage.ts";
import { defenseOdds } from "../../rules/odds.ts";
import type { CardButton } from "./button.ts";

export interface Bar {
  zones: { kind: "miss" | "armor" | "flesh"; width: number; from: number | null; label: string }[];
  /** In percent, from the left. */
  marker: number;
  result: number;
}

/** The least that the miss and flesh ends of the bar show, in points of the attack total. */
const END_WIDTH = 6;

/** The attack total on a bar of miss, armor and flesh. */
export function barOf({ blow, aimed: target }: BlowLine): Bar {
  const { result, against } = blow;
  const { bands } = target.defender;
  const covered = against + coverageFactor(bands);
  const whole = coverageFactor(bands) >= FULL_COVERAGE;
  const start = Math.min(against - END_WIDTH, result - 1);
  const end = Math.max(covered + (whole ? 0 : END_WIDTH), result + 2);
  const armor = bands.map((band, index) => {
    const from = against + (bands[index - 1]?.edge ?? 0);
    const to = whole && index === bands.length - 1 ? end : against + band.edge;
    return { kind: "armor" as const, from, width: to - from, label: t("Card.Zone.armor", { dr: band.dr }) };
  });
  const zones: Bar["zones"] = [
    { kind: "miss", from: null, width: against - start, label: t("Card.Zone.miss") },
    ...armor,
    { kind: "flesh", from: covered, width: whole ? 0 : end - covered, label: t("Card.Zone.flesh") },
  ];
  return {
    zones: zones.filter(({ width }) => width > 0),
    marker: (100 * (result + 0.5 - start)) / (end - start),
    result,
  };
}

/** Dodge and Parry with the exact odds of each, for whoever may answer. */
export function defenseButtons(card: Card, line: BlowLine): CardButton[] {
  const { swing, attempt, aimed: target, index: blow } = line;
  const defender = actorOf(target.party);
  if (attempt.defense !== "open" || card.system.state !== "asking" || !defender?.isOwner) return [];
  const attack = attackOf(line.attack, { ...swing, aims: [attempt] });
  const oddsWith = (parryBonus: number | null): string => {
    const { hitChance, meanDamage } = defenseOdds(attack, parryBonus);
    return t("Card.defenseOdds", { chance: percent(hitChance), mean: decimal(meanDamage) });
  };
  const label = t("Card.Button.dodge", { dodge: target.defender.dodge });
  const dodge: CardButton = { label, detail: oddsWith(null), request: { action: "dodge", blow } };
  const option = parryAgainst(card, card.system, line, defender);
  if (!option.able) return [dodge];
  const parry = t(option.breaksBow ? "Card.Button.parryWithBow" : "Card.Button.parry", {
    bonus: signed(option.bonus.value),
  });
  return [dodge, { label: parry, detail: oddsWith(option.bonus.value), command: "parry", blow }];
}
