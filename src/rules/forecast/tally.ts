import { sum } from "../dice.ts";
import type { Battlefield } from "./battlefield.ts";
import { MAX_ROUNDS } from "./encounter.ts";
import { Average, chanceOf, type Estimate } from "./estimate.ts";
import type { FightResult } from "./fight.ts";
import type { Soldier } from "./soldier.ts";

const HP_BANDS = 10;

/** What becomes of any one member of a group. */
export interface GroupForecast {
  /** At 0 HP, or helpless for the rest of the fight, even if it is brought back. */
  down: Estimate;
  fled: Estimate;
  hpLost: number;
}

export interface Forecast extends Record<FightResult, Estimate> {
  fights: number;
  /** A win in which some of the foes fled. */
  rout: Estimate;
  /** Someone of the party, who started on their feet, goes down. */
  anyDown: Estimate;
  /** Of the fights that were decided. */
  rounds: Estimate;
  /** The chance that a fight is decided in round 1, in round 2 and so on. */
  roundChances: number[];
  partyHp: number;
  hpLost: Estimate;
  /** The chance that the party loses under a tenth of its HP, under two tenths and so on. The last band includes all. */
  hpLostChances: number[];
  /** In the encounter's order. */
  groups: GroupForecast[];
}

interface GroupTally {
  members: readonly Soldier[];
  isParty: boolean;
  down: number;
  fled: number;
  hpLost: number;
}

/** Counts how fights on one battlefield end. */
export class Tally {
  readonly #field: Battlefield;
  readonly #groups: GroupTally[];
  readonly #partyHp: number;
  readonly #counts = { fights: 0, win: 0, loss: 0, stalemate: 0, rout: 0, anyDown: 0 };
  readonly #rounds = new Average();
  readonly #hpLost = new Average();
  readonly #byRound = new Int32Array(MAX_ROUNDS);
  readonly #byHpBand = new Int32Array(HP_BANDS);

  constructor(field: Battlefield) {
    const { everyone } = field;
    this.#field = field;
    this.#groups = field.encounter.groups.map((group) => {
      const members = everyone.filter((one) => one.group === group);
      return { members, isParty: group.side === "party", down: 0, fled: 0, hpLost: 0 };
    });
    this.#partyHp = sum(field.party.members.map((one) => (one.startsFighting ? one.group.hp : 0)));
  }

  add(ending: FightResult): void {
    let hpLost = 0;
    let anyDown = false;
    let foesFled = false;
    for (const tally of this.#groups) {
      for (const { group, hp, wentDown, slot, startsFighting } of tally.members) {
        const lost = hp < group.hp ? group.hp - hp : 0;
        const fled = !wentDown && slot < 0;
        tally.hpLost += lost;
        if (wentDown) tally.down++;
        else if (fled) tally.fled++;
        if (tally.isParty) {
          hpLost += lost;
          anyDown ||= wentDown && startsFighting;
        } else foesFled ||= fled;
      }
    }

    const counts = this.#counts;
    counts.fights++;
    counts[ending]++;
    if (anyDown) counts.anyDown++;
    if (foesFled && ending === "win") counts.rout++;
    this.#hpLost.add(hpLost);
    countIn(this.#byHpBand, Math.min(HP_BANDS - 1, Math.floor((hpLost * HP_BANDS) / this.#partyHp)));
    if (ending === "stalemate") return;
    this.#rounds.add(this.#field.round);
    countIn(this.#byRound, this.#field.round - 1);
  }

  get forecast(): Forecast {
    const { fights, win, loss, stalemate, rout, anyDown } = this.#counts;
    const shares = (counts: Int32Array): number[] => Array.from(counts, (count) => count / fights);
    return {
      fights,
      win: chanceOf(win, fights),
      loss: chanceOf(loss, fights),
      stalemate: chanceOf(stalemate, fights),
      rout: chanceOf(rout, fights),
      anyDown: chanceOf(anyDown, fights),
      rounds: this.#rounds.estimate,
      roundChances: shares(this.#byRound.slice(0, this.#byRound.findLastIndex(Boolean) + 1)),
      partyHp: this.#partyHp,
      hpLost: this.#hpLost.estimate,
      hpLostChances: shares(this.#byHpBand),
      // A group's members share their fights, so it is the fights that count as trials.
      groups: this.#groups.map(({ members: { length }, down, fled, hpLost }) => ({
        down: chanceOf(down / length, fights),
        fled: chanceOf(fled / length, fights),
        hpLost: hpLost / length / fights,
      })),
    };
  }
}

function countIn(counts: Int32Array, index: number): void {
  counts[index] = (counts[index] ?? 0) + 1;
}
