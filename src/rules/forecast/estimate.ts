/** Standard errors either side of an estimate that hold the truth 95 times in 100. */
const Z = 1.96;

export interface Estimate {
  value: number;
  margin: number;
}

/** A chance, with the wider side of its Wilson interval: that keeps a margin even at 0 and at 1. */
export function chanceOf(times: number, trials: number): Estimate {
  const value = times / trials;
  const padded = trials + Z ** 2;
  const centre = (times + Z ** 2 / 2) / padded;
  const reach = (Z * Math.sqrt(times * (1 - value) + Z ** 2 / 4)) / padded;
  return { value, margin: Math.abs(centre - value) + reach };
}

/** A running mean. */
export class Average {
  #count = 0;
  #total = 0;
  #squares = 0;

  add(value: number): void {
    this.#count++;
    this.#total += value;
    this.#squares += value * value;
  }

  get estimate(): Estimate {
    const value = this.#count ? this.#total / this.#count : 0;
    if (this.#count < 2) return { value, margin: 0 };
    const variance = Math.max(0, this.#squares - this.#total * value) / (this.#count - 1);
    return { value, margin: Z * Math.sqrt(variance / this.#count) };
  }
}
