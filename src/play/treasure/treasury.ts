import { SYSTEM_ID } from "../../constants.ts";
import type { Pile, Treasury } from "../../data/treasure-schema.ts";
import { stopIfSuperseded } from "../writer/leader.ts";
import { EMPTY_PILE } from "./pile.ts";

const REQUESTS_REMEMBERED = 20;

export function treasury(): Treasury {
  const stored = game.settings.get(SYSTEM_ID, "treasury");
  return { stash: EMPTY_PILE, found: 0, homecoming: null, requests: [], ...stored };
}

/** The stash lasts a whole campaign, so it forgets old claims and the empty lots that they named. */
function pruned({ coins, lots, claims }: Pile): Pile {
  const latest = claims.slice(-REQUESTS_REMEMBERED);
  const named = latest.flatMap(({ parts }) => parts.flatMap((part) => part.lots.map(({ lot }) => lot)));
  return {
    coins,
    lots: lots.filter(({ id, quantity }) => quantity > 0 || named.includes(id)),
    claims: latest,
  };
}

/** For the writer. */
export async function changeTreasury(changes: Partial<Treasury>): Promise<void> {
  const next = { ...treasury(), ...changes };
  stopIfSuperseded();
  await game.settings.set(SYSTEM_ID, "treasury", { ...next, stash: pruned(next.stash) });
}

export function treasuryHas(id: string): boolean {
  return treasury().requests.includes(id);
}

/** Writes the changes and the request's id together, unless the id is there. */
export async function changeTreasuryOnce(
  id: string,
  change: (now: Treasury) => Partial<Treasury>,
): Promise<void> {
  const now = treasury();
  if (!treasuryHas(id))
    await changeTreasury({ ...change(now), requests: [...now.requests, id].slice(-REQUESTS_REMEMBERED) });
}
