import { stands } from "../../data/actor/causes.ts";
import { turnOf } from "../../documents/moments.ts";
import { usesThisRound } from "../../documents/round-uses.ts";
import { isSurprised } from "../../documents/sides.ts";
import type { RulesetId } from "../../rules/rulesets/ruleset.ts";
import { chooseRecovery, planTurn, type Turn } from "../../rules/tactics/choose.ts";
import type { Combatant } from "../../rules/tactics/combatant.ts";
import { NO_ORDERS, type Orders } from "../../rules/tactics/outlook.ts";
import { cannotAct } from "../obstacles.ts";
import { hasActed } from "../round/acted.ts";
import { Draft } from "../writer/draft.ts";
import { Field, type TurnSettings } from "./field.ts";
import { keyOf, playedIn } from "./played.ts";
import type { Enlisted, TurnRoster } from "./roster.ts";
import { evenLots } from "./spread.ts";

/** What the GM has changed in the plan. Monsters go by their `keyOf`, and targets by their actor's UUID. */
export interface Wishes extends Pick<TurnSettings, "gangsUp" | "anywhere"> {
  /** The same lot gives the same plan, so that one change doesn't shuffle the rest. */
  lot: number;
  everyoneAt: string;
  targets: Map<string, string>;
  /** A weapon of the routine to make, or the item whose power to use. */
  items: Map<string, string>;
  included: Map<string, boolean>;
  /** Null passes the turn when nobody is left to play in it. */
  passes: boolean | null;
}

export function noWishes(): Wishes {
  const [targets, items, included] = [new Map(), new Map(), new Map()];
  const lot = Math.floor(Math.random() * 1e6);
  return { gangsUp: false, anywhere: false, lot, everyoneAt: "", targets, items, included, passes: null };
}

/** One monster's part in the plan. One that is `stranded` would have something to do, were anyone in reach. */
export interface MonsterPlan {
  member: Enlisted;
  turn: Turn;
  /** The condition that it ends first, in place of moving. */
  recovers: string;
  state: "plays" | "leftOut" | "stranded" | "idle";
}

export interface TurnPlan {
  ruleset: RulesetId;
  terms: TurnSettings;
  field: Field;
  parts: MonsterPlan[];
  /** Those called that have had their turn, and those that can't take it. */
  played: Enlisted[];
  unable: Enlisted[];
  /** The turn to pass afterwards; blank for none. */
  passes: string;
}

function isFighting({ actor, combatant }: Enlisted): boolean {
  return stands(actor) && !combatant?.isDefeated;
}

function isAble({ actor, combatant }: Enlisted): boolean {
  return !cannotAct(actor) && !(combatant && isSurprised(combatant));
}

function takesAction({ uses, attacks }: Turn): boolean {
  return attacks.length > 0 || uses.some(({ held }) => !held.power.free);
}

function ordersFor(key: string, field: Field, wishes: Wishes): Orders {
  const named = wishes.targets.get(key) || wishes.everyoneAt;
  const target = field.enemies.find(({ id }) => id === named) ?? null;
  const item = wishes.items.get(key) ?? "";
  return target || item ? { target, item } : NO_ORDERS;
}

/** A monster that is able to take its turn, as it will be once it has recovered. */
type Ready = Pick<MonsterPlan, "member" | "recovers"> & { who: Combatant };

function readied(member: Enlisted, who: Combatant, field: Field): Ready {
  const recovers = (usesThisRound(member.actor, "move") === 0 && chooseRecovery(who)) || "";
  return { member, who: field.follow(who, recovers), recovers };
}

function partOf({ member, who, recovers }: Ready, field: Field, wishes: Wishes): MonsterPlan {
  const { actor, stored } = member;
  const orders = ordersFor(keyOf(stored), field, wishes);
  // A player's own creature is theirs to play.
  const isIncluded = wishes.included.get(keyOf(stored)) ?? !(hasActed(actor) || actor.hasPlayerOwner);
  const turn = planTurn(who, field.outlook, orders);
  if (takesAction(turn)) return { member, turn, recovers, state: isIncluded ? "plays" : "leftOut" };
  const isStranded = takesAction(planTurn(who, { ...field.outlook, reaches: null }));
  return { member, turn: { who, uses: [], attacks: [] }, recovers, state: isStranded ? "stranded" : "idle" };
}

/** Whether anyone else still has something to do in the turn under way. */
function leavesAnyone(
  { allies, turn }: TurnRoster,
  parts: readonly MonsterPlan[],
  played: ReadonlySet<string>,
): boolean {
  const done = new Set(
    parts.flatMap(({ member, state }) => (state === "plays" || state === "idle" ? member : [])),
  );
  return allies
    .filter((member) => member.combatant && turnOf(member.combatant) === turn && !done.has(member))
    .some(
      (member) =>
        !played.has(keyOf(member.stored)) && isFighting(member) && isAble(member) && !hasActed(member.actor),
    );
}

export function planFor(roster: TurnRoster, wishes: Wishes, ruleset: RulesetId): TurnPlan {
  const { side, round, allies, enemies } = roster;
  const terms = { side, round, gangsUp: wishes.gangsUp, anywhere: wishes.anywhere };
  const field = new Field(
    new Draft(),
    ruleset,
    terms,
    allies,
    enemies.filter(({ combatant, actor }) => !combatant?.defeated || !stands(actor)),
  );
  const hadTurns = playedIn(round);
  const called = roster.called.filter(isFighting);
  const played = called.filter(({ stored }) => hadTurns.has(keyOf(stored)));
  const unable = called.filter((member) => !played.includes(member) && !isAble(member));
  const ready = allies.flatMap((member, place) => {
    const who = field.allies[place];
    const isDue = called.includes(member) && !played.includes(member) && !unable.includes(member);
    return who && isDue ? readied(member, who, field) : [];
  });
  const lots = evenLots(wishes.gangsUp ? [] : ready.map(({ who }) => who), field, wishes.lot);
  const parts = ready.map((monster) => {
    field.lot = lots.get(monster.who) ?? wishes.lot;
    return partOf(monster, field, wishes);
  });
  const passes = wishes.passes ?? !leavesAnyone(roster, parts, hadTurns);
  return { ruleset, terms, field, parts, played, unable, passes: passes ? roster.turn : "" };
}

export function playing({ parts }: TurnPlan): MonsterPlan[] {
  return parts.filter(({ state }) => state === "plays");
}
