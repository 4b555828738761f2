import { templatePath } from "../../constants.ts";
import { weaponOf, wielderOf } from "../../data/actor/combat-numbers.ts";
import { isItemOfType, type Creature } from "../../data/guards.ts";
import { percent, t } from "../../i18n.ts";
import { storedFigureOf, shownName, targetedFigures, type Figure } from "../../play/card/figures.ts";
import { knownProtection, mayHaveSecrets } from "../../play/knowledge.ts";
import { pause } from "../../queue.ts";
import { BASE_DODGE, defenderAgainst, USUAL_DEFENSES, type Defender } from "../../rules/defense.ts";
import { oddsByTarget, usualDefender } from "../../rules/overall-odds.ts";
import { strikeOf, type Strike } from "../../rules/strike.ts";
import { currentRuleset, currentRulesetId } from "../../settings.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { itemAt } from "../common/sheet-document.ts";
import { meanText } from "./comparison.ts";

/** Wait this long before working out odds, so that a pointer passing over the sheet starts no work. */
const DELAY_MS = 300;
const MOST_TARGETS = 6;

interface Opponent {
  name: string;
  defender: Defender;
}

function opponentOf(figure: Figure, strike: Strike): Opponent {
  const stored = storedFigureOf(figure);
  return {
    name: shownName(stored),
    defender: defenderAgainst(knownProtection(figure.actor, stored, strike.harms), strike),
  };
}

function usualOpponent(defense: number): Opponent {
  const name = t("Odds.column", { defense, name: t(`Attack.Prompt.defense${defense}`) });
  return { name, defender: usualDefender(defense, BASE_DODGE) };
}

function hoverView(actor: Creature, button: HTMLElement, next: ReadonlySet<string>): object {
  const item: unknown = itemAt(actor, button);
  const weapon = isItemOfType(item, "weapon") ? item : null;
  const strike = strikeOf(wielderOf(actor), weaponOf(weapon), button.dataset.action === "throw");
  const situation = { bonus: next.has("bonus"), penalty: next.has("penalty") };
  const count = next.has("opportunity") ? 1 : (weapon?.system.count ?? 1);
  const figures = targetedFigures().slice(0, MOST_TARGETS);
  const opponents = figures.length
    ? figures.map((figure) => opponentOf(figure, strike))
    : USUAL_DEFENSES.map(usualOpponent);
  const atOnce = figures.length === 2 && strike.extraAttacks && !next.has("opportunity");
  const odds = (atOnce ? [opponents] : opponents.map((one) => [one])).flatMap((aimed) =>
    oddsByTarget({
      ruleset: currentRulesetId(),
      strike,
      situation,
      defenders: aimed.map(({ defender }) => defender),
    }),
  );
  const dodging = figures.length ? t("Odds.Hover.dodging") : t("Odds.Hover.dodge", { dodge: BASE_DODGE });
  const notes = [
    atOnce && t("Odds.Hover.atOnce"),
    count > 1 && t("Odds.Hover.each", { count }),
    currentRuleset().activeDefense && dodging,
    // Shown for every creature that the user doesn't fully know, so that the note itself reveals no secret.
    figures.some((figure) => mayHaveSecrets(figure.actor)) && t("Odds.Hover.secrets"),
  ];
  return {
    rows: odds.map(({ hitChance, meanDamage }, index) => ({
      name: opponents[index]?.name,
      share: Math.round(100 * hitChance),
      hit: percent(hitChance),
      mean: meanText(meanDamage),
    })),
    notes: notes.filter(Boolean),
  };
}

/** Shows an attack button's odds, if the pointer or the keyboard stays on it. After a click they would only cover the dialog. */
export async function showAttackOdds(
  actor: Creature,
  button: HTMLElement,
  next: ReadonlySet<string>,
  wasClicked: () => boolean,
): Promise<void> {
  const isWanted = (): boolean =>
    !wasClicked() && button.isConnected && button.matches(":hover, :focus-visible");
  delete button.dataset.tooltipHtml;
  await Promise.all([pause(DELAY_MS), loadWindowStyles("odds")]);
  if (!isWanted()) return;
  const view = hoverView(actor, button, next);
  const html = await foundry.applications.handlebars.renderTemplate(templatePath("odds/hover"), { ...view });
  if (!isWanted()) return;
  // With the attribute, Foundry takes the tooltip for its own, and hides it when the pointer leaves.
  button.dataset.tooltipHtml = html;
  // In the middle of the row, where it hides neither the other attacks nor their dice.
  button.dataset.tooltipDirection = button.dataset.action === "throw" ? "LEFT" : "RIGHT";
  game.tooltip.activate(button);
}
