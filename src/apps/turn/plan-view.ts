import { partsOfRound } from "../../documents/round-uses.ts";
import { conditionName } from "../../documents/statuses.ts";
import { decimal, percent, t } from "../../i18n.ts";
import { hasActed } from "../../play/round/acted.ts";
import type { Field, Member } from "../../play/turn/field.ts";
import { playing, type MonsterPlan, type TurnPlan, type Wishes } from "../../play/turn/plan.ts";
import { whyNothing } from "../../play/turn/play.ts";
import { keyOf } from "../../play/turn/played.ts";
import type { TurnRoster } from "../../play/turn/roster.ts";
import { targetsIn } from "../../play/turn/spread.ts";
import { is } from "../../rules/condition-table.ts";
import type { Combatant } from "../../rules/tactics/combatant.ts";
import { prospectsOf } from "../../rules/tactics/prospects.ts";
import { deedOptions, targetOptions, type Option } from "./plan-options.ts";

/** From this chance to drop a character, the figure is drawn as a danger. */
const LIKELY = 0.5;

const tokensOf = (members: readonly Member[]): string => members.map(({ stored }) => stored.token).join(" ");

const namesOf = (members: readonly Member[]): string => members.map(({ stored }) => stored.name).join(", ");

function notesOf({ member, turn, recovers, state }: MonsterPlan): string {
  const { actor, stored } = member;
  const free = turn.uses.filter(({ held }) => held.power.free).map(({ held }) => held.power.name);
  const notes = [
    stored.unseen && t("Turn.Plan.hidden"),
    hasActed(actor) && t("Turn.Plan.acted"),
    ...[...turn.who.statLine.conditions].map((condition) => conditionName(condition)),
    recovers &&
      state === "plays" &&
      t(is([recovers], "dropsWeapon") ? "Turn.Plan.picksUp" : "Turn.Plan.standsUp"),
    ...free.map((name) => t("Turn.Plan.also", { name })),
  ];
  return notes.filter(Boolean).join(" · ");
}

function rowOf(part: MonsterPlan, field: Field, wishes: Wishes): object {
  const { member, state, turn } = part;
  const key = keyOf(member.stored);
  const deeds = deedOptions(part, field, wishes.items.get(key) ?? "");
  return {
    key,
    state,
    name: member.stored.name,
    img: member.stored.img,
    notes: notesOf(part),
    plays: state === "plays",
    canPlay: state === "plays" || state === "leftOut",
    deeds: deeds.length > 1 ? deeds : null,
    deed: deeds[0]?.label,
    targets: targetOptions(part, field, wishes.targets.get(key) ?? ""),
    tokens: tokensOf([member, ...targetsIn(turn).map((who) => field.memberOf(who))]),
  };
}

/** Every enemy that stands, and anyone else that the plan would hurt. */
function oddsOf(plan: TurnPlan): object[] {
  const { field } = plan;
  const parts = playing(plan);
  const prospects = new Map(prospectsOf(parts.map(({ turn }) => turn)).map((each) => [each.target, each]));
  const standing = field.enemies.filter((who) => (who.hp > 0 && !who.out) || prospects.has(who));
  return [...new Set<Combatant>([...standing, ...prospects.keys()])].map((who) => {
    const { meanDamage = 0, dropChance = 0 } = prospects.get(who) ?? {};
    const member = field.memberOf(who);
    const attackers = parts.filter(({ turn }) => targetsIn(turn).includes(who)).map((part) => part.member);
    const share = (hp: number): number => Math.round((100 * Math.min(hp, who.hp)) / Math.max(1, who.maxHp));
    return {
      name: member.stored.name,
      img: member.stored.img,
      hp: t("Turn.Plan.hp", { hp: who.hp }),
      mean: decimal(meanDamage),
      drop: who.hp > 0 ? percent(dropChance) : t("Turn.Plan.isDown"),
      look: attackers.length === 0 ? "spared" : dropChance >= LIKELY ? "likely" : "",
      kept: share(who.hp) - share(meanDamage),
      lost: share(meanDamage),
      tokens: tokensOf([member, ...attackers]),
    };
  });
}

function remarksOf({ parts, played, unable }: TurnPlan): string[] {
  const stranded = parts.filter(({ state }) => state === "stranded").map(({ member }) => member);
  return Object.entries({ stranded, played, unable }).flatMap(([key, members]) =>
    members.length > 0 ? t(`Turn.Plan.Listed.${key}`, { names: namesOf(members) }) : [],
  );
}

function goLabel(plan: TurnPlan): string {
  const count = playing(plan).length;
  if (count === 0) return t(plan.passes ? "Turn.Plan.pass" : "Turn.Plan.play");
  return t(count === 1 ? "Turn.Plan.playOne" : "Turn.Plan.playMany", { count });
}

/** `isSelection` when only the selected tokens were called. */
export function planView(plan: TurnPlan, roster: TurnRoster, wishes: Wishes, isSelection: boolean): object {
  const { field, terms, parts, passes } = plan;
  const { round } = partsOfRound(terms.round);
  const isEmpty = playing(plan).length === 0;
  const everyoneAt: Option[] = field.enemies
    .filter(({ lifeless }) => !lifeless)
    .map((who) => ({
      value: who.id,
      label: field.memberOf(who).stored.name,
      selected: who.id === wishes.everyoneAt,
    }));
  const line = [
    round > 0 && t("Turn.round", { round }),
    t(`Ruleset.${plan.ruleset}`),
    round > 0 && !roster.turn && t("Turn.Plan.outOfTurn"),
  ];
  return {
    heading: t(`Turn.Heading.${terms.side}`),
    line: line.filter(Boolean).join(" · "),
    isSelection,
    mayWiden: round > 0,
    gangsUp: wishes.gangsUp,
    anywhere: wishes.anywhere,
    hasMap: roster.called.some(({ token }) => token),
    everyoneAt,
    rows: parts.map((part) => rowOf(part, field, wishes)),
    odds: isEmpty ? [] : oddsOf(plan),
    remarks: remarksOf(plan),
    nothing: isEmpty ? t(`Turn.Nothing.${whyNothing(plan)}`) : "",
    mayPass: roster.turn !== "",
    passes: passes !== "",
    go: goLabel(plan),
    isIdle: isEmpty && !passes,
  };
}
