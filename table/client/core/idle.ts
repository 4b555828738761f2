/** Knows what is still in flight, so that tests wait for quiet and never sleep. */
const inFlight = new Set<Promise<unknown>>();
let started = 0;

/** Work that has taken this long is taken to be waiting for the user. */
const PATIENCE_MS = 1500;

export function track<T>(work: Promise<T>): Promise<T> {
  started++;
  const forget = (): void => void inFlight.delete(work);
  inFlight.add(work);
  work.then(forget, forget);
  return work;
}

function nextTask(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Resolves when nothing is in flight, with a count that rises whenever work starts. */
export async function settled(): Promise<number> {
  do {
    const waiting = [...inFlight];
    await Promise.race([
      Promise.allSettled(waiting),
      new Promise((resolve) => setTimeout(resolve, PATIENCE_MS)),
    ]);
    for (const work of waiting) inFlight.delete(work);
    await nextTask();
  } while (inFlight.size > 0);
  return started;
}
