import type { Card } from "../../data/guards.ts";
import { powersOf } from "../../data/item/powers.ts";
import type { AttackTarget, Swing } from "../../data/message/attack.ts";
import type { AttackData } from "../../data/message/card.ts";
import { decimal, percent, t } from "../../i18n.ts";
import { offersManeuver, type Decision } from "../../play/attack/decide.ts";
import { attackOf, targetsOf } from "../../play/attack/read-card.ts";
import { actorOf, shownName } from "../../play/card/figures.ts";
import { knowledgeOf, knownAttack, mayHaveSecrets } from "../../play/knowledge.ts";
import { attackContest, damageChances, meanDamage, RULESETS } from "../../rules/attack.ts";
import { sum } from "../../rules/dice.ts";
import { attackMerits } from "../../rules/dominance.ts";
import { chanceToOvercome, MANEUVERS, resistDie } from "../../rules/resisting.ts";
import type { Blow, Outcome } from "../../rules/rulesets/ruleset.ts";
import { weaknessMultiplier } from "../../rules/weakness.ts";
import {
  taskId,
  type AssignmentTask,
  type Choice,
  type Control,
  type Description,
  type Preview,
} from "../assign/task.ts";
import { textIn } from "../common/input.ts";
import { damageAhead, hitName, maneuverName, rolledDice, slotLabels } from "./words.ts";

const OWN_MANEUVER = "own";

function readSettings(settings: FormData): Omit<Decision, "order"> {
  const typed = textIn(settings, "ownManeuver") || t("Assign.unnamedManeuver");
  const stock = [...MANEUVERS.keys()].find((key) => maneuverName(key).toLowerCase() === typed.toLowerCase());
  return {
    situation: { bonus: settings.has("bonus"), penalty: settings.has("penalty") },
    maneuver: textIn(settings, "maneuver") === OWN_MANEUVER ? (stock ?? typed) : textIn(settings, "maneuver"),
  };
}

export function decisionOf({ order, settings }: Choice): Decision {
  return { order, ...readSettings(settings) };
}

/** Only for those who may see the target's HP. */
function chanceToDrop(target: AttackTarget, blow: Blow, multiplier: number): number {
  const actor = actorOf(target.party);
  const hp = actor && knowledgeOf(actor).hp ? actor.system.hp.value : 0;
  return hp ? sum(damageChances(blow, multiplier).map(([damage, chance]) => (damage >= hp ? chance : 0))) : 0;
}

function chanceToWork({ maneuver }: Swing, target: AttackTarget, { dc }: Blow): number {
  return dc && chanceToOvercome(dc, resistDie(target, maneuver));
}

function describeBlow(data: AttackData, swing: Swing, target: AttackTarget, blow: Blow): Description {
  const multiplier = weaknessMultiplier(target.defender.weaknesses, data.strike.harms);
  const worth = meanDamage(blow, multiplier.value);
  const who = swing.aims.length > 1 ? `${shownName(target.party)}: ` : "";
  const [formula, mean] = [damageAhead(blow, multiplier), decimal(worth)];
  const damage = blow.extraDice ? "Assign.about" : formula === mean ? "Assign.plain" : "Assign.exactly";
  const line = {
    lead: who + hitName(data.ruleset, blow),
    rest: blow.base || worth ? t(damage, { formula, mean }) : "",
  };

  const tags: Description["tags"] = [];
  if (blow.dc) {
    const chance = chanceToWork(swing, target, blow);
    const words = { dc: blow.dc, chance: percent(chance), maneuver: maneuverName(swing.maneuver) };
    const key = !swing.maneuver ? "maneuverDc" : chance ? "maneuverChance" : "maneuverFails";
    tags.push({ role: "maneuver", text: who + t(`Assign.${key}`, words) });
  }
  const drops = chanceToDrop(target, blow, multiplier.value);
  if (drops > 0)
    tags.push({
      role: "damage",
      text: t("Assign.drops", { name: shownName(target.party), chance: percent(drops) }),
    });
  return { lines: [line], tags, worth };
}

function describe(data: AttackData, swing: Swing, { blows, guard }: Outcome): Description {
  const targets = targetsOf(data, swing);
  const parts = blows.flatMap((blow, index) =>
    targets[index] ? describeBlow(data, swing, targets[index], blow) : [],
  );
  return {
    lines: parts.flatMap(({ lines }) => lines),
    tags: [
      ...parts.flatMap(({ tags }) => tags),
      ...(guard ? [{ role: "guard", text: t("Attack.guards") }] : []),
    ],
    worth: sum(parts.map(({ worth }) => worth)),
  };
}

function prospectOf(data: AttackData, swing: Swing): Preview<Outcome> {
  const contest = attackContest(attackOf(data, swing), swing.results);
  const targets = targetsOf(data, swing);
  const { blows } = contest.outcomeOf(swing.order);
  const guardedBy = RULESETS[data.ruleset].activeDefense ? "Assign.againstDodge" : "Assign.against";
  const names = targets.map(({ party }) => shownName(party));
  const isGuess = targets.some(({ party }) => party.actor && mayHaveSecrets(actorOf(party)));
  const items = actorOf(data.source)?.items.contents ?? [];
  const countsHits = items.flatMap(powersOf).some(({ power }) => power.on === "hit" && power.when.hits > 1);
  const impossible =
    swing.maneuver !== "" && targets.every((target) => resistDie(target, swing.maneuver) === 0);
  return {
    contest,
    slots: slotLabels(data, swing),
    describe: (outcome) => describe(data, swing, outcome),
    merits: (outcome) => attackMerits(outcome, countsHits),
    isWasted: (outcome) =>
      swing.maneuver !== "" &&
      !outcome.blows.some((blow, index) => targets[index] && chanceToWork(swing, targets[index], blow)),
    summary: [
      ...blows.map(({ against }, index) => t(guardedBy, { name: names[index] ?? "", against })),
      ...(isGuess ? [t("Assign.secrets")] : []),
    ].join(" · "),
    obstacle: impossible
      ? t("Assign.impossible", { maneuver: maneuverName(swing.maneuver), name: names.join(", ") })
      : null,
  };
}

function situationControls(data: AttackData, swing: Swing): Control[] {
  const given = {
    bonus: data.strike.favored || targetsOf(data, swing).every(({ defender }) => defender.exposed),
    penalty: data.strike.hindered || targetsOf(data, swing).every(({ defender }) => defender.elusive),
  };
  return (["bonus", "penalty"] as const).map((name) => ({
    type: "checkbox",
    name,
    value: "on",
    label: t(`Attack.${name}`),
    hint: t(given[name] ? "Attack.byCondition" : `Attack.${name}Hint`),
    checked: swing.situation[name] || given[name],
    locked: given[name],
  }));
}

function maneuverControls(): Control[] {
  const radio = (value: string, label: string): Control => ({
    type: "radio",
    name: "maneuver",
    value,
    label,
    checked: !value,
  });
  return [
    radio("", t("Assign.noManeuver")),
    ...[...MANEUVERS.keys()].map((key) => radio(key, maneuverName(key))),
    radio(OWN_MANEUVER, t("Assign.ownManeuver")),
    { type: "text", name: "ownManeuver", value: "", label: t("Assign.nameIt") },
  ];
}

export function attackTask(
  card: Card,
  attack: AttackData,
  swing: Swing,
  index: number,
): AssignmentTask<Outcome> {
  const system = knownAttack(attack);
  const count = system.swings.length;
  const title = t(swing.order.length > 1 ? "Assign.title" : "Assign.titleOfManeuver");
  return {
    id: taskId(card, index),
    title: count > 1 ? t("Assign.titleOfMany", { title, number: index + 1, count }) : title,
    heading: t("Assign.heading", { name: shownName(system.source), weapon: system.item.name }),
    img: system.item.img,
    confirm: t("Assign.confirm"),
    dice: rolledDice(system, swing),
    controls: [
      ...(offersManeuver(system, swing)
        ? [{ legend: t("Attack.Slot.maneuver"), items: maneuverControls() }]
        : []),
      { legend: t("Attack.situation"), items: situationControls(system, swing) },
    ],
    prospect: (settings) => prospectOf(system, { ...swing, ...readSettings(settings) }),
  };
}
