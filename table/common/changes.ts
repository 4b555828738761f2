import { runtime } from "./runtime.ts";
import { deprecated } from "./strict.ts";
import { type Data, deepClone, expandObject, isPlainObject, objectsEqual } from "./utils/index.ts";
import { ForcedDeletion, ForcedReplacement } from "./utils/operators.ts";

/** Expands an update from a caller, and spells deletion and replacement one way (`-=`, `==`) for both versions. */
export function normalizeChanges(changes: object): Data {
  return spellOperators(expandObject(changes));
}

function spellOperators(changes: Data): Data {
  const spelled: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    if (/^(-=|==)/.test(key) && runtime.generation >= 14) deprecated(`The key "${key}"`, "_del or _replace");
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of "${key}" must be null.`);
    if (value instanceof ForcedDeletion) spelled[`-=${key}`] = null;
    else if (value instanceof ForcedReplacement) spelled[`==${key}`] = deepClone(value.value);
    else if (value !== undefined)
      spelled[key] = isPlainObject(value) ? spellOperators(value) : deepClone(value);
  }
  return spelled;
}

/** The reverse: an update as this version's hooks and handlers see it. */
export function presentChanges(changes: Data): Data {
  if (runtime.generation < 14) return deepClone(changes);
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isPlainObject(value) ? presentChanges(value) : deepClone(value)];
  });
  return Object.fromEntries(entries);
}

/** The smallest update that turns `before` into `after`. */
export function changesBetween(before: Data, after: Data): Data {
  const changes: Data = {};
  for (const key of Object.keys(before)) if (!(key in after)) changes[`-=${key}`] = null;
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (objectsEqual(old, value)) continue;
    changes[key] = isPlainObject(old) && isPlainObject(value) ? changesBetween(old, value) : deepClone(value);
  }
  return changes;
}

/** The cleaned values, taken from `cleaned`, of just the keys that `changes` names. */
export function cleanedChanges(changes: Data, cleaned: Data): Data {
  const result: Data = {};
  for (const [key, value] of Object.entries(changes)) {
    const name = key.replace(/^(-=|==)/, "");
    const clean = cleaned[name];
    if (key.startsWith("-=")) result[name in cleaned ? `==${name}` : key] = clean ?? null;
    else if (!(name in cleaned)) continue;
    else if (name === key && isPlainObject(value) && isPlainObject(clean))
      result[key] = cleanedChanges(value, clean);
    else result[key] = deepClone(clean);
  }
  return result;
}
