import { cuesOf, phrases, startsIn } from "../phrases.ts";
import { EACH_ROUND } from "./facts.ts";
import { type Passage, sentencesOf } from "./passages.ts";
import { SPECIAL_KEYS, type SpecialKey, SPECIALS } from "./table.ts";

// Which specials some words give to a creature. Naming one is not enough: "immune to poison" is no venom.

const ROWS = SPECIAL_KEYS.map((key) => ({
  key,
  words: phrases(SPECIALS[key].words),
  prose: phrases(SPECIALS[key].prose),
  cues: cuesOf(SPECIALS[key].prose),
}));

/** From here to the end of its clause, a sentence tells what doesn't happen. */
const DENIAL = phrases(
  "immune, immunity/immunities, unaffected, unharmed, impervious, resistant, resistance/resistances, vulnerab*",
  "not/never/cannot/can't/doesn't/don't/no/non/nor, advantage on, bonus on/to … against/vs, protect* from/against",
  "susceptible to, subject to, affected (normally) by, heal*/repair* by, remove/removes/dispel/dispels",
  "cure/cures/curing, neutraliz*/neutralis*, afraid of, fear/fears of/fire/water, hold/holds (its/their) breath",
);
/** A state that someone is in already: "one creature that is grappled". */
const PREMISE =
  /\b(?:that|who|which|(?:if|while|until|when|once|unless)(?: [\w']+){0,3}) (?:is|are|has the) \w+(?: or (?!that)\w+)?|\b(?:if|should) \w+ (?:choose|want|wish)s? to \w+/gi;
/** A sentence about something else than this creature's way of fighting. */
const ASIDE = phrases(
  "trap, traps, trapped chest/door, needle, potion*, scroll*, vial*, wand, own reflection, sees … reflection",
  "variant*, rumored/rumoured/rumors/rumours, legend/legends, shaman*, witch doctor*, chieftain*, for example",
  "wolfsbane/garlic, engulfed in … rage/fury/flame*, if attacked with … will be",
  "regenerates the same, such (an) attack* will, if eaten, eating/eats … flesh/meat, as described in, for (the) purpose* of",
  "in/by/to (direct/full/bright) sunlight/daylight, by bright light*, stone to flesh, antidote*, master/owner … loses, immune … as/like",
  "believes/imagines (that) he/she/his/her/they/their",
);
/** One power can't stand for a choice of spells. */
export const SPELL_LIST = phrases(
  "following (_) (_) spells/powers/abilities/effects, spell like abilities/powers",
  "spell selection, selection of spells, typical spells",
);
/** From here on, a paragraph tells of a rare outcome, or of the days after the fight. */
const SEQUEL = phrases(
  "reduces the target to 0, target is reduced to 0, fail* … by # or more, result is # or lower, every 24 hours, whenever … long rest",
);
/** A heading over what befalls the creature itself, or over a list of its other actions. */
const NO_SPECIAL = phrases(
  "immun*, resist*, vulnerab*, weakness*, fear of, hold breath, water breath*, multiattack, unarmed combat",
  "poison/magic save/saves, saving throw bonus, reaction to, native/natural blindness, sleep/charm … level #",
);
const VICTIM = phrases("target, targets, creature*, humanoid*, enemy, enemies, victim*");
const TAKES_DAYS = phrases(
  "day/days/week*/hour*, regenerat* (a/its/their) (lost/severed) limb*/tail*/arm/arms/tentacle*, slowly regenerat*",
);
const FROZEN_IN_FEAR = phrases("paraly* with/by/in fear/terror");
const DAY_BY_DAY = phrases("per/each/every day/week/month/hour");

/** A save against Spells is no spell, and one against Dragon Breath no breath. */
export function withoutSaveNames(text: string): string {
  return text.replace(
    /\b(vs\.?|versus|against) (?:spells?|(?:dragon )?breath(?: weapons?| attacks?)?|wands?|magic wands?)/gi,
    "$1",
  );
}

function affirmed(sentence: string): string {
  const text = withoutSaveNames(sentence);
  if (ASIDE.test(text) || SPELL_LIST.test(text)) return "";
  const clauses = text
    .replace(/\bnon-?(?:lethal|fatal)\b/gi, "")
    .replace(PREMISE, "")
    .split(/;| but |, (?:and )?(?:which|it|its|they|their|the|any\w*|those|each|can|must|has|have) |[()]/i);
  return clauses.map((clause) => clause.slice(0, DENIAL.exec(clause)?.index)).join(" ");
}

/** Where one word is enough: an attack line, a heading, a list. */
export function specialsNamed(words: string): SpecialKey[] {
  if (words === "" || NO_SPECIAL.test(words)) return [];
  const text = affirmed(words);
  return ROWS.filter((row) => row.words.test(text) || row.prose.test(text)).map(({ key }) => key);
}

/** Growing a limb back in a week, or wasting away by the day, is nothing that a fight sees. */
function isTooSlow(key: SpecialKey, text: string): boolean {
  if (key === "scoreDrain") return DAY_BY_DAY.test(text) && !/\bhit/i.test(text);
  return key === "regeneration" && TAKES_DAYS.test(text) && !EACH_ROUND.test(text);
}

export function specialsTold(prose: string): SpecialKey[] {
  const sentences = sentencesOf(prose);
  const sequel = sentences.findIndex((sentence) => SEQUEL.test(sentence));
  const told = (sequel < 0 ? sentences : sentences.slice(0, sequel)).flatMap((sentence) => {
    // Most sentences tell of nothing, and need no closer look.
    const starts = startsIn(sentence);
    const suggested = ROWS.filter(
      (row) => row.cues.some((cue) => starts.has(cue)) && row.prose.test(sentence),
    );
    const text = suggested.length > 0 ? affirmed(sentence) : "";
    return suggested.flatMap(({ key, prose: says }) =>
      says.test(key === "paralysis" ? text.replace(FROZEN_IN_FEAR, "") : text) && !isTooSlow(key, text)
        ? [key]
        : [],
    );
  });
  return [...new Set(told)];
}

/** A 5e action says whom it takes, and what is rolled. Any other paragraph is about the creature itself. */
export function specialsOfAction(passage: Passage): SpecialKey[] {
  const isAimed =
    /\bcasts?\b/i.test(passage.text) || (VICTIM.test(passage.text) && /\bsav|\dd\d/i.test(passage.text));
  return specialsIn(passage).filter((key) => isAimed || key === "regeneration");
}

export function specialsIn({ name, text, listed }: Passage): SpecialKey[] {
  if (listed) return specialsNamed(text);
  if (name === "") return specialsTold(text);
  if (NO_SPECIAL.test(name)) return [];
  return [...new Set([...specialsNamed(name).filter((key) => !isTooSlow(key, text)), ...specialsTold(text)])];
}
