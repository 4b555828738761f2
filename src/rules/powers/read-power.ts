import { ruleOf } from "../condition-table.ts";
import { parseSum } from "../formula.ts";
import { MAX_SAVE_DC } from "../resisting.ts";
import {
  MAX_EFFECTS,
  MAX_POWERS,
  MAX_TARGETS,
  PERIODS,
  RANGES,
  scaledField,
  SUPPLIES,
  TRIGGERS,
  WHOM,
  type Effect,
  type Power,
  type Trigger,
  type Uses,
  type When,
  type Whom,
} from "./power.ts";
import { readEffect } from "./read-effect.ts";
import { BadPower, fieldsOf, flag, listOf, oneOf, text, whole, words, type PowerProblem } from "./reading.ts";

export type { PowerProblem };

const readWhen = fieldsOf((get): When => ({
  hits: get("hits", whole(0, 0, 3)),
  attacks: get("attacks", whole(0, 0, 12)),
  range: get("range", oneOf(RANGES)),
  with: get("with", words),
  bonus: get("bonus", flag),
  targetHas: get("targetHas", words),
  targetLacks: get("targetLacks", words),
  unlessHurtBy: get("unlessHurtBy", words),
  chance: get("chance", whole(0, 0, 6)),
  ask: get("ask", text),
}));

const readUses = fieldsOf((get): Uses => {
  const recharge = get("recharge", whole(0, 0, 6));
  return {
    max: get("max", whole(0, 0, 99)) || (recharge && 1),
    per: get("per", (value, field) => oneOf(PERIODS)(value ?? (recharge ? "fight" : ""), field)),
    recharge,
    consumes: get("consumes", oneOf(["", "item", ...SUPPLIES])),
    spent: get("spent", whole(0, 0, 99)),
    spentIn: get("spentIn", text),
  };
});

const readSave = fieldsOf((get) => ({
  dc: get("dc", whole(0, 0, MAX_SAVE_DC)),
  against: get("against", text),
}));

/** Whether its target would want it. */
export function isHelpful(effect: Effect): boolean {
  if (effect.kind === "condition") return ruleOf(effect.condition).welcome;
  if (effect.kind === "bonus") return effect.amount > 0;
  return effect.kind === "heal" || effect.kind === "cure";
}

export function usualWhom(on: Trigger, effects: readonly Effect[]): Whom {
  if (on === "use") return "targets";
  if (on === "present") return "enemies";
  if (effects.length > 0 && effects.every(isHelpful)) return "self";
  return on === "turnStart" ? "enemies" : "other";
}

function checkSpell({ on, spell, uses, effects }: Power): void {
  if (spell && on !== "use") throw new BadPower("spellIsUsed", "spell", on);
  if (spell && uses.max) throw new BadPower("spellHasStrain", "uses.max", uses.max);
  for (const [index, effect] of effects.entries()) {
    const namesForce = "formula" in effect && /@\{?force/.test(effect.formula);
    const field = `effects.${index}.${namesForce ? "formula" : "byForce"}`;
    if (!spell && (namesForce || effect.byForce)) throw new BadPower("needsSpell", field, "@force");
    if (effect.byForce && !scaledField(effect)) throw new BadPower("nothingToScale", field, effect.kind);
  }
}

/** Refuses parts that could never work together, which would otherwise do nothing in silence. */
function checkSense({ on, when, to, effects }: Power): void {
  const followsBlow = on === "hit" || on === "struck";
  const aboutBlow =
    when.with.length > 0 ? "with" : (["hits", "attacks", "range", "bonus"] as const).find((key) => when[key]);
  if (aboutBlow && !followsBlow) throw new BadPower("needsBlow", `when.${aboutBlow}`, on);
  if (on === "turnStart" && (to === "other" || to === "targets")) throw new BadPower("nobody", "to", to);

  for (const [index, effect] of effects.entries()) {
    if (effect.kind !== "text" && (effect.kind === "interfere") !== (on === "present"))
      throw new BadPower(
        on === "present" ? "onlyInterferes" : "needsPresent",
        `effects.${index}`,
        effect.kind,
      );
    // A power that is used is rolled by Foundry. Any other is rolled by the engine, which adds up dice and no more.
    if ("formula" in effect && on !== "use" && !parseSum(effect.formula))
      throw new BadPower("notSum", `effects.${index}.formula`, effect.formula);
  }
}

/** Fills in the defaults of a power as it is stored. Throws a `BadPower` for one that can't be played. */
export function readPower(stored: unknown, itemName: string): Power {
  const power = fieldsOf((get): Power => {
    const on = get("on", oneOf(TRIGGERS));
    const effects = get("effects", listOf(readEffect, MAX_EFFECTS));
    return {
      name: get("name", text) || itemName,
      on,
      free: get("free", flag),
      spell: get("spell", flag),
      secret: get("secret", flag),
      when: get("when", readWhen),
      to: get("to", oneOf(["", ...WHOM])) || usualWhom(on, effects),
      within: get("within", whole(0, 0, 9999)),
      most: get("most", whole(0, 0, MAX_TARGETS)),
      save: get("save", readSave),
      uses: get("uses", readUses),
      effects,
    };
  })(stored, "");
  checkSpell(power);
  checkSense(power);
  return power;
}

/** The power, or what is wrong with it. */
export function tryPower(stored: unknown, itemName: string): Power | PowerProblem {
  try {
    return readPower(stored, itemName);
  } catch (error) {
    if (error instanceof BadPower) return error.problem;
    throw error;
  }
}

export function isProblem(read: Power | PowerProblem): read is PowerProblem {
  return "cause" in read;
}

/** The first thing wrong with an item's list of powers, with `field` counted from the list. Null when nothing is. */
export function problemWithPowers(stored: unknown): PowerProblem | null {
  if (!Array.isArray(stored)) return new BadPower("notList", "powers", stored).problem;
  if (stored.length > MAX_POWERS)
    return new BadPower("tooMany", "powers", stored.length, `${MAX_POWERS}`).problem;
  for (const [index, power] of stored.entries()) {
    const read = tryPower(power, "");
    if (isProblem(read)) return { ...read, field: [`powers.${index}`, read.field].filter(Boolean).join(".") };
  }
  return null;
}
