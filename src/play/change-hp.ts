import type { Creature } from "../data/guards.ts";
import { routeHpUpdates } from "../documents/actor.ts";
import { ALL_HP } from "../rules/change.ts";
import { clampHp } from "../rules/creature.ts";
import { entryIn } from "../rules/ledger.ts";
import { askWriter } from "./card/requests.ts";
import { HANDLERS } from "./writer/handlers.ts";
import { asWriter } from "./writer/index.ts";

/** Takes HP away, or with a negative amount gives it, in turn with every blow. Gives the HP really lost. */
export async function changeHp(actor: Creature, amount: number): Promise<number> {
  const [id, details] = [foundry.utils.randomID(), { actor: actor.uuid ?? "", amount }];
  let isDone = amount === 0;
  // The writer's own tab needs no message to itself.
  if (!isDone)
    await asWriter(async () => {
      const hp = await HANDLERS.hp();
      isDone = (await hp({ id, author: game.user, details })) === null;
    });
  if (!isDone) await askWriter("hp", details, [actor], id);
  return entryIn({ entries: actor.system.ledger }, id)?.lost ?? 0;
}

/** A number that is set counts as a change from the number that its user saw. */
export function takeOverHpUpdates(): void {
  routeHpUpdates(async (actor, wanted, seen) => {
    const { max } = actor.system.hp;
    if (wanted !== null) await changeHp(actor, seen - clampHp(wanted, max));
    else if (seen < max) await changeHp(actor, -ALL_HP);
  });
}
