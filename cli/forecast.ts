import { type Command, InvalidArgumentError, Option } from "commander";
import { FIGHTS, FIRST_SEED } from "../src/rules/forecast/encounter.ts";
import { RULESET_IDS } from "../src/rules/rulesets/ruleset.ts";
import type { Options } from "./forecast/run.ts";

const MOST_FIGHTS = 10_000_000;
const LAST_SEED = 2 ** 32 - 1;

const EXAMPLES = `
ACTOR is a name in the compendiums or an actor's JSON file, with an optional count in front.

Examples:
  pennetra forecast --party "Brenna the Shield" --party "Ulf the Thirsty" --foes "3 Ghoul"
  pennetra forecast --party "4 hero.json" --foes Troll --ruleset simple --json`;

function another(entry: string, earlier: string[] | undefined): string[] {
  return [...(earlier ?? []), entry];
}

function wholeFrom(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };
}

export function addForecastCommand(program: Command): void {
  program
    .command("forecast")
    .description("play a fight many times, and print how it is likely to go")
    .requiredOption("--party <ACTOR>", "someone in the party; may be repeated", another)
    .requiredOption("--foes <ACTOR>", "someone against it; may be repeated", another)
    .addOption(
      new Option("--ruleset <NAME>", "the rules to play under").choices(RULESET_IDS).default("double"),
    )
    .option("--fights <NUMBER>", "how many to play", wholeFrom(1, MOST_FIGHTS), FIGHTS)
    .option("--seed <NUMBER>", "the same seed gives the same fights", wholeFrom(0, LAST_SEED), FIRST_SEED)
    .option("--json", "print { win, anyDown, rounds } and more, as plain numbers")
    .addHelpText("after", EXAMPLES)
    // Only this command needs the system's data models.
    .action(async (options: Options) => (await import("./forecast/run.ts")).printForecast(options));
}
