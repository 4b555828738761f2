import { endTurn, startRound, startTurn } from "../fight/turn.ts";
import { act } from "./action.ts";
import type { Battlefield } from "./battlefield.ts";
import { MAX_ROUNDS } from "./encounter.ts";
import type { Ranks } from "./ranks.ts";
import { NEVER, type Soldier } from "./soldier.ts";
import { TurnOrder } from "./turn-order.ts";

/** Enough for everyone to pick up a weapon, stand, and wake. */
const IDLE_ROUNDS = 3;

export type FightResult = "win" | "loss" | "stalemate";

/** Time alone may change its lot, or another's. */
function isWaiting(who: Soldier): boolean {
  return (
    who.hasTurnPowers ||
    (who.hp > 0 && (who.hasTurnCauses || who.nextEnding < NEVER || who.statLine.isPinned))
  );
}

/** Plays fights on a battlefield, one after another, in the order of the round. */
export class Fight {
  readonly #field: Battlefield;
  readonly #order: TurnOrder;
  readonly #withTurnPowers: readonly Soldier[];

  constructor(field: Battlefield) {
    this.#field = field;
    this.#order = new TurnOrder(field);
    this.#withTurnPowers = field.everyone.filter(({ hasTurnPowers }) => hasTurnPowers);
  }

  /** Leaves the battlefield as the fight ended. When the last of both sides fall together, the party has lost. */
  play(): FightResult {
    const field = this.#field;
    field.reset();
    for (let idle = 0; !field.isDecided;) {
      if (field.round === MAX_ROUNDS || idle === IDLE_ROUNDS) return "stalemate";
      const before = field.actions;
      this.#playRound();
      idle = field.actions === before && !field.everyone.some(isWaiting) ? idle + 1 : 0;
    }
    return field.party.line.length > 0 ? "win" : "loss";
  }

  #playRound(): void {
    const field = this.#field;
    field.round++;
    field.turn = 0;
    for (const who of this.#withTurnPowers) startRound(who);
    if (field.encounter.individualInitiative) return this.#playIndividually();
    const partyLeads = this.#order.bySide();
    this.#playSide(partyLeads ? field.party : field.foes);
    if (!field.isDecided) this.#playSide(partyLeads ? field.foes : field.party);
  }

  #playSide(ranks: Ranks): void {
    const field = this.#field;
    const { members } = ranks;
    field.turn = ranks.place;
    field.endAllThatHasRunOut();
    if (ranks.mindsTurns) {
      for (const who of members) if (who.hasTurnPowers || who.hasTurnCauses) startTurn(field, who);
      field.checkMorale();
    }
    for (const who of members) {
      if (field.isDecided) return;
      if (who.canAct) act(field, who);
    }
    if (ranks.mindsTurns && !field.isDecided)
      for (const who of members) if (who.hasTurnCauses) endTurn(field, who);
  }

  /** What lasts some turns ends by its bearer's own, so nobody else need be looked at between them. */
  #playIndividually(): void {
    const field = this.#field;
    const order = this.#order.individually();
    field.endAllThatHasRunOut();
    for (const who of order) {
      field.turn = who.place;
      field.endWhatHasRunOut(who);
      if (who.hasTurnPowers || who.hasTurnCauses) {
        startTurn(field, who);
        field.checkMorale();
      }
      if (who.canAct && !field.isDecided) act(field, who);
      if (field.isDecided) return;
      if (who.hasTurnCauses) endTurn(field, who);
      field.turn++;
      field.endWhatHasRunOut(who);
    }
  }
}
