/** Ours, as in "Goblin 2", and Foundry's, as in "Goblin (2)". */
const NUMBER = / (?:(\d+)|\((\d+)\))$/;

/** A name without its number. */
export function kindOf(name: string): string {
  return name.replace(NUMBER, "");
}

/** The lowest `count` numbered names of a kind that are free. */
export function nextNames(kind: string, inUse: readonly string[], count: number): string[] {
  const numbers = inUse
    .filter((name) => kindOf(name) === kind)
    .map((name) => Number(NUMBER.exec(name)?.slice(1).join("") ?? 0));
  return Array.from({ length: numbers.length + count }, (_, index) => index + 1)
    .filter((number) => !numbers.includes(number))
    .slice(0, count)
    .map((number) => `${kind} ${number}`);
}
