// Where results come from: first those that a test has queued, then a generator that it may seed.

let state = Math.floor(Math.random() * 2 ** 32);
const queued: number[] = [];

/** Mulberry32. */
export function randomUniform(): number {
  state = (state + 0x6d2b79f5) | 0;
  let bits = Math.imul(state ^ (state >>> 15), state | 1);
  bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
  return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
}

export function takeQueued(faces: number): number | undefined {
  const result = queued.shift();
  if (result === undefined || (Number.isInteger(result) && result >= 1 && result <= faces)) return result;
  const fault = new Error(`The queued result ${result} doesn't fit the d${faces} that was rolled.`);
  // Logged as well as thrown, so that the test fails even if the system catches it.
  console.error(fault);
  throw fault;
}

export const chanceControls = {
  /** Fixes the next dice rolled in this tab, in the order that they appear in their formulas. */
  queue(...results: (number | number[])[]): void {
    queued.push(...results.flat());
  },
  /** The queued results that no die has used yet. */
  remaining(): number[] {
    return [...queued];
  },
  clear(): void {
    queued.length = 0;
  },
  seed(seed: number): void {
    state = seed;
  },
};
