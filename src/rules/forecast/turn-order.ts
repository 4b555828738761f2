import { parseFormula } from "../dice.ts";
import { compareInitiative, INITIATIVE_FORMULA, SIDES, type Side } from "../round.ts";
import type { Battlefield } from "./battlefield.ts";
import type { Ranks } from "./ranks.ts";
import type { Soldier } from "./soldier.ts";

const INITIATIVE_DIE = parseFormula(INITIATIVE_FORMULA)?.size ?? 0;

/** Every roll that either side can make, in the order that they act. */
const PLACES = SIDES.flatMap((side) =>
  Array.from({ length: INITIATIVE_DIE }, (_, face) => ({ side, initiative: face + 1 })),
).sort(compareInitiative);

function placesByFace(own: Side): number[] {
  return Array.from({ length: INITIATIVE_DIE }, (_, face) =>
    PLACES.findIndex(({ side, initiative }) => side === own && initiative === face + 1),
  );
}

const [PARTY_PLACES, FOE_PLACES] = [placesByFace("party"), placesByFace("foes")];

function rollPlace(ranks: Ranks): number {
  return (ranks.side === "party" ? PARTY_PLACES : FOE_PLACES)[ranks.roll(INITIATIVE_DIE) - 1] ?? 0;
}

/** Rolls initiative. Allies who tie act in the order that they are listed. */
export class TurnOrder {
  readonly #field: Battlefield;
  readonly #mixed: Soldier[];
  readonly #starts = new Int32Array(PLACES.length + 1);

  constructor(field: Battlefield) {
    this.#field = field;
    this.#mixed = [...field.everyone];
  }

  /** Gives whether the party goes first. */
  bySide(): boolean {
    const { party, foes } = this.#field;
    const partyLeads = rollPlace(party) < rollPlace(foes);
    party.place = partyLeads ? 0 : 1;
    foes.place = partyLeads ? 1 : 0;
    return partyLeads;
  }

  /** A counting sort, as there are only twelve places to land in. */
  individually(): readonly Soldier[] {
    const { everyone } = this.#field;
    const starts = this.#starts;
    for (let place = 0; place < starts.length; place++) starts[place] = 0;
    for (const one of everyone) {
      const isGone = one.out || (one.hp === 0 && one.traits.isMonster && !one.hasTurnPowers);
      one.place = isGone ? 0 : rollPlace(one.ranks);
      starts[one.place + 1] = (starts[one.place + 1] ?? 0) + 1;
    }
    for (let place = 1; place < starts.length; place++) {
      starts[place] = (starts[place] ?? 0) + (starts[place - 1] ?? 0);
    }
    for (const one of everyone) {
      const turn = starts[one.place] ?? 0;
      starts[one.place] = turn + 1;
      this.#mixed[(one.place = turn)] = one;
    }
    return this.#mixed;
  }
}
