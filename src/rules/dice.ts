/** A die is its number of faces. The d5 is off the ladder: it is only ever a maneuver die. */
export const LADDER: readonly number[] = [4, 6, 8, 10, 12, 20];

export const MAX_DICE_IN_FORMULA = 20;

/** `count` dice of one size, read as their sum. */
export interface Dice {
  count: number;
  size: number;
}

export interface DiceFormula extends Dice {
  bonus: number;
}

/** Moves along the ladder and stops at its ends. A die that is off it or past `ceiling` is never lowered by stepping up. */
export function stepDie(die: number, steps: number, ceiling = 20): number {
  const rung = LADDER.indexOf(die);
  if (rung < 0) return die;
  const top = Math.max(rung, LADDER.indexOf(ceiling));
  return LADDER[Math.max(0, Math.min(top, rung + steps))] ?? die;
}

export function meanOf(die: number): number {
  return (die + 1) / 2;
}

export function defaultFlatDamage(damageDie: number): number {
  return Math.floor(damageDie / 2) + 1;
}

/** Reads "2d6+1" or "d8". Only this shape is taken, so that its odds can be worked out exactly. */
export function parseFormula(text: string): DiceFormula | null {
  const match = /^(\d{0,2})d(\d{1,3})([+-]\d{1,3})?$/i.exec(text.replaceAll(" ", ""));
  if (!match) return null;
  const formula = { count: Number(match[1] || 1), size: Number(match[2]), bonus: Number(match[3] ?? 0) };
  const fits = formula.count >= 1 && formula.count <= MAX_DICE_IN_FORMULA;
  return fits && formula.size >= 2 && formula.size <= 100 ? formula : null;
}

export function canShow({ count, size }: Dice, result: number): boolean {
  return Number.isInteger(result) && result >= count && result <= count * size;
}

export function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}

/** Each total that the dice can show, with its chance. */
export function chancesOf({ count, size }: Dice): Map<number, number> {
  let chances = new Map([[0, 1]]);
  for (let die = 0; die < count; die++) {
    const next = new Map<number, number>();
    for (const [total, chance] of chances) {
      for (let face = 1; face <= size; face++) {
        next.set(total + face, (next.get(total + face) ?? 0) + chance / size);
      }
    }
    chances = next;
  }
  return chances;
}
