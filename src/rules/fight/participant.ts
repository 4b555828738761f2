import { drainOf, DRAINED, isDefeat, type Cause } from "../causes.ts";
import { ruleOf, type ConditionRule, type Ending } from "../condition-table.ts";
import type { Resistances } from "../resisting.ts";
import type { Side } from "../round.ts";
import type { Weakness } from "../weakness.ts";
import { holdPowers, type OwnedPower, type PowersByTrigger } from "./held-power.ts";

/** One of a creature's belongings, as far as powers care. */
export interface Belonging {
  id: string;
  name: string;
  /** "weapon", "armor", "shield", a kind of supply, or blank for any other gear. */
  kind: string;
  count: number;
  /** A weapon in hand, armor that is worn, a shield that is held or a light that is lit. Never claws or hide. */
  inUse: boolean;
}

/** What stays the same about a creature through a fight. Plain data, so that it can be posted to a worker. */
export interface Traits extends Resistances {
  isMonster: boolean;
  /** Maximum HP before any drain. */
  fullHp: number;
  /** What decides its casting dice. */
  casterLevel: number;
  /** Roll data by reference, as in `{ level: 2, str: 14, "hp.max": 15 }`. */
  values: Readonly<Record<string, number>>;
  /** What has been drained from `values` already, by score. */
  drained: Readonly<Record<string, number>>;
  /** Such as "undead". Its size is one. */
  tags: readonly string[];
  /** Its defenses too. */
  weaknesses: readonly Weakness[];
  powers: readonly OwnedPower[];
  belongings: readonly Belonging[];
}

export const NO_CAUSES: readonly Cause[] = [];
const NO_ENDINGS: readonly Ending[] = [];

function union(endings: readonly Ending[], more: readonly Ending[]): readonly Ending[] {
  if (endings.length === 0) return more;
  for (const ending of more) if (!endings.includes(ending)) return [...endings, ...more];
  return endings;
}

/** One creature, as it stands in a fight. Live play reads one off each actor, and the forecast keeps its own. */
export class Participant {
  readonly id: string;
  readonly side: Side;
  readonly traits: Traits;
  readonly powers: PowersByTrigger;

  hp: number;
  coins = 0;
  /** Uses spent, by the power's slot. */
  readonly spent: number[];
  /** How many are left of each belonging. A broken one counts as none. */
  readonly stock: number[];
  /** The kinds of damage that it has had since its last turn began. */
  hurtBy: string[] = [];
  /** Its hits in this turn. */
  hits: { target: Participant; weapon: string }[] = [];
  /** False only if it surely has nobody grappled, which saves looking. */
  mayHold = false;
  /** Whether any power of its own reads `hurtBy`, or `hits`. They aren't kept otherwise. */
  readonly mindsHarms: boolean;
  readonly countsHits: boolean;

  // These follow from its causes: see `countCause`.
  causes = NO_CAUSES;
  maxHp: number;
  helpless = false;
  out = false;
  invulnerable = false;
  lifeless = false;
  defeated = false;
  /** All that would end one of them. */
  endings = NO_ENDINGS;

  /** Creatures of one kind may share their `powers`. */
  constructor(id: string, side: Side, traits: Traits, powers = holdPowers(traits.powers)) {
    this.id = id;
    this.side = side;
    this.traits = traits;
    this.powers = powers;
    this.hp = this.maxHp = traits.fullHp;
    this.spent = powers.all.map(() => 0);
    this.stock = traits.belongings.map(({ count }) => count);
    this.mindsHarms = powers.all.some(({ power }) => power.when.unlessHurtBy.length > 0);
    this.countsHits = powers.all.some(({ power }) => power.when.attacks > 1);
  }

  /** It is still in the fight, though it may be helpless for a while. A side with nobody standing is beaten. */
  get stands(): boolean {
    return this.hp > 0 && !this.defeated;
  }

  get canAct(): boolean {
    return this.hp > 0 && !this.helpless && !this.out;
  }

  /** Being at 0 HP is not among them. */
  setCauses(causes: readonly Cause[]): void {
    this.causes = causes;
    this.forgetCauses();
    for (const cause of causes) this.countCause(cause, ruleOf(cause.condition));
  }

  addCause(cause: Cause): void {
    this.causes = this.causes.length > 0 ? [...this.causes, cause] : [cause];
    this.countCause(cause, ruleOf(cause.condition));
  }

  /** Sets all that follows from its causes to what it is without any. */
  protected forgetCauses(): void {
    this.maxHp = this.traits.fullHp;
    this.helpless = this.out = this.invulnerable = this.lifeless = this.defeated = false;
    this.endings = NO_ENDINGS;
  }

  protected countCause(cause: Cause, rule: ConditionRule): void {
    if (rule.helpless) this.helpless = true;
    if (rule.out) this.out = true;
    if (rule.invulnerable) this.invulnerable = true;
    if (rule.lifeless) this.lifeless = true;
    if ((rule.helpless || rule.out) && isDefeat(cause)) this.defeated = true;
    if (rule.endsOn.length > 0) this.endings = union(this.endings, rule.endsOn);
    if (cause.what === "maxHp" && cause.condition === DRAINED)
      this.maxHp = Math.max(0, this.maxHp - cause.amount);
  }

  /** Takes one of the belonging at this place in its `stock` out of play. */
  loseOne(place: number): void {
    this.stock[place] = (this.stock[place] ?? 1) - 1;
  }

  has(condition: string): boolean {
    return this.causes.some((cause) => cause.condition === condition);
  }

  /** An ability score, less what is drained of it now. */
  score(key: string): number {
    const { values, drained } = this.traits;
    return (values[key] ?? 0) + (drained[key] ?? 0) - drainOf(this.causes, key);
  }
}
