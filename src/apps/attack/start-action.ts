import type { TurnAction } from "../../play/actions/index.ts";
import { startPower } from "./start-power.ts";

/** From a click on one of a creature's actions. A feature's power goes the way of any other, with its dialogs. */
export async function startAction(action: TurnAction): Promise<void> {
  if ("owned" in action) await startPower(action.feature, { index: action.owned.index });
  else await action.run();
}
