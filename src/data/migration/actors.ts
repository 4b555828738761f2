import { FALLEN, type Cause } from "../../rules/causes.ts";
import { fallenCondition, ruleOf } from "../../rules/condition-table.ts";
import { UNTIL_CURED } from "../../rules/ends.ts";
import { hpAfter, type Entry } from "../../rules/ledger.ts";
import { effectIdOf } from "../actor/causes.ts";
import type { OldConditionFlags, OldRecord } from "./format-1.ts";
import { causeOf, defendEntry, entryFrom } from "./records.ts";

// An unlinked token's actor comes this way too, when Foundry builds it from its delta.

interface EffectSource {
  _id?: string;
  statuses?: string[];
  flags?: { pennetra?: OldConditionFlags & { causes?: Cause[] } };
}

interface ActorSource {
  type?: string;
  system?: {
    hp?: { value?: number | null };
    ledger?: (Entry | OldRecord)[];
    spent?: { round?: string; uses?: { id: string; kind: string; round?: string }[] };
  };
  effects?: EffectSource[];
}

function causeFrom(condition: string, { weapon = "", dc = 0, duration }: OldConditionFlags): Cause {
  const { until } = ruleOf(condition);
  const cause = { ...causeOf(condition), what: weapon, dc };
  if (!duration) return until === "rest" ? cause : { ...cause, end: UNTIL_CURED };
  const { endsAt, combat, lastRound, since } = duration;
  const end = { until, fight: combat, round: lastRound, time: endsAt ?? 0 };
  return { ...cause, since: Number(since.split(".")[1] ?? 0), end };
}

/** HP are written before conditions, so a creature that has just risen is known by its ledger. */
function hasFallen({ hp, ledger }: ActorSource["system"] = {}): boolean {
  const touchesZero = (entry: Entry | OldRecord): boolean =>
    "before" in entry && (entry.before === 0 || hpAfter(entry) === 0);
  return hp?.value === 0 || (Array.isArray(ledger) && ledger.some(touchesZero));
}

function migrateConditions({ type, system, effects }: ActorSource): void {
  for (const effect of Array.isArray(effects) ? effects : []) {
    const condition = [...(effect.statuses ?? [])].find((status) => effectIdOf(status) === effect._id);
    if (!condition) continue;
    const flags = ((effect.flags ??= {}).pennetra ??= {});
    const isFall = condition === fallenCondition(type === "monster") && hasFallen(system);
    flags.causes ??= [{ ...causeFrom(condition, flags), ...(isFall && { id: FALLEN }) }];
  }
}

/** All the uses had one round between them. A Defend was among them, and is now in the ledger, for Undo to give back. */
function migrateLedger(system: NonNullable<ActorSource["system"]>): void {
  const { ledger, spent } = system;
  if (!Array.isArray(ledger)) return;
  const entries = ledger.map((each) => ("added" in each ? entryFrom(each, "") : each));
  system.ledger = entries;
  const round = spent?.round;
  if (!round || !spent.uses) return;
  spent.uses = spent.uses.flatMap((use) => {
    if (use.round || use.kind !== "defend") return { round, ...use };
    const entry = defendEntry("", use.id, round);
    if (!entries.some(({ id }) => id === entry.id)) entries.push(entry);
    return [];
  });
}

export function migrateActor(source: ActorSource): void {
  if (source.system) migrateLedger(source.system);
  migrateConditions(source);
}

/** A record didn't say whose it was, and stored data doesn't know its own UUID. */
export function claimEntries(ledger: readonly Entry[], uuid: string): void {
  for (const entry of ledger) entry.who ||= uuid;
}
