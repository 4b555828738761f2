import { listed, predicateOf, stateOf, timesForce, type Voice, type Words } from "../effect-phrases.ts";
import { FORCE_IN_TEXT, isScroll, limitOf, type Effect, type Power, type When } from "./power.ts";

export type { Words };

function triggerOf({ on, free, spell, when, within }: Power, words: Words): string {
  if (spell && !free) return words("Sentence.On.cast");
  if (on === "use") return words(free ? "Sentence.On.free" : "Sentence.On.use");
  if (on === "present" && within) return words("Sentence.On.near", { feet: within });
  if (on !== "hit" && on !== "struck") return words(`Sentence.On.${on}`);
  const hit = words(`Sentence.Hit.${Math.max(1, when.hits)}`);
  const ranged = when.range ? words(`Sentence.Hit.${when.range}`, { hit }) : hit;
  const harms = listed(when.with, words, "or");
  const typed = harms ? words("Sentence.Hit.with", { hit: ranged, harms }) : ranged;
  const blow = when.bonus ? words("Sentence.Hit.bonus", { hit: typed }) : typed;
  const trigger = words(`Sentence.On.${on}`, { hit: blow });
  return when.attacks < 2 ? trigger : words(`Sentence.Attacks.${on}`, { trigger, count: when.attacks });
}

function costsOf(power: Power, words: Words): string[] {
  const { recharge, consumes } = power.uses;
  if (isScroll(power)) return [words("Sentence.Consumes.scroll")];
  const { max, per } = power.spell ? power.uses : limitOf(power);
  // That a creature falls once a fight, and that a breath must recharge first, go without saying.
  const isImplied = max === 1 && per === "fight" && (power.on === "fall" || recharge > 0);
  const times = words(`Sentence.Times.${max > 2 ? "many" : max || 1}`, { count: max });
  return [
    max > 0 && !isImplied ? words(`Sentence.Per.${per}`, { times }) : "",
    recharge ? words(recharge < 6 ? "Sentence.recharge" : "Sentence.rechargeOnSix", { least: recharge }) : "",
    consumes && words(`Sentence.Consumes.${consumes}`),
  ].filter(Boolean);
}

/** What this trigger calls the other party to the blow or the fall. */
function otherOf({ on }: Power, words: Words): string {
  return words(`Sentence.Other.${on === "struck" || on === "fall" ? on : "hit"}`);
}

function whomOf(power: Power, words: Words): string {
  const { on, to, within, most } = power;
  if (to === "self") return words("Sentence.Whom.self");
  const isOne = to === "other" || (to === "targets" && (on !== "use" || most === 1));
  const who = isOne
    ? otherOf(power, words)
    : words(`Sentence.${most > 1 ? "UpTo" : most ? "One" : "Whom"}.${to}`, { count: most });
  return within && to !== "grappled" ? words("Sentence.within", { who, feet: within }) : who;
}

/** As in "prone or asleep and not undead". */
function statesOf({ targetHas, targetLacks }: When, voice: Voice): string {
  const { words } = voice;
  const anyOf = (some: string[]): string =>
    listed(
      some.map((word) => stateOf(word, voice)),
      words,
      "or",
    );
  const lacks = targetLacks.length > 0 ? words("Sentence.If.not", { states: anyOf(targetLacks) }) : "";
  return listed([anyOf(targetHas), lacks].filter(Boolean), words);
}

/** `subject` is whom the rest of the sentence is about, with what they must be when that is asked of them. */
function circumstancesOf(power: Power, voice: Voice): { ifs: string[]; subject: string } {
  const { words } = voice;
  const { unlessHurtBy, chance, ask } = power.when;
  const states = statesOf(power.when, voice);
  const hasOther = power.on === "hit" || power.on === "struck" || power.on === "fall";
  const who = whomOf(power, words);
  const asksOfAnother = hasOther ? power.to !== "other" && power.to !== "targets" : power.to === "self";
  const ifs = [
    states && asksOfAnother
      ? words("Sentence.If.has", { who: hasOther ? otherOf(power, words) : who, states })
      : "",
    unlessHurtBy.length > 0 ? words("Sentence.If.unhurt", { harms: listed(unlessHurtBy, words, "or") }) : "",
    chance > 0 && chance < 6 ? words("Sentence.If.chance", { chance }) : "",
    // A question or a whole sentence is quoted, and a phrase is run in.
    ask && words(/^\p{Ll}.*[^.?]$/u.test(ask) ? "Sentence.If.phrase" : "Sentence.If.asked", { ask }),
  ];
  const subject = states && !asksOfAnother ? words("Sentence.If.thatIs", { who, states }) : who;
  return { ifs: ifs.filter(Boolean), subject };
}

/** Only an amount can be halved. Anything else that gets through a save gets through whole. */
function shareOnSave(effect: Effect): Effect["onSave"] {
  return effect.onSave === "half" && !("formula" in effect) ? "full" : effect.onSave;
}

/** What happens to each creature, from the verb on. Blank when there is nothing but text. */
function outcomeOf({ effects, spell, save: { dc: fixed, against } }: Power, voice: Voice): string {
  const { words } = voice;
  const dc = fixed && spell ? words("Sentence.grip") : fixed;
  const told = effects.filter(({ kind }) => kind !== "text");
  const all = (some: Effect[]): string => predicateOf(some, voice);
  if (!dc)
    return against && told.length > 0
      ? words("Sentence.Save.immune", { what: all(told), against })
      : all(told);

  const save = words(against ? "Sentence.Save.against" : "Sentence.Save.plain", { dc, against });
  const certain = all(told.filter((effect) => shareOnSave(effect) === "full"));
  const saved = told.filter((effect) => shareOnSave(effect) !== "full");
  const hasText = told.length < effects.length;
  const atStake =
    saved.length === 0
      ? words(hasText ? "Sentence.Save.orText" : "Sentence.Save.alone", { save })
      : saved.every(({ onSave }) => onSave === "half")
        ? words("Sentence.Save.forHalf", { save, what: all(saved) })
        : words("Sentence.Save.or", { save, what: predicateOf(saved, voice, true) });
  return certain ? words("Sentence.Save.then", { certain, atStake }) : atStake;
}

function clauseOf(power: Power, subject: string, voice: Voice): string {
  const { words } = voice;
  if (power.on === "present") {
    const troubles = power.effects.filter(({ kind }) => kind !== "text");
    return predicateOf(troubles, voice);
  }
  const outcome = outcomeOf(power, voice);
  return outcome && words("Sentence.clause", { who: subject, outcome });
}

/**
 * A power in one plain sentence, with any text for the GM after it. It is plain text: escape it for HTML.
 * `words` gives the string at a key under PENNETRA. `nameOf` names what the language files can't: a module's
 * condition by its key, or an Active Effect by its UUID.
 */
export function sentenceOf(power: Power, words: Words, nameOf: Voice["nameOf"] = () => undefined): string {
  const voice = { words, nameOf };
  const comma = words("Sentence.comma");
  const [trigger, costs] = [triggerOf(power, words), costsOf(power, words).join(comma)];
  const { ifs, subject } = circumstancesOf(power, voice);
  const opening = [costs ? words("Sentence.withCosts", { trigger, costs }) : trigger, ...ifs].join(comma);
  const clause = clauseOf(power, subject, voice);
  const text = power.effects
    .flatMap((effect) => (effect.kind === "text" ? effect.text : []))
    .map((line) =>
      power.spell ? line.replaceAll(FORCE_IN_TEXT, (_, count = 1) => timesForce(Number(count), words)) : line,
    )
    .map((line) => (/[\p{L}\d)]$/u.test(line) ? words("Sentence.stop", { text: line }) : line))
    .join(" ");
  if (!clause) return words(text ? "Sentence.onlyText" : "Sentence.nothing", { opening, text });
  return words(text ? "Sentence.withText" : "Sentence.whole", { opening, clause, text });
}
