/** Follows common/utils/helpers.d.mts. */
export type Data = Record<string, unknown>;

export function isPlainObject(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** The value if it is a plain object, else an empty one. */
export function asData(value: unknown): Data {
  return isPlainObject(value) ? value : {};
}

export function asDataList(value: unknown): Data[] {
  return Array.isArray(value) ? (value as Data[]) : [];
}

/** Copies plain objects and arrays. As in Foundry, class instances (Sets too) are shared. */
export function deepClone<T>(original: T): T {
  if (Array.isArray(original)) return original.map((entry: unknown) => deepClone(entry)) as T;
  if (original instanceof Date) return new Date(original) as T;
  if (!isPlainObject(original)) return original;
  const copy: Data = {};
  for (const key of Object.keys(original)) if (key !== "__proto__") copy[key] = deepClone(original[key]);
  return copy as T;
}

export function duplicate<T>(original: T): T {
  return JSON.parse(JSON.stringify(original)) as T;
}

export function getProperty(object: unknown, path: string): unknown {
  if (!path || typeof object !== "object" || object === null) return undefined;
  if (path in object) return (object as Data)[path];
  let target: unknown = object;
  for (const key of path.split(".")) {
    if (typeof target !== "object" || target === null || !(key in target)) return undefined;
    target = (target as Data)[key];
  }
  return target;
}

export function hasProperty(object: unknown, path: string): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const parent = keys.length > 0 ? getProperty(object, keys.join(".")) : object;
  if (typeof object === "object" && object !== null && path in object) return true;
  return typeof parent === "object" && parent !== null && last in parent;
}

const UNSAFE_KEYS = new Set(["__proto__", "constructor", "prototype"]);

export function setProperty(object: object, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (!path || keys.some((key) => UNSAFE_KEYS.has(key))) return false;
  const last = keys.pop() ?? "";
  let target = object as Data;
  for (const key of keys) target = (target[key] ??= {}) as Data;
  if (last in target && target[last] === value) return false;
  target[last] = value;
  return true;
}

export function deleteProperty(object: object, path: string): boolean {
  const keys = path.split(".");
  const last = keys.pop() ?? "";
  const parent = keys.length > 0 ? getProperty(object, keys.join(".")) : object;
  return hasProperty(object, path) && delete (parent as Data)[last];
}

export function expandObject(object: object): Data {
  const expand = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(expand);
    return isPlainObject(value) ? expandObject(value) : value;
  };
  const expanded: Data = {};
  for (const [path, value] of Object.entries(object)) setProperty(expanded, path, expand(value));
  return expanded;
}

export function flattenObject(object: object): Data {
  const flat: Data = {};
  for (const [key, value] of Object.entries(object)) {
    if (!isPlainObject(value) || isEmpty(value)) flat[key] = value;
    else for (const [path, inner] of Object.entries(flattenObject(value))) flat[`${key}.${path}`] = inner;
  }
  return flat;
}

export function isEmpty(value: unknown): boolean {
  if (value === undefined || value === null) return true;
  if (Array.isArray(value)) return value.length === 0;
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  return isPlainObject(value) && Object.keys(value).length === 0;
}

export function objectsEqual(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) {
    return a.length === b.length && a.every((entry, index) => objectsEqual(entry, b[index]));
  }
  if (!isPlainObject(a) || !isPlainObject(b)) return false;
  const keys = Object.keys(a);
  return keys.length === Object.keys(b).length && keys.every((key) => objectsEqual(a[key], b[key]));
}

export function getType(value: unknown): string {
  if (value === null) return "null";
  if (typeof value !== "object") return typeof value;
  if (isPlainObject(value)) return "Object";
  return [Array, Set, Map, Promise, Error].find((type) => value instanceof type)?.name ?? "Unknown";
}
