import { BLANK_CAUSE, type Cause } from "../causes.ts";
import { is, type ConditionRule } from "../condition-table.ts";
import { endsWithFight, SECONDS, type End } from "../ends.ts";
import { limitOf } from "../powers/power.ts";
import type { Catalogue } from "../tactics/catalogue.ts";
import { Combatant } from "../tactics/combatant.ts";
import type { StatLine } from "../tactics/stat-line.ts";
import { isBadlyHurt } from "../tactics/uses.ts";
import { isAbleToFight, MAX_ROUNDS, type Group } from "./encounter.ts";
import type { Ranks } from "./ranks.ts";

/** A round that no fight reaches. */
export const NEVER = MAX_ROUNDS + 1;

export const RAGING: Cause = { ...BLANK_CAUSE, condition: "raging" };

/** The first round in which it may have run out. */
function roundOf({ until, fight, round, time }: End): number {
  if (until === "minutes") return 1 + Math.ceil(time / SECONDS.round);
  return fight && until !== "fight" && until !== "save" && endsWithFight(until) ? round : NEVER;
}

/** A combatant, with its place on the battlefield. It is used again for fight after fight. */
export class Soldier extends Combatant {
  readonly group: Group;
  readonly ranks: Ranks;
  readonly startsFighting: boolean;
  readonly canRage: boolean;
  /** One of its powers has something to do as a turn or a round starts. */
  readonly hasTurnPowers: boolean;
  readonly #startingCauses: readonly Cause[];
  readonly #startingStock = [...this.stock];
  /** The allies who could Defend it. */
  protectors: readonly Soldier[] = [];

  /** Its index among those of its side who still stand; −1 when it doesn't. */
  slot = -1;
  wentDown = false;
  /** Its place in this round's order, under individual initiative. */
  place = 0;
  /** The first round in which one of its causes may run out. */
  nextEnding = NEVER;
  /** One of its causes has something to do as its turn starts or ends. */
  hasTurnCauses = false;
  #hasLostGear = false;
  defendedInRound = 0;
  parriedInRound = 0;
  parries = 0;

  constructor(id: string, group: Group, ranks: Ranks, catalogue: Catalogue, fresh: StatLine) {
    super(id, group.side, group.profile, catalogue, fresh);
    const { hp, causes, profile } = group;
    this.group = group;
    this.ranks = ranks;
    this.startsFighting = isAbleToFight(group);
    this.canRage = profile.features.some((key) => key === "rage" || key === "mightyRage");
    this.hasTurnPowers =
      this.countsHits ||
      this.mindsHarms ||
      this.powers.all.some(
        ({ power }) => power.on === "turnStart" || power.uses.recharge > 0 || limitOf(power).per === "round",
      );
    const isCalm = !is(
      causes.map(({ condition }) => condition),
      "frenzied",
    );
    const rages = this.canRage && isCalm && !isBadlyHurt({ hp, maxHp: profile.traits.fullHp });
    this.#startingCauses = rages ? [...causes, RAGING] : causes;
  }

  protected override forgetCauses(): void {
    super.forgetCauses();
    this.nextEnding = NEVER;
    this.hasTurnCauses = false;
  }

  protected override countCause(cause: Cause, rule: ConditionRule): void {
    super.countCause(cause, rule);
    this.nextEnding = Math.min(this.nextEnding, roundOf(cause.end));
    if (cause.end.until === "save" || rule.eachTurn !== null) this.hasTurnCauses = true;
  }

  override loseOne(place: number): void {
    super.loseOne(place);
    this.#hasLostGear = true;
  }

  reset(): void {
    const { group, spent } = this;
    if (this.#hasLostGear) this.setStock(this.#startingStock);
    if (this.#hasLostGear || this.causes !== this.#startingCauses) this.setCauses(this.#startingCauses);
    for (let slot = 0; slot < spent.length; slot++) spent[slot] = group.spent[slot] ?? 0;
    if (this.mindsHarms) this.hurtBy = [];
    this.hp = group.hp;
    this.wentDown = !this.startsFighting;
    this.#hasLostGear = this.mayHold = false;
    this.defendedInRound = this.parriedInRound = 0;
  }
}
