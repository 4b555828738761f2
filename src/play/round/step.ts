/** One piece of the round's upkeep. Once it has run, its step no longer lists it. */
export type Chore = () => Promise<void>;

/**
 * Reads the world and lists what is left to do, changing nothing itself. A chore may be cut short after any write,
 * so its last write is the one that takes it off the list.
 */
export type Step = () => Chore[];

/** The same id every time for a notice about a combat or a message, so that a repeat finds it. `subject` is a few letters and digits. */
export function noticeId({ id }: { id: string | null }, subject: string): string {
  return `${id}`.slice(0, 16 - subject.length) + subject;
}
