/** Ours, as in "Goblin 2", and Foundry's, as in "Goblin (2)". */
const NUMBER = / (?:(\d+)|\((\d+)\))$/;

/** A name without its number. */
export function kindOf(name: string): string {
  return name.replace(NUMBER, "");
}

/** The next `count` names of a kind. They go on from the highest in use. */
export function nextNames(kind: string, inUse: readonly string[], count: number): string[] {
  const numbers = inUse
    .filter((name) => kindOf(name) === kind)
    .map((name) => Number(NUMBER.exec(name)?.slice(1).join("") ?? 0));
  const highest = Math.max(0, ...numbers);
  return Array.from({ length: count }, (_, index) => `${kind} ${highest + index + 1}`);
}
