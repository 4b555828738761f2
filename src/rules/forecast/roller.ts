/** Seeded dice, by the Mulberry32 generator. */
export class Roller {
  draws = 0;
  // A typed array keeps all 32 bits unboxed in every engine.
  readonly #state = new Int32Array(1);

  constructor(seed: number) {
    this.#state[0] = seed;
  }

  /** A whole number from 1 to `size`. */
  roll(size: number): number {
    this.draws++;
    let bits = (this.#state[0] = ((this.#state[0] ?? 0) + 0x6d2b79f5) | 0);
    bits = Math.imul(bits ^ (bits >>> 15), bits | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return (((((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32) * size) | 0) + 1;
  }
}
