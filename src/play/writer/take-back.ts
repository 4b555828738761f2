import type { BlowRecord } from "../../data/fragments.ts";
import type { Condition } from "../../rules/conditions.ts";

/**
 * Marks a record undone, and gives the HP that come back. Later blows that ran out of HP to take have first claim
 * on them, so a creature ends up as if this one had never landed.
 */
export function takeBack(
  ledger: readonly BlowRecord[],
  record: BlowRecord,
  fallen: Condition,
): { ledger: BlowRecord[]; undone: BlowRecord; regained: number } {
  const place = ledger.findIndex(({ id }) => id === record.id);
  const undone = { ...record, undone: true };
  let regained = record.lost;

  const settled = ledger.map((later, index) => {
    const taken = index > place && !later.undone ? Math.min(regained, later.amount - later.lost) : 0;
    if (taken <= 0) return later;
    regained -= taken;
    // It no longer strikes someone who is down, so a death that came of that goes too.
    undone.added = [...new Set([...undone.added, ...later.added])];
    // Either may now be the one whose Undo gives back what falling ended.
    undone.removed = [...new Set([...undone.removed, ...later.removed])];
    const added = regained > 0 ? [] : [fallen];
    return { ...later, lost: later.lost + taken, added, removed: undone.removed, check: null };
  });
  return { ledger: settled, undone, regained };
}
