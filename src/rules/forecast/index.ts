import { Battlefield } from "./battlefield.ts";
import {
  emptySide,
  FIGHTS,
  FIRST_SEED,
  headcount,
  MAX_COMBATANTS,
  type Encounter,
  type Group,
} from "./encounter.ts";
import { Fight } from "./fight.ts";
import { Roller } from "./roller.ts";
import { Tally, type Forecast } from "./tally.ts";

export type { Forecast };

/** Plays an encounter in as many batches as the caller likes. The same seed gives the same fights, however batched. */
export class Forecaster {
  readonly #roller: Roller;
  readonly #field: Battlefield;
  readonly #fight: Fight;
  readonly #tally: Tally;

  constructor(encounter: Encounter, seed: number) {
    const problem = problemWith(encounter.groups);
    if (problem) throw new RangeError(problem);
    this.#roller = new Roller(seed);
    const field = (this.#field = new Battlefield(encounter, this.#roller));
    this.#fight = new Fight(field);
    this.#tally = new Tally(field);
  }

  play(fights: number): this {
    for (let fight = 0; fight < fights; fight++) this.#tally.add(this.#fight.play());
    return this;
  }

  get forecast(): Forecast {
    return this.#tally.forecast;
  }

  get work(): { actions: number; draws: number } {
    return { actions: this.#field.actions, draws: this.#roller.draws };
  }
}

function problemWith(groups: readonly Group[]): string | undefined {
  if (groups.some(({ count }) => !Number.isInteger(count) || count < 1)) {
    return "A count must be a whole number, 1 or more.";
  }
  if (headcount(groups) > MAX_COMBATANTS) {
    return `A forecast takes at most ${MAX_COMBATANTS} combatants, not ${headcount(groups)}.`;
  }
  const empty = emptySide(groups);
  return empty && `Nobody among the ${empty} is able to fight.`;
}

export function forecast(encounter: Encounter, { fights = FIGHTS, seed = FIRST_SEED } = {}): Forecast {
  return new Forecaster(encounter, seed).play(fights).forecast;
}
