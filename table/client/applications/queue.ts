import { track } from "../core/idle.ts";

/** Lets tests wait for the work. The result is a new promise, so a failure that nobody awaits is still reported. */
export async function tracked<T>(work: T | Promise<T>): Promise<T> {
  return await track(Promise.resolve(work));
}

/** Runs tasks one after another, in the order in which they were added. */
export class Queue {
  #last: Promise<unknown> = Promise.resolve();

  add<T>(task: () => Promise<T> | T): Promise<T> {
    const result = this.#last.then(task);
    this.#last = result.catch(() => undefined);
    return tracked(result);
  }
}
