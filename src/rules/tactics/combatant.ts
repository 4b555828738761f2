import type { Cause } from "../causes.ts";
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
  /** Places in `stock`. */
  readonly #gear: readonly number[];

  constructor(
    id: string,
    side: Side,
    profile: Profile,
    catalogue: Catalogue,
    fresh = catalogue.freshForm(profile),
  ) {
    super(id, side, fresh.profile.traits, fresh.kind.powers);
    this.catalogue = catalogue;
    this.fresh = this.form = fresh;
    this.#gear = this.traits.belongings.flatMap(({ kind, count }, place) =>
      count > 0 && FIGHTING_GEAR.has(kind) ? place : [],
    );
  }

  /** Takes on the HP, causes, uses and gear of the same creature in another arena. */
  follow({ hp, causes, spent, stock, hurtBy }: Participant): this {
    Object.assign(this.spent, spent);
    Object.assign(this.stock, stock);
    this.setCauses(causes);
    this.hp = hp;
    this.hurtBy = [...hurtBy];
    this.mayHold = true;
    return this;
  }

  override setCauses(causes: readonly Cause[]): void {
    super.setCauses(causes);
    this.#reform();
    this.maxHp += this.form.profile.traits.fullHp - this.traits.fullHp;
  }

  override score(key: string): number {
    const bonus = (this.form.profile.traits.values[key] ?? 0) - (this.traits.values[key] ?? 0);
    return super.score(key) + bonus;
  }

  override loseOne(place: number): void {
    super.loseOne(place);
    this.#reform();
  }

  #reform(): void {
    const { catalogue, traits, stock } = this;
    let form = this.fresh;
    for (const cause of this.causes) form = catalogue.withCause(form, cause);
    for (const place of this.#gear)
      if (stock[place] === 0) form = catalogue.without(form, traits.belongings[place]?.id ?? "");
    this.form = form;
  }
}
