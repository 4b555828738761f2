/** What makes the table stricter than Foundry: anything it can't vouch for throws. */

/** Names that the language and its tools probe on any object. */
const PROBES = new Set(["then", "toJSON", "toHTML", "constructor", "nodeType", "__esModule", "$$typeof"]);

export function unmodelled(name: string): never {
  throw new Error(`The practice table does not model ${name}. Check it against Foundry's API, then add it.`);
}

export function deprecated(name: string, instead: string): never {
  throw new Error(`${name} is deprecated or removed in this version of Foundry. Use ${instead}.`);
}

/** Reports something that Foundry would let pass, but that should fail a test. */
export function fault(problem: unknown): void {
  console.error(problem);
}

/** Reading a missing member throws, unless `absent` lists it as one that Foundry may lack too. */
export function strict<T extends object>(name: string, target: T, options: { absent?: string[] } = {}): T {
  return new Proxy(target, {
    get(object, key, receiver): unknown {
      if (typeof key === "symbol" || key in object) return Reflect.get(object, key, receiver);
      if (PROBES.has(key) || options.absent?.includes(key)) return undefined;
      return unmodelled(`${name}.${key}`);
    },
  });
}

/** Makes real Foundry members that the table lacks throw, rather than read as undefined. */
export function refuse(target: object, owner: string, names: readonly string[]): void {
  for (const name of names) {
    if (name in target) continue;
    Object.defineProperty(target, name, { configurable: true, get: () => unmodelled(`${owner}.${name}`) });
  }
}

/** Makes each named member throw, with its replacement in the message. */
export function retire(target: object, owner: string, replacements: Record<string, string>): void {
  for (const [name, instead] of Object.entries(replacements)) {
    const fail = (): never => deprecated(owner ? `${owner}.${name}` : name, instead);
    Object.defineProperty(target, name, { configurable: true, get: fail, set: fail });
  }
}
