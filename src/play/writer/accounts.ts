import { causesOf } from "../../data/actor/causes.ts";
import { isCard, type Creature } from "../../data/guards.ts";
import { editCauses } from "../../documents/conditions.ts";
import { withFall, type Cause } from "../../rules/causes.ts";
import type { Change } from "../../rules/change.ts";
import { entryIn, land, pruned, takeBack, type Account, type Entry } from "../../rules/ledger.ts";
import { cardIdOf } from "../card/lines.ts";
import { changeItems } from "./item-changes.ts";
import { stopIfSuperseded } from "./leader.ts";
import { whileItExists, write } from "./writes.ts";

export function accountOf(actor: Creature): Account {
  const { hp, fullHp, ledger, _source } = actor.system;
  return { hp: hp.value, fullHp, coins: _source.coins.gp, causes: causesOf(actor), entries: ledger };
}

/**
 * Whether pruning must keep the entry: its card or request isn't finished, so without it the change could land twice.
 */
function isNeeded(entry: Entry): boolean {
  const message: unknown = game.messages.get(cardIdOf(entry));
  return isCard(message) ? message.system.state !== "settled" : message !== undefined;
}

/** Makes the change from `before` to `after` on `now`, which keeps a condition that was set by hand in the meantime. */
function overlaid(now: readonly Cause[], before: readonly Cause[], after: readonly Cause[]): Cause[] {
  const isIn = (causes: readonly Cause[], { id }: Cause): boolean => causes.some((cause) => cause.id === id);
  const kept = now.filter((cause) => isIn(after, cause) || !isIn(before, cause));
  return [...kept, ...after.filter((cause) => !isIn(before, cause) && !isIn(now, cause))];
}

/**
 * Takes back and lands one actor's changes. It can be run twice:
 * 1. The HP, the coins and an entry for each change go to the actor in one update. A change that has its entry is skipped.
 * 2. The conditions are set from the entries.
 * 3. The items are changed, and each remembers it.
 * Gives the entries that are new.
 */
export async function writeAccount(
  actor: Creature,
  takenBack: readonly Entry[],
  changes: readonly Change[],
): Promise<Entry[]> {
  const before = accountOf(actor);
  const after = changes.reduce(land, takenBack.reduce(takeBack, before));
  const entries = changes.flatMap(({ id }) => entryIn(after, id) ?? []).filter(({ undone }) => !undone);

  await whileItExists(actor, async () => {
    if (after.entries !== before.entries) {
      const ledger = pruned(after.entries, (entry) => isNeeded(entry) || entries.includes(entry));
      const coins = after.coins === before.coins ? {} : { "system.coins.gp": after.coins };
      // Stored as null while unhurt, so that full health follows a changing maximum.
      await write(actor, { hp: { value: after.hp < after.fullHp ? after.hp : null }, ledger }, coins);
    }
    stopIfSuperseded();
    await editCauses(actor, (now) =>
      withFall(overlaid(now, before.causes, after.causes), after.hp, actor.type === "monster"),
    );
    for (const entry of takenBack) await changeItems(actor, entry, true);
    for (const entry of entries) await changeItems(actor, entry, false);
  });
  return entries.filter(({ id }) => !entryIn(before, id));
}
