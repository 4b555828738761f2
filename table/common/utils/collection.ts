/** Follows common/utils/collection.d.mts: a Map that iterates over its values. */
export class Collection<V> {
  readonly #entries: Map<string, V>;

  constructor(entries?: Iterable<readonly [string, V]>) {
    this.#entries = new Map(entries);
  }

  [Symbol.iterator](): MapIterator<V> {
    return this.#entries.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): V[] {
    return [...this.#entries.values()];
  }

  get(key: string | null | undefined, options: { strict?: boolean } = {}): V | undefined {
    const entry = this.#entries.get(key ?? "");
    if (options.strict && entry === undefined) throw new Error(`The key ${key} is not in the collection.`);
    return entry;
  }

  getName(name: string, options: { strict?: boolean } = {}): V | undefined {
    const entry = this.find((value) => (value as { name?: unknown }).name === name);
    if (options.strict && entry === undefined) throw new Error(`Nothing in the collection is named ${name}.`);
    return entry;
  }

  set(key: string, value: V): this {
    this.#entries.set(key, value);
    return this;
  }

  has(key: string): boolean {
    return this.#entries.has(key);
  }

  delete(key: string): boolean {
    return this.#entries.delete(key);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<V> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, V]> {
    return this.#entries.entries();
  }

  find(test: (value: V, index: number) => unknown): V | undefined {
    return this.contents.find(test);
  }

  filter(test: (value: V, index: number) => unknown): V[] {
    return this.contents.filter(test);
  }

  some(test: (value: V, index: number) => unknown): boolean {
    return this.contents.some(test);
  }

  forEach(action: (value: V) => void): void {
    for (const value of this) action(value);
  }

  map<T>(transform: (value: V, index: number) => T): T[] {
    return this.contents.map(transform);
  }

  reduce<T>(combine: (total: T, value: V, index: number) => T, initial: T): T {
    return this.contents.reduce(combine, initial);
  }

  toJSON(): unknown[] {
    return this.contents;
  }
}
