import { lossStage, type Side } from "../round.ts";
import { isAbleToFight, MAX_ROUNDS, type Encounter, type Group } from "./encounter.ts";
import type { Catalogue, Form } from "./form.ts";
import type { Roller } from "./roller.ts";

/** As many as can stand around one square. */
const MAX_NEIGHBOURS = 8;

/** A round that no fight reaches. */
export const NEVER = MAX_ROUNDS + 1;

export type Fate = "fighting" | "down" | "fled";

/** One creature, as it stands in the fight being played. */
export class Combatant {
  readonly group: Group;
  readonly ranks: Ranks;
  readonly fresh: Form;
  readonly startsFighting: boolean;
  /** The allies who could Defend it. */
  protectors: readonly Combatant[] = [];

  form: Form;
  fate: Fate = "fighting";
  hp = 0;
  marks = 0;
  /** Its index among those of its side who still stand. */
  slot = 0;
  /** Its place in this round's order, under individual initiative. */
  place = 0;
  lastGuardedRound = 0;
  lastDazedRound = 0;
  /** The first round in which one of its marks may end. */
  nextEnding = NEVER;
  defendedInRound = 0;
  parriedInRound = 0;
  parries = 0;

  constructor(group: Group, ranks: Ranks, form: Form) {
    this.group = group;
    this.ranks = ranks;
    this.fresh = this.form = form;
    this.startsFighting = isAbleToFight(group);
  }

  reset(): void {
    this.form = this.fresh;
    this.fate = this.startsFighting ? "fighting" : "down";
    this.hp = this.group.hp;
    this.nextEnding = NEVER;
    this.marks = this.defendedInRound = this.parriedInRound = 0;
  }
}

function canDefend({ group: { profile } }: Combatant): boolean {
  return profile.features.includes("defend") && !profile.conditions.includes("raging");
}

/** One side of the fight. Picking one of it, and taking one out, cost the same however many there are. */
export class Ranks {
  readonly side: Side;
  readonly gangsUp: boolean;
  readonly members: readonly Combatant[];
  /** The first `standing` of these are still fighting. */
  readonly line: Combatant[];
  standing = 0;
  /** The member that enemies who gang up are working on. */
  victim: Combatant | null = null;
  /** The stage of losses that morale was last checked for. */
  lossStage = 0;
  /** Its place in this round's order, under side initiative. */
  place = 0;

  constructor(side: Side, { groups, tactics }: Encounter, catalogue: Catalogue) {
    this.side = side;
    this.gangsUp = tactics[side] === "focus";
    this.members = groups
      .filter((group) => group.side === side)
      .flatMap((group) => {
        const form = catalogue.freshForm(group.profile);
        return Array.from({ length: group.count }, () => new Combatant(group, this, form));
      });
    this.line = [...this.members];
    for (const [index, member] of this.members.entries()) {
      const around = [...this.members.slice(index + 1), ...this.members.slice(0, index)];
      member.protectors = around.slice(0, MAX_NEIGHBOURS).filter(canDefend);
    }
  }

  reset(): void {
    this.standing = 0;
    this.victim = null;
    for (const member of this.members) {
      member.reset();
      if (member.startsFighting) this.line[(member.slot = this.standing++)] = member;
    }
    this.lossStage = lossStage(this.members.length, this.standing);
  }

  remove(member: Combatant, fate: Fate): void {
    const last = this.line[--this.standing] ?? member;
    this.line[(last.slot = member.slot)] = last;
    member.fate = fate;
    if (this.victim === member) this.victim = null;
  }

  anyone(roller: Roller): Combatant | undefined {
    return this.line[roller.below(this.standing)];
  }

  /** Needs two standing. */
  anyoneBut({ slot }: Combatant, roller: Roller): Combatant | undefined {
    const pick = roller.below(this.standing - 1);
    return this.line[pick < slot ? pick : pick + 1];
  }
}
