import { type Command, Option } from "commander";
import { overallOdds } from "../src/rules/overall-odds.ts";
import { RULESET_IDS } from "../src/rules/rulesets/ruleset.ts";
import { attacksOf, type Flags } from "./odds-input.ts";
import { jsonOf, reportOf } from "./odds-output.ts";

const EXAMPLES = `
Examples:
  pennetra odds --penetration d8 --damage d6 --maneuver d4 --bonus 1
  pennetra odds --ruleset simple --penetration d6 --damage 4 --defense 3 --json
  pennetra odds --ruleset dodge-parry --attack 4 --damage d8 --dodge 12 --armor "Chain Shirt"`;

export function addOddsCommand(program: Command): void {
  program
    .command("odds")
    .description("print the exact odds of an attack")
    .addOption(
      new Option("--ruleset <NAME>", "the rules to roll under").choices(RULESET_IDS).default("double"),
    )
    .option("--damage <DIE>", "the Damage die, d6 by default; under simple, the flat number, 4 by default")
    .option("--bonus <NUMBER>", "the whole damage modifier")
    .option("--maneuver <DIE>", "a Fighter's maneuver die")
    .option("--targets <NUMBER>", "1, or 2 alike with Extra Attacks")
    .option("--json", "print { hitChance, meanDamage, distribution } for one Defense")
    .optionsGroup("Under simple and double:")
    .option("--penetration <DIE>", "the Penetration die, d6 by default")
    .option("--defense <NUMBER>", "the target's Defense; each of 1 to 5 by default")
    .optionsGroup("Under dodge-parry:")
    .option("--attack <NUMBER>", "the whole attack modifier")
    .option("--dodge <NUMBER>", "the target's Dodge, 10 by default")
    .option("--armor <NAME>", "a suit or piece worn; may be repeated", (name, worn: string[] | undefined) => [
      ...(worn ?? []),
      name,
    ])
    .option("--dr <NUMBER>", "natural plus size DR")
    .addHelpText("after", EXAMPLES)
    .action(printOdds);
}

async function printOdds(flags: Flags): Promise<void> {
  const attacks = await attacksOf(flags);
  if (!flags.json) return console.log(reportOf(attacks));
  const [attack, another] = attacks;
  if (!attack || another) throw new Error("--json is for one Defense. Add --defense, such as --defense 3.");
  console.log(JSON.stringify(jsonOf(overallOdds(attack)), null, 2));
}
