import { parseFormula } from "../dice.ts";
import { compareInitiative, INITIATIVE_FORMULA, SIDES, type Side } from "../round.ts";
import type { Combatant, Ranks } from "./ranks.ts";
import type { Roller } from "./roller.ts";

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

function rollPlace({ side }: Ranks, roller: Roller): number {
  return (side === "party" ? PARTY_PLACES : FOE_PLACES)[roller.below(INITIATIVE_DIE)] ?? 0;
}

/** Rolls initiative. Allies who tie act in the order that they are listed. */
export class TurnOrder {
  readonly #party: Ranks;
  readonly #foes: Ranks;
  readonly #partyFirst: readonly Combatant[];
  readonly #foesFirst: readonly Combatant[];
  readonly #mixed: Combatant[];
  readonly #starts = new Int32Array(PLACES.length + 1);

  constructor(party: Ranks, foes: Ranks) {
    this.#party = party;
    this.#foes = foes;
    this.#partyFirst = [...party.members, ...foes.members];
    this.#foesFirst = [...foes.members, ...party.members];
    this.#mixed = [...this.#partyFirst];
  }

  bySide(roller: Roller): readonly Combatant[] {
    const partyLeads = rollPlace(this.#party, roller) < rollPlace(this.#foes, roller);
    this.#party.place = partyLeads ? 0 : 1;
    this.#foes.place = partyLeads ? 1 : 0;
    return partyLeads ? this.#partyFirst : this.#foesFirst;
  }

  /** A counting sort, as there are only twelve places to land in. */
  individually(roller: Roller): readonly Combatant[] {
    const starts = this.#starts;
    for (let place = 0; place < starts.length; place++) starts[place] = 0;
    for (const one of this.#partyFirst) {
      one.place = one.fate === "fighting" ? rollPlace(one.ranks, roller) : 0;
      starts[one.place + 1] = (starts[one.place + 1] ?? 0) + 1;
    }
    for (let place = 1; place < starts.length; place++) {
      starts[place] = (starts[place] ?? 0) + (starts[place - 1] ?? 0);
    }
    for (const one of this.#partyFirst) {
      const turn = starts[one.place] ?? 0;
      starts[one.place] = turn + 1;
      this.#mixed[(one.place = turn)] = one;
    }
    return this.#mixed;
  }
}
