// Follows Roll#render, #getTooltip and #toMessage in client/dice/roll.d.mts.
import type { Data } from "../../common/utils/index.ts";
import { CONFIG, game } from "../core/globals.ts";
import { applications } from "../play/applications.ts";
import { element } from "../play/dom.ts";
import { applyMode, chosenMode, modeKey, type ModeOptions } from "./message-mode.ts";
import type { Roll } from "./roll.ts";
import type { DiceTerm } from "./terms/die.ts";

export const ROLL_TEMPLATE = "templates/dice/roll.hbs";

export interface MessageOptions extends ModeOptions {
  create?: boolean;
}

export async function postRoll(roll: Roll, messageData: Data, options: MessageOptions): Promise<unknown> {
  const mode = chosenMode(options);
  if (!roll._evaluated) await roll.evaluate({ allowInteractive: !mode.startsWith("blind") });
  const data = {
    author: game.user.id,
    content: String(roll.total),
    ...messageData,
    rolls: [JSON.stringify(roll)],
  };
  const ChatMessage = CONFIG.ChatMessage.documentClass;
  if (options.create ?? true) return ChatMessage.create(data, { [modeKey()]: mode });
  applyMode(data, mode);
  return new ChatMessage(data).toObject();
}

export async function rollMarkup(template: string, context: Data): Promise<string> {
  if (template !== ROLL_TEMPLATE) return applications().handlebars.renderTemplate(template, context);
  const formula = element("div", { class: "dice-formula" }, String(context.formula));
  const result = element(
    "div",
    { class: "dice-result" },
    formula,
    element("h4", { class: "dice-total" }, String(context.total)),
  );
  formula.insertAdjacentHTML("afterend", String(context.tooltip));
  const flavor =
    typeof context.flavor === "string" && element("div", { class: "dice-flavor" }, context.flavor);
  return element("div", { class: "dice-roll", "data-action": "expandRoll" }, flavor, result).outerHTML;
}

export function tooltipMarkup(dice: DiceTerm[]): string {
  return element("div", { class: "dice-tooltip" }, ...dice.map(tooltipPart)).outerHTML;
}

function tooltipPart(die: DiceTerm): HTMLElement {
  const header = element(
    "header",
    { class: "part-header flexrow" },
    element("span", { class: "part-formula" }, die.expression),
    die.flavor && element("span", { class: "part-flavor" }, die.flavor),
    element("span", { class: "part-total" }, String(die.total)),
  );
  const results = die.results.map(({ result, discarded }) => {
    const classes = [
      "roll die",
      die.denomination,
      discarded && "discarded",
      result === 1 && "min",
      result === die.faces && "max",
    ];
    return element("li", { class: classes.filter(Boolean).join(" ") }, String(result));
  });
  return element(
    "section",
    { class: "tooltip-part" },
    header,
    element("ol", { class: "dice-rolls" }, ...results),
  );
}
