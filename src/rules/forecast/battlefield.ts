import { RULESETS } from "../attack.ts";
import { endOf, hasRunOut, type Moment } from "../ends.ts";
import { lossStage, moraleBreaks } from "../round.ts";
import { consequence, WOUND_CHECK_DIE } from "../wounds.ts";
import type { Encounter } from "./encounter.ts";
import { Catalogue, MARKS, type Form } from "./form.ts";
import { NEVER, Ranks, type Combatant } from "./ranks.ts";
import type { Roller } from "./roller.ts";

/** The state of a fight, and what befalls those in it: conditions, wounds and morale. */
export class Battlefield {
  readonly encounter: Encounter;
  readonly roller: Roller;
  readonly catalogue: Catalogue;
  readonly party: Ranks;
  readonly foes: Ranks;
  readonly #woundsLinger: boolean;
  round = 0;
  /** The place of whoever is acting: a side's, or under individual initiative a combatant's. */
  turn = 0;

  constructor(encounter: Encounter, roller: Roller) {
    this.encounter = encounter;
    this.roller = roller;
    this.catalogue = new Catalogue(encounter.ruleset);
    this.party = new Ranks("party", encounter, this.catalogue);
    this.foes = new Ranks("foes", encounter, this.catalogue);
    this.#woundsLinger = encounter.consequences && RULESETS[encounter.ruleset].activeDefense;
  }

  reset(): void {
    this.round = 0;
    this.party.reset();
    this.foes.reset();
  }

  placeOf(one: Combatant): number {
    return this.encounter.individualInitiative ? one.place : one.ranks.place;
  }

  /** Its form at this moment. Conditions are ended here, when someone looks, and not by a sweep every turn. */
  formOf(one: Combatant): Form {
    if (one.nextEnding <= this.round) this.#endWhatHasRunOut(one);
    return one.form;
  }

  guard(one: Combatant): void {
    one.lastGuardedRound = endOf("enemyTurn", 1, this.#momentOf(one)).round;
    this.#setMarks(one, one.marks | MARKS.guarding);
  }

  hurt(target: Combatant, damage: number): void {
    if (damage === 0) return;
    const struck = damage < target.hp ? target : this.#stepIn(target, damage);
    struck.hp = Math.max(0, struck.hp - damage);
    if (struck.hp === 0) this.#fell(struck);
    else if (this.#woundsLinger) this.#checkWound(struck, damage);
  }

  #momentOf(one: Combatant): Moment {
    const ownPlace = this.placeOf(one);
    const individual = this.encounter.individualInitiative;
    return { fight: "forecast", round: this.round, turn: this.turn, ownPlace, individual, time: 0 };
  }

  #setMarks(one: Combatant, marks: number): void {
    one.marks = marks;
    one.form = this.catalogue.marked(one.fresh, marks);
    one.nextEnding = Math.min(
      marks & MARKS.guarding ? one.lastGuardedRound : NEVER,
      marks & MARKS.dazed ? one.lastDazedRound : NEVER,
    );
  }

  #endWhatHasRunOut(one: Combatant): void {
    const now = this.#momentOf(one);
    let { marks } = one;
    if (marks & MARKS.guarding && hasRunOut({ ...now, until: "enemyTurn", round: one.lastGuardedRound }, now))
      marks ^= MARKS.guarding;
    if (marks & MARKS.dazed && hasRunOut({ ...now, until: "nextRound", round: one.lastDazedRound }, now))
      marks ^= MARKS.dazed;
    if (marks !== one.marks) this.#setMarks(one, marks);
  }

  /** Who takes a blow that would drop `ally`: a Fighter who can bear it and stay up, or else the ally. */
  #stepIn(ally: Combatant, damage: number): Combatant {
    for (const fighter of ally.protectors) {
      if (fighter.fate !== "fighting" || fighter.hp <= damage || fighter.defendedInRound === this.round)
        continue;
      fighter.defendedInRound = this.round;
      return fighter;
    }
    return ally;
  }

  #checkWound(one: Combatant, damage: number): void {
    const { constitution, level } = one.group.profile;
    const { condition } = consequence(this.roller.roll(WOUND_CHECK_DIE), constitution, level, damage);
    if (condition === "unconscious") this.#fell(one);
    else if (condition === "wounded") this.#setMarks(one, one.marks | MARKS.wounded);
    else if (condition === "dazed" && !(one.marks & MARKS.dazed)) {
      one.lastDazedRound = endOf("nextRound", 1, this.#momentOf(one)).round;
      this.#setMarks(one, one.marks | MARKS.dazed);
    }
  }

  #fell(one: Combatant): void {
    one.ranks.remove(one, "down");
    if (this.encounter.morale) this.#checkMorale(one.ranks);
  }

  /** One roll for the side, read against each monster on it. Those who flee are losses too. */
  #checkMorale(ranks: Ranks): void {
    const stage = lossStage(ranks.members.length, ranks.standing);
    if (stage <= ranks.lossStage || ranks.standing === 0) return;
    ranks.lossStage = stage;
    const total = this.roller.roll(6, 2);
    for (const one of ranks.members) {
      const { morale } = one.group.profile;
      if (one.fate === "fighting" && morale !== null && moraleBreaks(total, morale))
        ranks.remove(one, "fled");
    }
    this.#checkMorale(ranks);
  }
}
