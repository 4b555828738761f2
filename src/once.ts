const underWay = new Set<string>();

/**
 * Runs the job, unless one with the same key is still running in this tab: then it does nothing and gives null.
 * A second click that comes before the server has answered the first is the same intent, however slow the line.
 */
export async function once<Result>(key: string, job: () => Promise<Result>): Promise<Result | null> {
  if (underWay.has(key)) return null;
  underWay.add(key);
  try {
    return await job();
  } finally {
    underWay.delete(key);
  }
}
