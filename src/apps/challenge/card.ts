import { redrawMessage } from "../../compat.ts";
import { templatePath } from "../../constants.ts";
import { isChallengeCard, type ChallengeCard } from "../../data/guards.ts";
import { diceAreRolling, diceStopped } from "../../dice/dice-so-nice.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { shownName } from "../../play/card/figures.ts";
import { askWriter } from "../../play/card/requests.ts";
import { costsOf, finalVerdicts, productName } from "../../play/challenge/crafting.ts";
import { isGenuine, mayFinish } from "../../play/challenge/settle.ts";
import { timeTaken } from "../../rules/challenge.ts";
import { DIE_PARTIAL, dieFace } from "../common/die-face.ts";
import { dieName } from "../common/explain.ts";
import { isSecondClick } from "../common/input.ts";
import { loadPartial } from "../common/partials.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { finishChallenge } from "./play.ts";
import { amountsOf, hoursText, roleOf } from "./words.ts";

/** The dice as they were rolled, or once assigned, each beside its goal. */
function diceOf({ system }: ChallengeCard): object[] {
  const verdicts = system.state === "rolled" ? [] : finalVerdicts(system);
  return system.order.flatMap((index, slot) => {
    const [die, verdict] = [system.dice[index], verdicts[slot]];
    if (!die) return [];
    return {
      face: dieFace(die.size, system.results[index] ?? 0),
      name: `${die.name} ${dieName(die.size)}`,
      role: verdict ? roleOf(slot) : "",
      goal: verdict?.goal.name,
      band: verdict?.band.label,
    };
  });
}

function remarksOf(card: ChallengeCard): { role: string; text: string }[] {
  const { system } = card;
  if (system.state === "rolled") return [];
  const verdicts = finalVerdicts(system);
  const [materials, name] = [amountsOf(costsOf(card, verdicts)), productName(system, verdicts)];
  const done = system.state === "settled";
  return [
    {
      role: done ? "" : "damage",
      text: materials && t(done ? "Challenge.used" : "Challenge.needs", { materials }),
    },
    { role: done ? "guard" : "", text: name && t(done ? "Challenge.made" : "Challenge.making", { name }) },
  ].filter(({ text }) => text);
}

/** The time that settled work takes, which passes when a GM agrees. */
function timeOf({ system }: ChallengeCard): object {
  const hours = timeTaken(system.hours, finalVerdicts(system));
  if (hours === 0) return {};
  const time = hoursText(hours);
  if (system.doneAt !== null) return { notice: t("Challenge.took", { time }) };
  return { notice: t("Challenge.takes", { time }), button: game.user.isGM ? t("Challenge.passTime") : "" };
}

function viewOf(card: ChallengeCard): object {
  if (!card.isContentVisible) return { notice: t("Card.secret") };
  const { item, source, state } = card.system;
  const header = { ...item, line: source.actor ? shownName(source) : "" };
  if (!isGenuine(card)) return { header, notice: t("Challenge.impossible") };
  if (diceAreRolling(card)) return { header, notice: t("Card.rolling") };
  const shown = { header, dice: diceOf(card), remarks: remarksOf(card) };
  if (state === "settled") return { ...shown, ...timeOf(card) };
  const [notice, button] =
    state === "rolled"
      ? ["Card.unassigned", "Card.Button.finish"]
      : ["Challenge.unfinished", "Challenge.finish"];
  return { ...shown, notice: t(notice), button: card.isAuthor || game.user.isGM ? t(button) : "" };
}

export async function paintChallenge(card: unknown, content: HTMLElement): Promise<void> {
  if (!isChallengeCard(card)) return;
  const template = templatePath("challenge/card");
  await Promise.all([loadPartial(template), loadPartial(DIE_PARTIAL), loadWindowStyles("challenge")]);
  const view = viewOf(card);
  if (diceAreRolling(card)) {
    void diceStopped(card).then(() => diceAreRolling(card) || redrawMessage(card));
  }
  content.innerHTML = await foundry.applications.handlebars.renderTemplate(template, { ...view });
  content.querySelector("button")?.addEventListener("click", (event) => {
    if (isSecondClick(event)) return;
    if (card.system.state === "settled")
      void once(`time ${card.id}`, () => askWriter("passTime", { card: card.id ?? "" }, [card]));
    else if (mayFinish(card)) void finishChallenge(card);
    else warn("Challenge.Obstacle.notYours");
  });
}
