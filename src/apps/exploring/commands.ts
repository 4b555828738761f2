import { isActorOfType, isItemOfType, type Creature } from "../../data/guards.ts";
import { toggleLight } from "../../play/exploring/flames.ts";
import { rest } from "../../play/exploring/rest.ts";
import { REST_KINDS } from "../../rules/resting.ts";
import { openCreator } from "../creator/open.ts";
import { openHeir, openHiring } from "../town/open.ts";
import { askForCheck } from "./check-prompt.ts";
import { askForSave } from "./save-prompt.ts";

/** What a sheet's `explore` buttons do, by their `data-command` and `data-id`. */
export async function explore(actor: Creature, { command, id = "" }: DOMStringMap): Promise<void> {
  const light: unknown = actor.items.get(id);
  const restKind = REST_KINDS.find((kind) => kind === command);
  // Not awaited: these may wait on the user for as long as they like.
  if (command === "check") void askForCheck(actor, id);
  if (command === "save") void askForSave(actor);
  if (command === "create") await openCreator(actor);
  if (command === "light" && isItemOfType(light, "gear")) await toggleLight(actor, light);
  if (!isActorOfType(actor, "character")) return;
  if (restKind) await rest(actor, restKind);
  if (command === "hire") await openHiring(actor);
  if (command === "heir") void openHeir(actor);
}
