export interface Damage {
  mean: number;
  fixed: boolean;
  /** As dice that can be rolled. */
  formula: string;
  /** Where it stands in the text that was searched. */
  start: number;
  end: number;
}

const DIE = "\\d{0,3}d[1-9]\\d{0,2}(?!\\d)";
const ADDED_DIE = `${DIE}(?! ?(?:/|per |a )(?:round|rd|turn))`;
// A number before a word or a percent sign starts something else: "1d4 + 5% chance of disease".
const MODIFIER =
  "\\d{1,3}(?![\\d%]|d\\d| ?(?:to hit|melee|missile|in \\d|points? (?!of dam|dam)[a-z]|levels?|str|con\\b))";
const DICE = new RegExp(`(?<![a-z\\d])${DIE}(?: ?[+-] ?(?:${ADDED_DIE}|${MODIFIER}))*`, "i");
const RANGE = /(?<![\w+-])(\d{1,3}) ?- ?(\d{1,3})(?![\d%'"]|d\d)(?: ?\+ ?(\d{1,2})(?![\d%]))?/;
const FIXED = /^ ?(\d{1,3})(?= ?(?:$|[+,]|points?|pts?|hp|hit points?|dam|dmg|plus|each|and|or))/i;

export const hasDice = (text: string): boolean => DICE.test(text);

/** The mean of the highest of several dice. */
function meanOfHighest(faces: number[]): number {
  let mean = 0;
  for (let result = 0; result < Math.max(...faces); result++)
    mean += 1 - faces.reduce((chance, sides) => chance * Math.min(1, result / sides), 1);
  return Math.round(mean * 1e6) / 1e6;
}

function meanOf(formula: string, keepHighest: boolean): number {
  const compact = formula.replaceAll(" ", "").toLowerCase();
  if (keepHighest && /^1?d\d{1,2}(?:\+1?d\d{1,2})+$/.test(compact))
    return meanOfHighest(compact.split("+").map((die) => Number(die.split("d")[1])));
  let mean = 0;
  for (const [, sign, count, faces] of compact.matchAll(/([+-]?)(?=[\dd])(\d*)(?:d(\d+))?/g)) {
    const term = faces ? (Number(count || 1) * (Number(faces) + 1)) / 2 : Number(count);
    mean += sign === "-" ? -term : term;
  }
  return Math.max(0, mean);
}

/** The first dice in a text. In Cairn and its kin, "d8+d8" keeps the higher die. */
export function findDice(text: string, keepHighest = false): Damage | undefined {
  const match = DICE.exec(text);
  if (!match) return undefined;
  const [formula] = match;
  const mean = meanOf(formula, keepHighest);
  const dice = formula
    .toLowerCase()
    .replaceAll(" ", "")
    .replace(/(?<!\d)0*d/g, "1d");
  const [highest = dice] = keepHighest ? dice.split(/\+(?=1d)/) : [];
  return { mean, fixed: false, formula: highest, start: match.index, end: match.index + formula.length };
}

const FACES = [6, 4, 8, 10, 12, 20, 3, 2, 100];

/** "2-8" is 2d4, and "2-7" is 1d6+1. Blank when the numbers are no range. */
export function diceOfRange(least: number, most: number): string {
  if (least >= most) return "";
  for (let count = least; count > 0; count--) {
    const faces = (most - least) / count + 1;
    if (FACES.includes(faces)) return `${count}d${faces}${least > count ? `+${least - count}` : ""}`;
  }
  return `1d${most - least + 1}${least === 1 ? "" : least === 0 ? "-1" : `+${least - 1}`}`;
}

/** Damage as the oldest games print it: "2-8". */
export function findRange(text: string): Damage | undefined {
  const match = RANGE.exec(text);
  if (!match || Number(match[1]) >= Number(match[2])) return undefined;
  const mean = (Number(match[1]) + Number(match[2])) / 2 + Number(match[3] ?? 0);
  const bonus = Number(match[3] ?? 0);
  const formula = diceOfRange(Number(match[1]), Number(match[2])) + (bonus ? `+${bonus}` : "");
  return { mean, fixed: false, formula, start: match.index, end: match.index + match[0].length };
}

/** A plain number that starts the text: "1 + disease", "2 points". */
export function findFixed(text: string): Damage | undefined {
  const match = FIXED.exec(text);
  if (!match) return undefined;
  const mean = Number(match[1]);
  return { mean, fixed: true, formula: String(mean), start: 0, end: match[0].length };
}
