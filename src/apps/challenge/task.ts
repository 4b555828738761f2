import type { ChallengeCard } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { shownName } from "../../play/card/figures.ts";
import { costsOf } from "../../play/challenge/crafting.ts";
import { challengeContest, overallStanding, timeTaken, type Verdict } from "../../rules/challenge.ts";
import type { AssignmentTask, Control, Description } from "../assign/task.ts";
import { amountsOf, hoursText, roleOf } from "./words.ts";

const NO_FAVOURITE = -1;

function describe(card: ChallengeCard, verdicts: Verdict[]): Description {
  const costs = costsOf(card, verdicts);
  const lacks = costs.some(({ short }) => short > 0);
  const cost = t(lacks ? "Challenge.usesTooMuch" : "Challenge.uses", { materials: amountsOf(costs) });
  const hours = timeTaken(card.system.hours, verdicts);
  return {
    lines: [],
    tags: [
      ...verdicts.map(({ goal, band }, index) => ({
        role: roleOf(index),
        text: t("Challenge.verdict", { goal: goal.name, band: band.label }),
      })),
      ...(costs.length > 0 ? [{ role: lacks ? "damage" : "cost", text: cost }] : []),
      ...(hours > 0 ? [{ role: "cost", text: t("Challenge.takes", { time: hoursText(hours) }) }] : []),
    ],
    worth: overallStanding(verdicts),
  };
}

function favourite(label: string, goal: number): Control {
  return { type: "radio", name: "favoured", value: `${goal}`, label, checked: goal === NO_FAVOURITE };
}

export function challengeTask(card: ChallengeCard): AssignmentTask<Verdict[]> {
  const { source, item, dice, goals, results, product } = card.system;
  const rolled = dice.map(({ name }, index) => t("Challenge.rolled", { name, result: results[index] ?? 0 }));
  const summary = [product.name && t("Challenge.making", { name: product.name }), ...rolled]
    .filter(Boolean)
    .join(" · ");
  // Five dice can leave dozens of outcomes. Naming a goal brings its best ones to the top.
  const favourites = [
    favourite(t("Challenge.allGoals"), NO_FAVOURITE),
    ...goals.map(({ name }, index) => favourite(name, index)),
  ];
  return {
    id: card.id ?? "",
    title: t("Assign.title"),
    heading: source.actor
      ? t("Challenge.heading", { name: shownName(source), challenge: item.name })
      : item.name,
    img: item.img,
    confirm: t("Challenge.confirm"),
    dice: dice.map(({ size }, index) => ({ count: 1, size, result: results[index] ?? 0 })),
    controls: [{ legend: t("Challenge.favour"), items: favourites }],
    prospect: (settings) => ({
      contest: challengeContest(goals, results, Number(settings.get("favoured") ?? NO_FAVOURITE)),
      slots: goals.map(({ name }, index) => ({ role: roleOf(index), label: name, note: "" })),
      describe: (verdicts) => describe(card, verdicts),
      merits: (verdicts) => verdicts.map(({ standing }) => standing),
      summary,
      obstacle: null,
    }),
  };
}
