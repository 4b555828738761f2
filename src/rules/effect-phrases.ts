import { isCondition, ruleOf } from "./condition-table.ts";
import { ABILITIES } from "./creature.ts";
import type { Until } from "./ends.ts";
import { scaledField, type Effect, type EffectOf } from "./powers/power.ts";

// The parts of a power's sentence that say what one effect does. Each has a singular subject: "is dazed".

export type Words = (key: string, data?: Record<string, string | number>) => string;

export interface Voice {
  words: Words;
  nameOf: (id: string) => string | undefined;
}

const BONUSES = [
  "defense",
  "damage",
  "penetrationSteps",
  "damageSteps",
  "hp",
  "attack",
  "dodge",
  "parry",
  "opportunities",
  "dr",
];

/** The Active Effect keys that have names, each with its word in the language files. A power may add to any other too. */
export const NAMED_KEYS: ReadonlyMap<string, string> = new Map([
  ...BONUSES.map((bonus) => [`system.bonuses.${bonus}`, bonus] as const),
  ["system.speed", "speed"],
]);

/** The conditions that have a verb of their own, as in "falls asleep". */
const WITH_A_VERB = [
  "dead",
  "prone",
  "unconscious",
  "asleep",
  "blind",
  "invisible",
  "burning",
  "petrified",
  "fled",
  "surrendered",
];

const NAMED_VALUES = ["level", "defense", "dodge", "baseAttack", "hp.value", "hp.max", "force"];

export function listed(parts: readonly string[], words: Words, joint: "and" | "or" = "and"): string {
  const [first, last = ""] = [parts.slice(0, -1).join(words("Sentence.comma")), parts.at(-1)];
  return first ? words(`Sentence.${joint}`, { first, last }) : last;
}

/** A condition or a tag, as it follows "is". */
export function stateOf(word: string, { words, nameOf }: Voice): string {
  return isCondition(word) ? (nameOf(word) ?? words(`Sentence.State.${word}`)) : word;
}

function formulaOf({ formula }: { formula: string }, words: Words): string {
  return formula.replaceAll(/@\{?([\w.]+)\}?/g, (whole, name: string) => {
    const key = ABILITIES.find((each) => name === each || name === `${each}Bonus`);
    if (!key) return NAMED_VALUES.includes(name) ? words(`Sentence.Value.${name.replace(".", "-")}`) : whole;
    const ability = words(`Ability.${key}.name`);
    return name === key ? ability : words("Sentence.Value.bonus", { ability });
  });
}

export function timesForce(count: number, words: Words): string {
  return count === 1 ? words("Sentence.Value.force") : words("Sentence.timesForce", { count });
}

function lasting(what: string, until: Until, count: number, words: Words, byForce = false): string {
  const isHours = until === "minutes" && count % 60 === 0;
  const [unit, length] = isHours ? ["hours", count / 60] : [until, count];
  if (until !== "rounds" && until !== "minutes") return words(`Sentence.Until.${until}`, { what });
  if (byForce) return words(`Sentence.For.${unit}`, { what, count: timesForce(length, words) });
  return words(`Sentence.${length === 1 ? "ForOne" : "For"}.${unit}`, { what, count: length });
}

function conditionOf({ condition, until, count, byForce }: EffectOf<"condition">, voice: Voice): string {
  const { words } = voice;
  const what = WITH_A_VERB.includes(condition)
    ? words(`Sentence.Becomes.${condition}`)
    : words("Sentence.Effect.condition", { state: stateOf(condition, voice) });
  if (until) return lasting(what, until, count, words, byForce);
  // Such as prone, which has its own way of ending.
  const usual = ruleOf(condition);
  return usual.until === "cured" ? what : lasting(what, usual.until, usual.count, words);
}

function bonusOf(effect: EffectOf<"bonus">, { words, nameOf }: Voice): string {
  const { key, amount, copyOf, until, count, byForce } = effect;
  const size =
    byForce && scaledField(effect) === "amount" ? timesForce(Math.abs(amount), words) : Math.abs(amount);
  const named = NAMED_KEYS.get(key);
  const what = copyOf
    ? words("Sentence.Effect.copy", { name: nameOf(copyOf) ?? words("Sentence.Effect.unnamed") })
    : words("Sentence.Effect.bonus", {
        amount: `${amount < 0 ? "−" : "+"}${size}`,
        to: named ? words(`Sentence.Bonus.${named}`) : key,
      });
  return lasting(what, until || "fight", count, words, byForce);
}

function phraseOf(effect: Effect, cures: readonly EffectOf<"cure">[], voice: Voice): string {
  const { words } = voice;
  const amount = "formula" in effect ? formulaOf(effect, words) : "";
  switch (effect.kind) {
    case "damage": {
      const types = effect.type.split(",").flatMap((type) => type.trim() || []);
      const key = types.length > 0 ? "Sentence.Effect.typedDamage" : "Sentence.Effect.damage";
      const what = words(key, { amount, type: listed(types, words) });
      return effect.feeds ? words("Sentence.Effect.feeds", { what }) : what;
    }
    case "heal":
      return words(effect.raises ? "Sentence.Effect.raises" : "Sentence.Effect.heal", { amount });
    case "condition":
      return conditionOf(effect, voice);
    case "cure":
      return words("Sentence.Effect.cure", {
        state: listed(
          cures.map(({ condition }) => stateOf(condition, voice)),
          words,
          "or",
        ),
      });
    case "drain": {
      const score = words(effect.what === "maxHp" ? "Sentence.Value.hp-max" : `Ability.${effect.what}.name`);
      const what = words("Sentence.Effect.drain", { amount, score });
      return effect.until === "cured" ? lasting(what, "cured", 1, words) : what;
    }
    case "bonus":
      return bonusOf(effect, voice);
    case "move":
      return words(`Sentence.Move.${effect.direction}`, {
        feet: effect.byForce ? timesForce(effect.feet, words) : effect.feet,
      });
    case "gear":
      return words(`Sentence.Gear.${effect.action}`, { thing: words(`Sentence.Thing.${effect.what}`) });
    case "coins":
    case "lights":
      return words(`Sentence.Effect.${effect.kind}`, { amount });
    case "time":
      return lasting(words("Sentence.Effect.time"), "minutes", effect.minutes, words);
    case "text":
      return effect.text;
    case "interfere":
      return words(`Sentence.Interfere.${effect.what}`);
  }
}

/** Cures that come together share a verb. With `notesHalves`, each amount that a save halves says so. */
function together(effects: readonly Effect[], voice: Voice, notesHalves: boolean): string {
  const { words } = voice;
  const cures = effects.filter((effect) => effect.kind === "cure");
  const phrases = effects.flatMap((effect) => {
    if (effect.kind === "cure" && effect !== cures[0]) return [];
    const what = phraseOf(effect, cures, voice);
    return notesHalves && effect.onSave === "half" ? words("Sentence.Save.halved", { what }) : what;
  });
  return listed(phrases, words);
}

/** What the effects do, stage by stage. */
export function predicateOf(effects: readonly Effect[], voice: Voice, notesHalves = false): string {
  const { words } = voice;
  const stages = [...new Set(effects.map(({ stage }) => stage))].sort((a, b) => a - b);
  const parts = stages.map((stage, place) => {
    const what = together(
      effects.filter((effect) => effect.stage === stage),
      voice,
      notesHalves,
    );
    if (stage === 0) return what;
    const way = place === 0 ? "leading" : stages[0] === 0 ? "besides" : "following";
    return words(`Sentence.Stage.${way}`, { what, time: words(`Sentence.Stage.${stage}`) });
  });
  return parts.join(words("Sentence.semicolon"));
}
