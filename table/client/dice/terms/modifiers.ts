// Follows the keep, drop, minimum and maximum modifiers in client/dice/terms/die.d.mts.

export interface DieResult {
  result: number;
  active: boolean;
  discarded?: boolean;
  rerolled?: boolean;
  count?: number;
}

export function applyModifier(results: DieResult[], modifier: string): void {
  const [, command = "", digits] = /^(k[hl]?|d[hl]?|min|max)(\d*)$/.exec(modifier.toLowerCase()) ?? [];
  if (!command) throw new Error(`The practice table doesn't model the dice modifier "${modifier}".`);
  const number = Number(digits || 1);
  const active = results.filter((result) => result.active);
  if (command === "min" || command === "max") {
    for (const die of active.filter(
      ({ result }) => Math[command](result, number) === result && result !== number,
    )) {
      Object.assign(die, { count: number, rerolled: true });
    }
    return;
  }
  const dropsHighest = command === "kl" || command === "dh";
  const dropped = command.startsWith("k") ? Math.max(0, active.length - number) : number;
  active.sort((a, b) => (dropsHighest ? b.result - a.result : a.result - b.result));
  for (const die of active.slice(0, dropped)) Object.assign(die, { active: false, discarded: true });
}

export function activeValues(results: DieResult[]): number[] {
  return results.filter(({ active }) => active).map(({ result, count }) => count ?? result);
}

export function activeTotal(results: DieResult[]): number {
  return activeValues(results).reduce((sum, value) => sum + value, 0);
}
