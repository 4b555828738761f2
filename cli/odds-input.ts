import { NO_SITUATION, RULESETS } from "../src/rules/attack.ts";
import { armorBands, type ArmorPiece, includesWord } from "../src/rules/coverage.ts";
import { BASE_DODGE, type Defender, plainDefender, USUAL_DEFENSES } from "../src/rules/defense.ts";
import { LADDER, MAX_DICE_IN_FORMULA, parseFormula } from "../src/rules/dice.ts";
import { term } from "../src/rules/explained.ts";
import type { Attack, RulesetId } from "../src/rules/rulesets/ruleset.ts";
import { plainStrike, type Strike } from "../src/rules/strike.ts";

const PENETRATION_FLAGS = ["penetration", "defense"] as const;
const D20_FLAGS = ["attack", "dodge", "armor", "dr"] as const;
const MANEUVER_DICE = [...LADDER, 5].sort((a, b) => a - b);

type Valued =
  "damage" | "bonus" | "maneuver" | "targets" | "penetration" | "defense" | "attack" | "dodge" | "dr";
export type Flags = Partial<Record<Valued, string>> & {
  ruleset: RulesetId;
  armor?: string[];
  json?: boolean;
};

const either = new Intl.ListFormat("en-GB", { type: "disjunction" });

function refuse(flag: string, takes: string, given: string): never {
  throw new Error(`--${flag} takes ${takes}, not ${JSON.stringify(given)}.`);
}

function whole(flags: Flags, flag: Valued, usual: number, min = -99, max = 99): number {
  const given = flags[flag];
  if (given === undefined) return usual;
  const number = /^[+-]?\d+$/.test(given) ? Number(given) : NaN;
  const note = flag === "damage" ? " under simple" : "";
  return number >= min && number <= max
    ? number
    : refuse(flag, `a whole number from ${min} to ${max}${note}`, given);
}

function die(flags: Flags, flag: Valued, usual: number, sizes = LADDER): number {
  const given = flags[flag];
  if (given === undefined) return usual;
  const size = sizes.find((each) => `d${each}` === given.toLowerCase().replace(/^1d/, "d"));
  return size ?? refuse(flag, either.format(sizes.map((each) => `d${each}`)), given);
}

function strikeOf(flags: Flags): Strike {
  const { ruleset, damage = "d6" } = flags;
  const bonus = whole(flags, "bonus", 0);
  const maneuverDie = die(flags, "maneuver", 0, MANEUVER_DICE);
  if (RULESETS[ruleset].activeDefense) {
    const takes = `up to ${MAX_DICE_IN_FORMULA} dice of one size, such as d8 or 2d6+1`;
    const formula = parseFormula(damage) ?? refuse("damage", takes, damage);
    const attackBonus = whole(flags, "attack", 0);
    return plainStrike({ attackBonus, woundDice: formula, woundBonus: bonus + formula.bonus, maneuverDie });
  }
  return plainStrike({
    penetration: die(flags, "penetration", 6),
    ...(ruleset === "simple"
      ? { flatDamage: whole(flags, "damage", 4, 0, 999) }
      : { damageDie: die(flags, "damage", 6) }),
    damageBonus: bonus,
    maneuverDie,
  });
}

async function armorNamed(names: readonly string[]): Promise<ArmorPiece[]> {
  if (names.length === 0) return [];
  const { ARMOR } = await import("./odds-armor.ts");
  return names.map(
    (given) =>
      ARMOR.find(({ name }) => includesWord([name], given)) ??
      refuse("armor", either.format(ARMOR.map(({ name }) => name)), given),
  );
}

async function defendersOf(flags: Flags): Promise<Defender[]> {
  if (!RULESETS[flags.ruleset].activeDefense) {
    const defenses = flags.defense === undefined ? USUAL_DEFENSES : [whole(flags, "defense", 1, 1)];
    return defenses.map((defense) => plainDefender({ defense }));
  }
  const dodge = whole(flags, "dodge", BASE_DODGE);
  const otherDr = [term("naturalDr", whole(flags, "dr", 0))];
  return [plainDefender({ dodge, otherDr, bands: armorBands(await armorNamed(flags.armor ?? [])) })];
}

function refuseOtherRulesets(flags: Flags): void {
  const { activeDefense } = RULESETS[flags.ruleset];
  const stray = (activeDefense ? PENETRATION_FLAGS : D20_FLAGS).find((flag) => flags[flag] !== undefined);
  const home = activeDefense ? "simple or double" : "dodge-parry";
  if (stray) throw new Error(`--${stray} is for --ruleset ${home}, not ${flags.ruleset}.`);
}

/** One attack for each Defense asked about. Throws, naming the flag, on a value that it can't take. */
export async function attacksOf(flags: Flags): Promise<Attack[]> {
  refuseOtherRulesets(flags);
  const { ruleset } = flags;
  const strike = strikeOf(flags);
  const targets = whole(flags, "targets", 1, 1, 2);
  if (targets > 1 && !strike.maneuverDie && !RULESETS[ruleset].activeDefense) {
    throw new Error(
      "--targets 2 takes the maneuver die as a second Penetration. Add one, such as --maneuver d5.",
    );
  }
  return (await defendersOf(flags)).map((defender) => ({
    ruleset,
    strike,
    defenders: Array.from({ length: targets }, () => defender),
    situation: NO_SITUATION,
  }));
}
