import { phrases } from "../phrases.ts";
import type { Reading } from "../read/reading.ts";
import { damageIn, printsSave } from "./facts.ts";
import { FROM_AFAR } from "./roles.ts";
import { SPECIAL_KEYS, type SpecialKey, specialOf } from "./table.ts";
import type { Trick } from "./trick.ts";

const MOST_TRICKS = 20;

const HAS_NUMBER = /\d|\b(?:one|two) |critical/i;
/** How or when it is done, which a sentence of mere color doesn't say. */
const MEANS = phrases(
  "hit*, touch*, struck, strike*, attack*, wound*, bite*, bitten, sting*, stung, claw*, tentacle*, fang*",
  "victim*, target*, opponent*, cast*, regenerat*, at will, per/a day, round/rounds",
);
const HEALS_AT_A_RATE = phrases("regenerat* … # hp/hit/point* (point*) a/per/each/every round");
const HOLDS_ON = phrases("attach*, latch*, hold*, held, grab*, grappl*, cling*, each/every/per round");

/** The same words often suggest two specials, of which the creature has one. */
function withoutOverlaps({ specials, sources, attacks }: Trick, family: Reading["family"]): SpecialKey[] {
  const text = sources.join(" ");
  const has = (...keys: SpecialKey[]): boolean => keys.some((key) => specials.includes(key));
  const isUsed = attacks.length === 0;
  const { once, eachRound } = damageIn(text);
  const hurts = Boolean(once ?? eachRound) || /\bor die\b/i.test(text);
  const disables = has("stone", "paralysis", "sleep", "charm", "fear", "blindness", "disease");
  const yields: Partial<Record<SpecialKey, boolean>> = {
    breath: !isUsed,
    // An aura of heat has no save, and the GM rules on it.
    blast: !isUsed || has("breath") || !(printsSave(text) || /blast|spell/i.test(text)),
    // A venom that only paralyzes is paralysis, and a poisonous breath is a breath.
    poison:
      (disables && !hurts) ||
      (!isUsed && /poison\w* (?:gas )?breath/i.test(text)) ||
      (isUsed && has("breath", "blast") && !/poisoned/i.test(text)),
    paralysis:
      (has("fear") && /\b(?:with|in|by) (?:terror|fear)/i.test(text)) ||
      (has("stone") && isUsed && !/paraly[sz]ed/i.test(text)),
    // "Hold" may be the spell, and a vampire drinks without holding on.
    grab:
      (has("paralysis") && /\bhold\b/i.test(text)) ||
      (has("scoreDrain") && /blood/i.test(text) && !HOLDS_ON.test(text)),
    drain: has("scoreDrain", "grab") && !/\blevel|maximum|energy/i.test(text),
    blindness: has("grab") && /swallow|engulf/i.test(text),
    // In Cairn and its kin, that is plain damage.
    scoreDrain: family === "odd" && /\bstr damage/i.test(text),
    regeneration: specials.some((key) => key !== "regeneration") && (isUsed || !HEALS_AT_A_RATE.test(text)),
  };
  return SPECIAL_KEYS.filter((key) => has(key) && !yields[key]);
}

/** A used power does all that it does at once. After a hit, each special has a save of its own. */
function split(trick: Trick): Trick[] {
  const { attacks, specials, headings } = trick;
  if (attacks.length === 0 || specials.length === 0) return [trick];
  return specials.map((key) => ({
    ...trick,
    name: headings[key] ?? specialOf(key).name,
    specials: [key],
    ...(key === "regeneration" && { attacks: [], doubt: null }),
  }));
}

/** The ghoul's claws and its bite carry one paralysis between them. */
function merged(tricks: Trick[]): Trick[] {
  const byKind = new Map<string, Trick>();
  for (const trick of tricks) {
    const { name, specials, attacks, sources } = trick;
    const detail = specials.length > 0 ? damageIn(sources.join(" ")) : sources.at(-1);
    const kind = JSON.stringify([name, specials, attacks.length > 0, detail]);
    const twin = byKind.get(kind) ?? { ...trick };
    twin.attacks = [...new Set([...twin.attacks, ...attacks])];
    twin.sources = [...new Set([...twin.sources, ...sources])];
    byKind.set(kind, twin);
  }
  return [...byKind.values()];
}

/**
 * A loose sentence with a save or a number in it is a rule. With only the means, it is flagged.
 * With none of them it may be only color, and the GM rules on it.
 */
function settled(trick: Trick): Trick {
  const text = trick.sources.join(" ");
  if (trick.specials.length === 0) return { ...trick, doubt: null };
  if (!trick.isLoose) return trick;
  if (printsSave(text) || HAS_NUMBER.test(text)) return trick;
  if (MEANS.test(text) || FROM_AFAR.test(text)) return { ...trick, doubt: trick.doubt ?? "powerGuessed" };
  return { ...trick, specials: [], attacks: [], doubt: null, isTrait: true };
}

/** One trick for each power, and those that play by themselves first. */
export function tidied(found: Trick[], family: Reading["family"]): Trick[] {
  const tricks = merged(
    found.flatMap((trick) => split({ ...trick, specials: withoutOverlaps(trick, family) })),
  );
  const isRuling = ({ specials }: Trick): number => Number(specials.length === 0);
  return tricks
    .map(settled)
    .sort((one, other) => isRuling(one) - isRuling(other))
    .slice(0, MOST_TRICKS);
}
