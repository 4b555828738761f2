import type { Cause } from "../causes.ts";
import type { ConditionRule } from "../condition-table.ts";
import { Participant } from "../fight/participant.ts";
import type { Side } from "../round.ts";
import type { Catalogue } from "./catalogue.ts";
import type { StatLine } from "./stat-line.ts";
import type { Profile } from "./profile.ts";

const FIGHTING_GEAR = new Set(["weapon", "armor", "shield"]);

/** A participant that knows its own attacks and defenses, and so can choose what to do. */
export class Combatant extends Participant {
  readonly catalogue: Catalogue;
  readonly fresh: StatLine;
  /** Its numbers under its causes, and with the gear that it has left. */
  statLine: StatLine;
  /** Its numbers with that gear and no causes. */
  #equipped: StatLine;

  constructor(
    id: string,
    side: Side,
    profile: Profile,
    catalogue: Catalogue,
    fresh = catalogue.freshStatLine(profile),
  ) {
    super(id, side, fresh.profile.traits, fresh.kind.powers);
    this.catalogue = catalogue;
    this.fresh = this.#equipped = this.statLine = fresh;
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

  /** Its `statLine` catches up when its causes are next set. */
  protected setStock(stock: readonly number[]): void {
    this.#equipped = this.fresh;
    for (let place = 0; place < stock.length; place++) {
      this.stock[place] = stock[place] ?? 0;
      if (this.#hasLostGearAt(place)) this.#equipped = this.catalogue.without(this.#equipped, place);
    }
  }

  protected override forgetCauses(): void {
    super.forgetCauses();
    this.statLine = this.#equipped;
  }

  protected override countCause(cause: Cause, rule: ConditionRule): void {
    // A drain comes out of its own HP, and never out of a bonus.
    this.maxHp -= this.statLine.bonusHp;
    super.countCause(cause, rule);
    this.statLine = this.catalogue.withCause(this.statLine, cause);
    this.maxHp += this.statLine.bonusHp;
  }

  override score(key: string): number {
    const bonus = (this.statLine.profile.traits.values[key] ?? 0) - (this.traits.values[key] ?? 0);
    return super.score(key) + bonus;
  }

  override loseOne(place: number): void {
    super.loseOne(place);
    if (!this.#hasLostGearAt(place)) return;
    this.#equipped = this.catalogue.without(this.#equipped, place);
    this.statLine = this.catalogue.without(this.statLine, place);
  }

  #hasLostGearAt(place: number): boolean {
    const belonging = this.stock[place] === 0 && this.traits.belongings[place];
    return belonging ? belonging.count > 0 && FIGHTING_GEAR.has(belonging.kind) : false;
  }
}
