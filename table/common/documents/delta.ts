/** An unlinked token stores only how its actor differs. Follows common/documents/actor-delta.d.mts. */
import { applyChanges, asDataList, type Data, deepClone, objectsEqual } from "../utils/index.ts";

const COLLECTIONS = ["items", "effects"];

/** The source of a token's own actor. */
export function applyDelta(base: Data, delta: Data): Data {
  const overrides = Object.entries(delta).filter(
    ([key, value]) => value !== null && key !== "_id" && !COLLECTIONS.includes(key),
  );
  const actor = applyChanges(deepClone(base), Object.fromEntries(overrides));
  for (const key of COLLECTIONS) {
    const entries = [...asDataList(actor[key]), ...deepClone(asDataList(delta[key]))];
    actor[key] = [...new Map(entries.map((entry) => [entry._id, entry])).values()].filter(
      (entry) => !entry._tombstone,
    );
  }
  return actor;
}

/** Stores in `delta` each of the actor's items and effects that no longer follows the base actor. */
export function recordEmbedded(delta: Data, base: Data, actor: Data): void {
  for (const key of COLLECTIONS) {
    const inherited = asDataList(base[key]);
    const current = asDataList(actor[key]);
    const managed = new Set(asDataList(delta[key]).map((entry) => entry._id));
    const own = current.filter(
      (entry) => managed.has(entry._id) || !inherited.some((other) => objectsEqual(entry, other)),
    );
    const removed = inherited.filter(({ _id }) => !current.some((entry) => entry._id === _id));
    delta[key] = [...own, ...removed.map(({ _id }) => ({ _id, _tombstone: true }))];
  }
}
