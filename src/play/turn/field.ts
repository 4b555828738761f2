import { profileOf } from "../../data/actor/profile.ts";
import { isItemOfType, type Creature, type ItemOf } from "../../data/guards.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import type { StoredTurn } from "../../data/message/turn.ts";
import { partsOfRound } from "../../documents/round-uses.ts";
import { SIDES } from "../../rules/round.ts";
import type { RulesetId } from "../../rules/rulesets/ruleset.ts";
import { Catalogue } from "../../rules/tactics/catalogue.ts";
import { Combatant } from "../../rules/tactics/combatant.ts";
import { outlookOf, type Means, type Outlook } from "../../rules/tactics/outlook.ts";
import { isInReach, wayTo } from "../attack/reach.ts";
import type { Figure } from "../card/figures.ts";
import { feetBetween } from "../card/geometry.ts";
import type { Draft } from "../writer/draft.ts";
import { keyOf } from "./played.ts";

/** A creature in the fight, and how the card stores it. */
export interface Member extends Figure {
  stored: StoredFigure;
}

export type TurnSettings = Pick<StoredTurn, "side" | "round" | "gangsUp" | "anywhere">;

/** Null for bare hands. */
export function weaponWith(actor: Creature, id: string): ItemOf<"weapon"> | null {
  const item: unknown = actor.items.get(id);
  return isItemOfType(item, "weapon") ? item : null;
}

/** The table as the tactics in src/rules/tactics see it. The plan and the writer both ask them through this. */
export class Field {
  readonly allies: readonly Combatant[];
  readonly enemies: readonly Combatant[];
  readonly outlook: Outlook;
  /**
   * Stands in for the die that the tactics roll to pick a target. It just counts up, so the same start gives the same
   * plan.
   */
  lot = 0;

  readonly #members = new Map<Combatant, Member>();
  /** The tactics ask the same again and again, and measuring is dear. */
  readonly #reached = new Map<string, boolean>();
  readonly #draft: Draft;
  readonly #anywhere: boolean;

  constructor(
    draft: Draft,
    ruleset: RulesetId,
    terms: TurnSettings,
    allies: readonly Member[],
    enemies: readonly Member[],
  ) {
    const { side, round, gangsUp, anywhere } = terms;
    const catalogue = new Catalogue(ruleset);
    const enlist = (member: Member, own: TurnSettings["side"]): Combatant => {
      const who = new Combatant(member.stored.actor, own, profileOf(member.actor), catalogue);
      this.#members.set(who, member);
      return this.follow(who);
    };
    this.#draft = draft;
    this.#anywhere = anywhere;
    this.allies = allies.map((member) => enlist(member, side));
    this.enemies = enemies.map((member) => enlist(member, SIDES.find((other) => other !== side) ?? side));
    const outlook = outlookOf(side, {
      everyone: [...this.allies, ...this.enemies],
      tactic: gangsUp ? "focus" : "spread",
      round: partsOfRound(round).round,
      roll: (size) => (this.lot++ % size) + 1,
      reaches: (who, other, means) => this.reaches(who, other, means),
      feetBetween: (who, other) => this.#feetBetween(who, other),
    });
    // Nobody goes for a hidden token unless the GM says so.
    const marks = this.enemies.filter((who) => who.hp > 0 && !who.out && !this.memberOf(who).token?.hidden);
    this.outlook = { ...outlook, enemies: marks };
  }

  memberOf(who: Combatant): Member {
    const member = this.#members.get(who);
    if (!member) throw new Error(`${who.id} is not on this field.`);
    return member;
  }

  /** Brings it up to what has been played on the draft. `without` is a condition that it is about to end. */
  follow(who: Combatant, without = ""): Combatant {
    who.follow(this.#draft.participant(this.memberOf(who)));
    if (without) who.setCauses(who.causes.filter(({ condition }) => condition !== without));
    return who;
  }

  reaches(who: Combatant, other: Combatant, means: Means): boolean {
    if (this.#anywhere) return true;
    const [from, to] = [this.memberOf(who), this.memberOf(other)];
    const key = [keyOf(from.stored), keyOf(to.stored), means.item, "power" in means && means.index].join();
    const isReached =
      this.#reached.get(key) ??
      ("power" in means
        ? isInReach(from, to, means.power.within || Infinity)
        : wayTo(from, to, weaponWith(from.actor, means.item)) !== null);
    this.#reached.set(key, isReached);
    return isReached;
  }

  throwsAt(who: Combatant, other: Combatant, weapon: string): boolean {
    const from = this.memberOf(who);
    return !this.#anywhere && wayTo(from, this.memberOf(other), weaponWith(from.actor, weapon)) === "thrown";
  }

  #feetBetween(who: Combatant, other: Combatant): number {
    const [from, to] = [this.memberOf(who).token, this.memberOf(other).token];
    return from && to && !this.#anywhere ? feetBetween(from, to) : 0;
  }
}
