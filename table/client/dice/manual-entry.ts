// Follows CONFIG.Dice.fulfillment in client/config.d.mts and client/applications/dice/roll-resolver.d.mts.
import { applications } from "../play/applications.ts";
import { element } from "../play/dom.ts";
import { diceConfig } from "./config.ts";
import type { EnteredResults, EvaluationOptions } from "./evaluation.ts";
import type { Roll } from "./roll.ts";
import { type DiceTerm, MOST_DICE } from "./terms/die.ts";

let userRollsByHand = false;

/** Plays a user who has chosen manual input for every die that the dice configuration lists. */
export function enterManually(enabled = true): void {
  userRollsByHand = enabled;
}

/** Asks for all of a roll's dice in one prompt. Those left blank, or dismissed, are rolled as usual. */
export async function askForResults(roll: Roll, options: EvaluationOptions): Promise<EnteredResults> {
  const { minimize, maximize, allowInteractive = true } = options;
  const { dice: listed, defaultMethod } = diceConfig.fulfillment;
  const interactive =
    (userRollsByHand || defaultMethod === "manual") && allowInteractive && !minimize && !maximize;
  const dice = roll.dice.filter(
    (die) => interactive && !die._evaluated && die.denomination in listed && countOf(die) <= MOST_DICE,
  );
  if (dice.length === 0) return new Map();

  let entered = new FormData();
  await applications().api.DialogV2.prompt({
    window: { title: "Enter your dice" },
    content: element("div", {}, ...dice.map(fieldsFor)),
    ok: {
      label: "Submit rolls",
      callback: (_event: Event, button: HTMLButtonElement) =>
        (entered = new FormData(button.form ?? undefined)),
    },
  });
  for (const die of dice) die.method = "manual";
  return new Map(
    dice.map((die, index) => [die, entered.getAll(`die${index}`).map((text) => faceOf(die, Number(text)))]),
  );
}

function countOf(die: DiceTerm): number {
  return Math.abs(die.number ?? Infinity);
}

function faceOf({ faces = 0 }: DiceTerm, value: number): number | undefined {
  return Number.isInteger(value) && value >= 1 && value <= faces ? value : undefined;
}

function fieldsFor(die: DiceTerm, index: number): HTMLElement {
  const attributes = {
    type: "number",
    name: `die${index}`,
    min: 1,
    max: die.faces,
    "aria-label": die.denomination,
  };
  const inputs = Array.from({ length: countOf(die) }, () => element("input", attributes));
  return element("fieldset", {}, element("legend", {}, die.formula), ...inputs);
}
