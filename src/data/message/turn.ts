import { SIDES } from "../../rules/round.ts";
import { choice, group, list, text, toggle, type DataOf } from "../fields.ts";
import { storedFigureSchema } from "./stored-figure.ts";

/** What the plan said of one of the card's actions, and what became of that. */
const orderSchema = () => ({
  /** The GM chose its target, so it stays on one who is helpless. */
  named: toggle(),
  /** The GM chose a target who had fallen already. */
  finishes: toggle(),
  /** The condition that its source ends first, in place of moving. */
  recovers: text(),
  /** It went to someone other than the plan's target. */
  turned: toggle(),
  /** Why it was never made: a key under PENNETRA.Turn.Skipped. */
  skipped: choice(["", "cannotAct", "spent", "nobody", "played"]),
});

/** What a card has besides, when it is the turn of several monsters. Each of its attacks is one swing at one target. */
export const turnSchema = () => ({
  side: choice(SIDES),
  /** The round's name. Blank outside a combat. */
  round: text(),
  /** The turn to pass once it has landed: a side, or a combatant's id. Blank leaves the tracker alone. */
  passes: text(),
  gangsUp: toggle(),
  /** Everyone reaches everyone. */
  anywhere: toggle(),
  /** Those that an attack may turn to. */
  enemies: list(group(storedFigureSchema())),
  /** One for each action. */
  orders: list(group(orderSchema())),
});

export type StoredTurn = DataOf<typeof turnSchema>;
export type StoredOrder = DataOf<typeof orderSchema>;
