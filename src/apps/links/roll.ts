import { icon } from "../../constants.ts";
import { isCreature } from "../../data/guards.ts";
import { problemText } from "../../documents/power-checks.ts";
import { warn, warnOf } from "../../notifications.ts";
import { once } from "../../once.ts";
import { figureOf, selectedFigures, targetedFigures, type Figure } from "../../play/card/figures.ts";
import { rollSave } from "../../play/checks.ts";
import { rollPower } from "../../play/powers/use-power.ts";
import { isProblem, tryPower } from "../../rules/powers/read-power.ts";
import { askForCheck } from "../exploring/check-prompt.ts";
import { powerOf, type BrokenLink, type Link } from "./parse.ts";

/** The selected tokens. Failing those, a GM's targets or a player's own character. */
function chosenFigures(): Figure[] {
  const selected = selectedFigures();
  if (selected.length > 0) return selected;
  if (game.user.isGM) return targetedFigures();
  const owned = game.actors.filter((actor) => actor.type === "character" && actor.isOwner);
  const character: unknown = game.user.character ?? (owned.length === 1 && owned[0]);
  return isCreature(character) ? [figureOf(character)] : [];
}

async function rollForChosen(link: Link | BrokenLink, label: string): Promise<void> {
  if (link.kind === "broken") return warn(`Link.Problem.${link.problem}`, { word: link.word });
  if (link.kind === "treasure") return (await import("./treasure.ts")).revealTreasure(link.cache, label);
  const figures = chosenFigures();
  const hasCard = link.kind === "hazard" || link.kind === "remedy";
  // A GM can roll damage first, and move it to a token from its card.
  if (figures.length === 0 && !(hasCard && game.user.isGM)) return warn("Link.nobody");
  if (hasCard) {
    const power = tryPower(powerOf(link), label);
    if (isProblem(power)) return warnOf(problemText(power));
    await rollPower({
      user: null,
      item: {
        id: "",
        name: label,
        img: link.kind === "remedy" ? icon("health-potion") : icon("spiky-explosion"),
      },
      index: 0,
      power,
      figures,
    });
  } else if (link.kind === "check") {
    for (const { actor } of figures) await askForCheck(actor, link.ability);
  } else {
    for (const { actor } of figures) await rollSave(actor, link.dc, link.against);
  }
}

export async function rollLink(link: Link | BrokenLink, label: string): Promise<void> {
  await once(`link ${JSON.stringify(link)}`, () => rollForChosen(link, label));
}
