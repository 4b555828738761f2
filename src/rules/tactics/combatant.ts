import type { Cause } from "../causes.ts";
import type { ConditionRule } from "../condition-table.ts";
import { Participant } from "../fight/participant.ts";
import type { Side } from "../round.ts";
import type { Catalogue } from "./catalogue.ts";
import type { Form } from "./form.ts";
import type { Profile } from "./profile.ts";

const FIGHTING_GEAR = new Set(["weapon", "armor", "shield"]);

/** A participant that knows its own attacks and defenses, and so can choose what to do. */
export class Combatant extends Participant {
  readonly catalogue: Catalogue;
  readonly fresh: Form;
  /** Its numbers under its causes, and with the gear that it has left. */
  form: Form;
  /** Its numbers with that gear and no causes. */
  #equipped: Form;

  constructor(
    id: string,
    side: Side,
    profile: Profile,
    catalogue: Catalogue,
    fresh = catalogue.freshForm(profile),
  ) {
    super(id, side, fresh.profile.traits, fresh.kind.powers);
    this.catalogue = catalogue;
    this.fresh = this.#equipped = this.form = fresh;
  }

  /** Takes on the HP, causes, uses and gear of the same creature in another arena. */
  follow({ hp, causes, spent, stock, hurtBy }: Participant): this {
    Object.assign(this.spent, spent);
    this.setStock(stock);
    this.setCauses(causes);
    this.hp = hp;
    this.hurtBy = [...hurtBy];
    this.mayHold = true;
    return this;
  }

  /** Its `form` catches up when its causes are next set. */
  protected setStock(stock: readonly number[]): void {
    this.#equipped = this.fresh;
    for (let place = 0; place < stock.length; place++) {
      this.stock[place] = stock[place] ?? 0;
      if (this.#hasLostGearAt(place)) this.#equipped = this.catalogue.without(this.#equipped, place);
    }
  }

  protected override forgetCauses(): void {
    super.forgetCauses();
    this.form = this.#equipped;
  }

  protected override countCause(cause: Cause, rule: ConditionRule): void {
    // A drain comes out of its own HP, and never out of a bonus.
    this.maxHp -= this.form.bonusHp;
    super.countCause(cause, rule);
    this.form = this.catalogue.withCause(this.form, cause);
    this.maxHp += this.form.bonusHp;
  }

  override score(key: string): number {
    const bonus = (this.form.profile.traits.values[key] ?? 0) - (this.traits.values[key] ?? 0);
    return super.score(key) + bonus;
  }

  override loseOne(place: number): void {
    super.loseOne(place);
    if (!this.#hasLostGearAt(place)) return;
    this.#equipped = this.catalogue.without(this.#equipped, place);
    this.form = this.catalogue.without(this.form, place);
  }

  #hasLostGearAt(place: number): boolean {
    const belonging = this.stock[place] === 0 && this.traits.belongings[place];
    return belonging ? belonging.count > 0 && FIGHTING_GEAR.has(belonging.kind) : false;
  }
}
