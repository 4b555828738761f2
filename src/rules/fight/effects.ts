import { DRAINED, type Cause } from "../causes.ts";
import { ruleOf } from "../condition-table.ts";
import { endOf, SECONDS, type End } from "../ends.ts";
import type { Effect, EffectOf, Lasting } from "../powers/power.ts";
import { isImmune } from "../resisting.ts";
import { weaknessMultiplier } from "../weakness.ts";
import { addCause, afflict, causeOf, cure, endCauses } from "./afflict.ts";
import type { Arena } from "./arena.ts";
import { inUse, isLeft, itemChange, lose, remaining } from "./belongings.ts";
import type { Firing, Hit } from "./firing.ts";
import type { HeldPower } from "./held-power.ts";
import { changeHp, heal } from "./hp.ts";
import type { Belonging, Participant } from "./participant.ts";

const MAGIC: readonly string[] = ["magic"];

/** What an effect is about to do to one creature. */
export interface Touch {
  firing: Firing;
  target: Participant;
  /** The effect's place in its power. */
  place: number;
  /** Its formula's result, less what a save took off. */
  amount: number;
  stage: number;
}

/** The damage's type and tags, which weaknesses and defenses look for. */
export function harmsOf(
  { held, blow }: { held: HeldPower; blow: Pick<Hit, "harms"> | null },
  place: number,
): readonly string[] {
  const typed = held.harms[place];
  if (typed?.length) return typed;
  return held.power.on === "hit" && blow ? blow.harms : MAGIC;
}

function damage(arena: Arena, effect: EffectOf<"damage">, { firing, target, place, amount }: Touch): void {
  const { owner, scale, circumstances } = firing;
  const harms = harmsOf(firing, place);
  const { value } = weaknessMultiplier(target.traits.weaknesses, harms, circumstances);
  const lost = changeHp(arena, target, Math.floor(Math.floor(amount * value) * scale), harms, owner);
  if (effect.feeds && owner && lost > 0) heal(arena, owner, lost, owner, false);
}

function causeParts(
  { firing: { held, owner, dc }, stage }: Touch,
  end: End,
  what = "",
  amount = 0,
  copyOf = "",
): Partial<Cause> {
  const { name, save } = held.power;
  const by = owner?.id ?? "";
  return { name, cover: held.cover, by, end, dc, against: save.against, what, amount, copyOf, stage };
}

/** `usual` is the end when the effect names none. */
function endFor(
  arena: Arena,
  target: Participant,
  effect: Lasting,
  usual: Pick<End, "until"> & { count: number },
): End {
  return endOf(
    effect.until || usual.until,
    effect.until ? effect.count : usual.count,
    arena.momentOf(target),
  );
}

function setCondition(arena: Arena, effect: EffectOf<"condition">, touch: Touch): void {
  const { target, firing } = touch;
  const rule = ruleOf(effect.condition);
  // A power that says what it is against has been checked against that instead.
  if (!firing.held.power.save.against && isImmune(target.traits, rule.against)) return;
  const end = endFor(arena, target, effect, rule);
  afflict(arena, target, effect.condition, causeParts(touch, end, rule.dropsWeapon ? weaponOf(touch) : ""));
  if (firing.owner && rule.endsOn.includes("release")) firing.owner.mayHold = true;
}

function drain(arena: Arena, { what, until }: EffectOf<"drain">, touch: Touch): void {
  const { target } = touch;
  const left = what === "maxHp" ? target.maxHp : target.score(what);
  const amount = Math.min(left, touch.amount);
  if (amount <= 0 || target.invulnerable) return;
  const parts = causeParts(touch, endOf(until, 1, arena.momentOf(target)), what, amount);
  addCause(arena, target, causeOf(arena, target, DRAINED, parts));
  if (amount === left)
    afflict(arena, target, "dead", { name: parts.name ?? "", cover: parts.cover ?? "", by: parts.by ?? "" });
}

/** The same power's bonus starts again, and doesn't add to itself. */
function giveBonus(arena: Arena, effect: EffectOf<"bonus">, touch: Touch): void {
  const { target, firing } = touch;
  const { key: what, amount, copyOf } = effect;
  const { name } = firing.held.power;
  endCauses(
    arena,
    target,
    (cause) => !cause.condition && cause.name === name && cause.what === what && cause.copyOf === copyOf,
  );
  const end = endFor(arena, target, effect, { until: "fight", count: 1 });
  addCause(arena, target, causeOf(arena, target, "", causeParts(touch, end, what, amount, copyOf)));
}

/** A power that answers a blow goes for the weapon that dealt it. */
function weaponOf({ firing: { blow }, target }: Touch): string {
  return blow?.attacker === target ? blow.weapon : "";
}

function pickGear(arena: Arena, what: EffectOf<"gear">["what"], touch: Touch): Belonging | undefined {
  const { target } = touch;
  if (what === "armor" || what === "shield") return inUse(target, what);
  if (what === "weapon") {
    const weapon = inUse(target, what, weaponOf(touch));
    // If the blow came from a fist or a claw, the sword in the other hand is safe.
    return touch.firing.blow?.attacker === target && weapon?.id !== weaponOf(touch) ? undefined : weapon;
  }
  const carried = target.traits.belongings.filter(
    ({ kind, inUse: used }, place) => (what === "item" ? !used : kind === what) && isLeft(target, place),
  );
  return carried[carried.length > 1 ? arena.roll(carried.length) - 1 : 0];
}

function spoilGear(arena: Arena, { action, what }: EffectOf<"gear">, touch: Touch): void {
  const { target, firing } = touch;
  const gear = pickGear(arena, what, touch);
  if (!gear) return;
  if (action === "drop" && what === "weapon") {
    const end = endOf("cured", 1, arena.momentOf(target));
    return afflict(arena, target, "disarmed", causeParts(touch, end, gear.id));
  }
  lose(arena, target, gear, action === "take" ? "useUp" : action);
  if (action === "take" && firing.owner)
    arena.log?.add(firing.owner, { items: [{ ...itemChange("gain", gear), from: target.id }] });
}

function takeCoins(arena: Arena, { firing: { owner }, target, amount }: Touch): void {
  const coins = Math.min(target.coins, amount);
  if (coins <= 0) return;
  target.coins -= coins;
  arena.log?.add(target, { coins: -coins });
  if (!owner) return;
  owner.coins += coins;
  arena.log?.add(owner, { coins });
}

function putOutLights(arena: Arena, target: Participant): void {
  // Only the table has lights.
  if (!arena.log) return;
  const lit = remaining(target).filter(
    ({ kind, inUse: used }) => used && (kind === "torch" || kind === "lantern"),
  );
  if (lit.length > 0) arena.log.add(target, { items: lit.map((light) => itemChange("snuff", light)) });
}

export function applyEffect(arena: Arena, effect: Effect, touch: Touch): void {
  const { firing, target, place, amount } = touch;
  switch (effect.kind) {
    case "damage":
      return damage(arena, effect, touch);
    case "heal":
      return heal(
        arena,
        target,
        Math.floor(amount * firing.scale),
        firing.owner,
        effect.raises || firing.held.raises,
      );
    case "condition":
      return setCondition(arena, effect, touch);
    case "cure":
      return cure(arena, target, effect.condition);
    case "drain":
      return drain(arena, effect, touch);
    case "bonus":
      return giveBonus(arena, effect, touch);
    case "gear":
      return spoilGear(arena, effect, touch);
    case "coins":
      return takeCoins(arena, touch);
    case "lights":
      return putOutLights(arena, target);
    case "time":
      // Time passes once, however many targets the power has.
      if (arena.log && !firing.tookTime) arena.log.result.seconds += effect.minutes * SECONDS.minute;
      firing.tookTime = true;
      return;
    case "move":
    case "text":
    case "interfere":
      arena.log?.result.told.push(place);
      return;
    default:
      // A new kind of effect fails to compile here until it has a case.
      effect satisfies never;
  }
}
