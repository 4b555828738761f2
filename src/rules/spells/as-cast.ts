import { holdPower, type HeldPower } from "../fight/held-power.ts";
import { FORCE_IN_TEXT, MAX_COUNT, scaledField, type Effect, type Power } from "../powers/power.ts";

interface Slotted {
  force: number;
  /** 0 for a spell that allows no save. */
  grip: number;
}

/** About what the casting dice give, for weighing a spell before they are rolled. */
const USUAL: Slotted = { force: 4, grip: 4 };
const MAX_MEASURE = 999;

function withForce(effect: Effect, force: number): Effect {
  // "(@force)d6" becomes "3d6", which is a plain sum.
  if ("formula" in effect)
    return {
      ...effect,
      formula: effect.formula.replaceAll(/\(@force\)(?=d\d)|@force|@\{force\}/g, `${force}`),
    };
  if (effect.kind === "text") {
    const times = (_whole: string, factor = "1"): string => `${Number(factor) * force}`;
    return { ...effect, text: effect.text.replaceAll(FORCE_IN_TEXT, times) };
  }
  const field = effect.byForce && scaledField(effect);
  if (!field) return effect;
  const most = field === "count" ? MAX_COUNT : MAX_MEASURE;
  const scaled = Math.max(-most, Math.min(most, Number(Reflect.get(effect, field)) * force));
  const cast = { ...effect, [field]: scaled };
  delete cast.byForce;
  return cast;
}

/** The spell with its Force and Grip written in, which the engine plays as it does any other power. */
export function asCast(spell: Power, { force, grip }: Slotted): Power {
  return {
    ...spell,
    save: { ...spell.save, dc: spell.save.dc && grip },
    effects: spell.effects.map((effect) => withForce(effect, force)),
  };
}

const known = new WeakMap<HeldPower, Map<string, HeldPower>>();

/** A power that is no spell is given back as it is. */
export function heldAsCast(held: HeldPower, slotted = USUAL): HeldPower {
  if (!held.power.spell) return held;
  const casts = known.get(held) ?? new Map<string, HeldPower>();
  const key = `${slotted.force} ${slotted.grip}`;
  const cast = casts.get(key) ?? holdPower({ ...held, power: asCast(held.power, slotted) }, held.slot);
  known.set(held, casts.set(key, cast));
  return cast;
}
