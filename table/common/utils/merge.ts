/** Follows mergeObject and diffObject in common/utils/helpers.d.mts. */
import { type Data, deepClone, expandObject, isEmpty, isPlainObject, objectsEqual } from "./objects.ts";

export interface MergeOptions {
  insertKeys?: boolean;
  insertValues?: boolean;
  overwrite?: boolean;
  recursive?: boolean;
  inplace?: boolean;
  performDeletions?: boolean;
}

export function mergeObject<T extends object, U extends object>(
  original: T,
  other?: U,
  options: MergeOptions = {},
): T & U {
  const target = (options.inplace === false ? deepClone(original) : original) as Data;
  if (Object.keys(target).some((key) => key.includes("."))) {
    const expanded = expandObject(target);
    for (const key of Object.keys(target)) delete target[key];
    Object.assign(target, expanded);
  }
  const source = (other ?? {}) as Data;
  const dotted = Object.keys(source).some((key) => key.includes("."));
  merge(target, dotted ? expandObject(source) : source, options);
  return target as T & U;
}

function merge(target: Data, other: Data, options: MergeOptions): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true } = options;
  for (const [key, value] of Object.entries(other)) {
    const existing = target[key];
    if (key === "__proto__") continue;
    if (options.performDeletions && key.startsWith("-=")) delete target[key.slice(2)];
    else if (options.performDeletions && key.startsWith("==")) target[key.slice(2)] = deepClone(value);
    else if (!Object.hasOwn(target, key)) {
      if (!insertKeys) continue;
      target[key] = isPlainObject(value) ? merge({}, value, { ...options, insertValues: true }) : value;
    } else if (recursive && isPlainObject(existing) && isPlainObject(value)) {
      merge(existing, value, { ...options, insertKeys: insertValues });
    } else if (overwrite) target[key] = value;
  }
  return target;
}

/** The part of `other` that would change `original`. Arrays differ as a whole. */
export function diffObject(
  original: object,
  other: object,
  options: { inner?: boolean; deletionKeys?: boolean } = {},
): Data {
  const before = original as Data;
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const existing = before[key];
    if (options.deletionKeys && key.startsWith("-=")) {
      if (key.slice(2) in before) diff[key] = null;
    } else if (options.deletionKeys && key.startsWith("==")) {
      if (!objectsEqual(before[key.slice(2)], value)) diff[key] = value;
    } else if (options.inner && !(key in before)) continue;
    else if (isPlainObject(existing) && isPlainObject(value)) {
      const inner = diffObject(existing, value, options);
      if (!isEmpty(inner)) diff[key] = inner;
    } else if (!objectsEqual(existing, value)) diff[key] = value;
  }
  return diff;
}

/** Applies an update to stored data: objects merge, arrays are replaced, `-=` deletes, `==` replaces. */
export function applyChanges(source: Data, changes: Data): Data {
  return merge(source, deepClone(changes), { performDeletions: true });
}
