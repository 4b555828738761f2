import { readFileSync } from "node:fs";
import { NO_SITUATION } from "../../../src/rules/attack.ts";
import { plainDefender } from "../../../src/rules/defense.ts";
import { plainStrike } from "../../../src/rules/strike.ts";

export const SEEDED = { seed: 20241101, numRuns: 300 };

export function vectors(name) {
  return JSON.parse(readFileSync(new URL(`../../vectors/${name}.json`, import.meta.url), "utf8")).cases;
}

export function attack(ruleset, strike, defenders, rest = {}) {
  return {
    ruleset,
    strike: plainStrike(strike),
    defenders: [defenders].flat().map(plainDefender),
    situation: NO_SITUATION,
    ...rest,
  };
}
