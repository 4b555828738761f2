/** Knows what is still in flight, so that tests wait for quiet and never sleep. */
interface Work {
  since: number;
  windows: Set<Element>;
}

/** Work that takes longer than this is waiting for something that a test has to do. */
const PATIENCE_MS = 8000;
/** A window is in the page a moment before its first render ends. */
const FIRST_RENDER_MS = 100;
const inFlight = new Set<Work>();

function openWindows(): Element[] {
  const pages = [window, ...Array.from(frames)].map((realm) => realm.document);
  return pages.flatMap((page) => [...page.querySelectorAll(".application")]);
}

/** Returns a promise that settles as `work` does, so a failure that nobody handles is still reported. */
export function track<T>(work: Promise<T>): Promise<T> {
  const entry = { since: performance.now(), windows: new Set(openWindows()) };
  inFlight.add(entry);
  return work.finally(() => inFlight.delete(entry));
}

/** An action that opened a window and is still going is waiting for the user's answer. */
function isWaiting({ since, windows }: Work): boolean {
  const opened = openWindows().some((window) => !windows.has(window));
  return performance.now() - since > (opened ? FIRST_RENDER_MS : PATIENCE_MS);
}

/** Resolves when nothing is in flight. */
export async function settled(): Promise<void> {
  do {
    await new Promise((resolve) => setTimeout(resolve));
    // An import takes a chain of tasks even when its files are loaded. This waits until no other task is left.
    await scheduler.postTask(() => undefined, { priority: "background" });
    for (const work of inFlight) if (isWaiting(work)) inFlight.delete(work);
  } while (inFlight.size > 0);
}
