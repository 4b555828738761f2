import { RULESETS } from "../attack.ts";
import { PARRY_DIE } from "../parry.ts";
import { rollDamage, type AttackTable } from "./attack-table.ts";
import type { Battlefield } from "./battlefield.ts";
import { MAX_ROUNDS } from "./encounter.ts";
import type { Arm, Form } from "./form.ts";
import { duelOf, pairOf, planOf } from "./matchups.ts";
import type { Combatant, Ranks } from "./ranks.ts";
import { TurnOrder } from "./turn-order.ts";

/** No passing condition outlasts this many rounds without an attack, so after them nothing can change. */
const IDLE_ROUNDS = 3;

export type Ending = "win" | "loss" | "stalemate";

/** Plays fights on a battlefield, one after another: who acts, and whom they attack with what. */
export class Fight {
  /** Over all the fights so far. */
  attacks = 0;
  readonly #field: Battlefield;
  readonly #order: TurnOrder;
  readonly #rollsForEachTarget: boolean;

  constructor(field: Battlefield) {
    this.#field = field;
    this.#order = new TurnOrder(field.party, field.foes);
    this.#rollsForEachTarget = RULESETS[field.encounter.ruleset].activeDefense;
  }

  /** Leaves the battlefield as the fight ended. */
  play(): Ending {
    const field = this.#field;
    const { party, foes } = field;
    field.reset();
    for (let idle = 0; party.standing > 0 && foes.standing > 0;) {
      if (field.round === MAX_ROUNDS || idle === IDLE_ROUNDS) return "stalemate";
      const before = this.attacks;
      this.#playRound();
      idle = this.attacks === before ? idle + 1 : 0;
    }
    return party.standing > 0 ? "win" : "loss";
  }

  #playRound(): void {
    const field = this.#field;
    const { party, foes, roller, encounter } = field;
    field.round++;
    for (const one of encounter.individualInitiative
      ? this.#order.individually(roller)
      : this.#order.bySide(roller)) {
      if (one.fate !== "fighting") continue;
      const enemies = one.ranks === party ? foes : party;
      field.turn = field.placeOf(one);
      this.#takeTurn(one, enemies);
      if (enemies.standing === 0) return;
    }
  }

  #takeTurn(attacker: Combatant, enemies: Ranks): void {
    const field = this.#field;
    const form = field.formOf(attacker);
    let target = this.#pickTarget(attacker, form, enemies);
    if (!target) return;
    for (const arm of planOf(field.catalogue, form, target.form)) {
      for (let attack = 0; attack < arm.count; attack++) {
        target ??= this.#pickTarget(attacker, form, enemies);
        if (!target) return;
        this.#attack(attacker, arm, target);
        target = undefined;
      }
    }
  }

  /** Someone that it can hurt, if there is anyone. */
  #pickTarget(attacker: Combatant, form: Form, enemies: Ranks): Combatant | undefined {
    if (enemies.standing === 0) return undefined;
    const { roller } = this.#field;
    const usual = attacker.ranks.gangsUp
      ? (enemies.victim ??= enemies.anyone(roller) ?? null)
      : enemies.anyone(roller);
    return usual && this.#canHurt(form, usual) ? usual : this.#pickAnother(form, enemies);
  }

  #pickAnother(form: Form, { line, standing }: Ranks): Combatant | undefined {
    const open = line.slice(0, standing).filter((enemy) => this.#canHurt(form, enemy));
    return open.length > 0 ? open[this.#field.roller.below(open.length)] : undefined;
  }

  #canHurt(form: Form, enemy: Combatant): boolean {
    return planOf(this.#field.catalogue, form, this.#field.formOf(enemy)).length > 0;
  }

  #attack(attacker: Combatant, arm: Arm, target: Combatant): void {
    const field = this.#field;
    const { ranks } = target;
    const other = arm.strike.extraAttacks && ranks.standing > 1 && ranks.anyoneBut(target, field.roller);
    const pair =
      other && !this.#rollsForEachTarget && pairOf(field.catalogue, arm, target.form, field.formOf(other));
    if (pair) return this.#swing(attacker, pair, target, other);
    this.#swing(attacker, this.#defend(arm, target), target, null);
    if (other && this.#rollsForEachTarget && other.fate === "fighting") {
      this.#swing(attacker, this.#defend(arm, other), other, null);
    }
  }

  /** The table for the target's dodge, or for the parry that it rolls. */
  #defend(arm: Arm, target: Combatant): AttackTable {
    const field = this.#field;
    const { table, parries } = duelOf(field.catalogue, arm, field.formOf(target));
    if (!parries) return table;
    if (target.parriedInRound !== field.round) target.parries = 0;
    target.parriedInRound = field.round;
    if (target.parries >= parries.perRound) return table;
    if (parries.perRound !== Infinity) target.parries++;
    return parries.tables[field.roller.below(PARRY_DIE)] ?? table;
  }

  #swing(attacker: Combatant, table: AttackTable, target: Combatant, other: Combatant | null): void {
    const field = this.#field;
    const { first, second, guard } = table.roll(field.roller);
    this.attacks++;
    if (guard) field.guard(attacker);
    field.hurt(target, rollDamage(first, field.roller));
    // The first one's fall may have put the second to flight.
    if (other?.fate === "fighting") field.hurt(other, rollDamage(second, field.roller));
  }
}
