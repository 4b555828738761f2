import { fields, fits } from "../../data/fields.ts";
import { isActorOfType, type Character } from "../../data/guards.ts";
import { fieldAt } from "../../data/paths.ts";
import { COINS, purseOf, type Purse } from "../../rules/coins.ts";
import { actorOf } from "../card/figures.ts";
import { isDone, updateOnce } from "../writer/asked.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { exists } from "../writer/writes.ts";

/** As it is stored, before any effect. */
export function purseIn({ system }: Character): Purse {
  return purseOf((coin) => system._source.coins[coin]);
}

export function hasRoomFor(character: Character, purse: Purse): boolean {
  const field = fieldAt(character, "system.coins.gp");
  return field instanceof fields.NumberField && COINS.every((coin) => fits(field, purse[coin]));
}

/** Once for each `id`. False if the purse can't hold it, or a hook forbade it. */
export async function setPurse(character: Character, id: string, purse: Purse): Promise<boolean> {
  if (isDone(character, id)) return true;
  stopIfSuperseded();
  return (
    exists(character) && hasRoomFor(character, purse) && updateOnce(character, id, { "system.coins": purse })
  );
}

/** The character that a request's detail names. Null once it has been deleted. */
export function characterAt(uuid: unknown): Character | null {
  const found: unknown = actorOf({ actor: String(uuid) });
  return isActorOfType(found, "character") ? found : null;
}

export function isCount(value: unknown): value is number {
  return typeof value === "number" && Number.isSafeInteger(value) && value >= 0;
}

/** The coins that a request's detail names. Null unless each is a count. */
export function readPurse(detail: unknown): Purse | null {
  const purse = purseOf((coin) => Number(Reflect.get(Object(detail), coin) ?? 0));
  return COINS.every((coin) => isCount(purse[coin])) ? purse : null;
}
