import { phrases } from "../phrases.ts";
import { sameName } from "../read/pairing.ts";
import type { ReadAttack, Reading } from "../read/reading.ts";
import { trimPunctuation, wordCount } from "../text.ts";
import { attacksNamedIn, likeliestCarriers } from "./carriers.ts";
import { defensesIn } from "./defenses.ts";
import { damageIn, EACH_ROUND, printsSave } from "./facts.ts";
import {
  specialsIn,
  specialsNamed,
  specialsOfAction,
  specialsTold,
  SPELL_LIST,
  withoutSaveNames,
} from "./mentions.ts";
import { type Passage, wordsOf } from "./passages.ts";
import { AT_A_DISTANCE, FROM_AFAR, isRolled } from "./roles.ts";
import { type SpecialKey, specialOf } from "./table.ts";
import { tidied } from "./tidy.ts";
import { type Trick, trickOf } from "./trick.ts";

/** Headings that tell how a creature lives. */
const LORE = phrases(
  "description, appearance, behavio*, habitat, ecology, society, lair*, hoard, treasure, loot, leader*, language*, age",
  "wants, tactics, combat, note*, source, variant*, mount*, weapons, equipment, gear, senses, skills, multiattack, contents",
  "camp*, castle, haven*, ships, arms, guardian*, carry loads, chieftain, females, hate, ivory, pets, chapter",
  "armor class, ac, hit points, hp, speed, challenge, cr, saving throws, proficiency, alignment, legendary action uses, immun*",
);
/** What a weapon is like, and nothing that it does. */
const PLAIN_RIDER =
  /^(?:bulky|thrown|close|near|far|special|each|\w+ damage|\W*(?:by |as )?weapon.*|.*\b(?:ranged?|reach|bonus|to hit|see below)\b.*)$/i;
const HIT = phrases(
  "hit, hits, touch*, struck, strike*, wound*, bitten, stung, successful attack*, critical damage",
);
const TAKES_ACTION = phrases("in place of attacks, dc #, casts, recharge*, as an action");
/** The victim of a grab that is told of elsewhere. */
const ALREADY_HELD = phrases("swallowed, engulfed, constricted, constriction, once attached");
const HAS_RULES = phrases("critical damage, # in #, # damage");

/** Words that suggest the first are about the second, if the creature has that: a disease's save is against poison. */
const PART_OF: Partial<Record<SpecialKey, SpecialKey[]>> = {
  blast: ["breath"],
  poison: ["disease", "breath"],
};

function lineOf({ name, formula, effect, rider }: ReadAttack): string {
  const aside = [formula, effect].filter(Boolean).join(" + ");
  return rider ? `${name}: ${rider}` : [name, aside && `(${aside})`].filter(Boolean).join(" ");
}

/** "1d8 + curse" leaves the rest to the passage named Curse, and "gaze" to "Petrifying gaze". */
function explains({ name: heading }: Passage, { name, effect, role, rider }: ReadAttack): boolean {
  const parts = [...effect.split(/ ?[+,] ?| and /), role === "weapon" ? "" : (name ?? "")];
  return (
    rider === null &&
    parts.some(
      (part) => part.length > 2 && part !== "blast" && wordCount(part) <= 3 && sameName(heading, part),
    )
  );
}

function headingsOf(passages: Passage[]): Trick["headings"] {
  const named = passages.filter(({ name }) => name !== "").reverse();
  return Object.fromEntries(
    named.flatMap((passage) => specialsIn(passage).map((key) => [key, passage.name])),
  );
}

/** What an item of the attack line does besides plain damage, with the passages that explain it. */
function trickOfAttack(attack: ReadAttack, passages: Passage[], rolled: ReadAttack[]): Trick | undefined {
  const { role, effect, rider, formula } = attack;
  const name = attack.name ?? "";
  // Where an attack has a paragraph, its name is only flavor: a Poison Spray may just deal damage.
  const own = rider === null ? [name, effect].flatMap(specialsNamed) : specialsTold(rider);
  const specials = [...own, ...passages.flatMap(specialsIn)].filter(
    (key) => role !== "weapon" || key !== "blast",
  );
  const doesMore = passages.length > 0 || (effect !== "" && !PLAIN_RIDER.test(effect));
  if (role === "weapon" && specials.length === 0 && !doesMore) return undefined;

  const title = passages[0]?.name ?? (isRolled(attack) && effect && wordCount(effect) <= 3 ? effect : name);
  const trick = trickOf(title || "Special", specials, [lineOf(attack), ...passages.map(wordsOf)], {
    headings: headingsOf(passages),
  });
  if (isRolled(attack)) return { ...trick, attacks: [rolled.indexOf(attack)] };
  if (role === "used") return { ...trick, dice: formula };
  return {
    ...trick,
    dice: formula,
    attacks: likeliestCarriers(rolled, "grab", name),
    headings: { grab: name },
  };
}

/** The specials that the attack line doesn't mention, and the attacks that carry them, if any do. */
function trickOfPassage(
  passage: Passage,
  specials: [SpecialKey, ...SpecialKey[]],
  rolled: ReadAttack[],
  isAction: boolean,
): Trick {
  const words = wordsOf(passage);
  const [first] = specials;
  const { on, name } = specialOf(first);
  const afar = FROM_AFAR.exec(withoutSaveNames(words))?.[0];
  const title = passage.name || (afar && !/^(?:breath|sing)/i.test(afar) ? trimPunctuation(afar) : name);
  const trick = trickOf(title, specials, [words], {
    headings: headingsOf([passage]),
    isLoose: !passage.name && !passage.listed,
  });
  const named = attacksNamedIn(words, rolled);
  const saysHit = named.length > 0 || HIT.test(words.replace(/\bhit (?:dice|die|points?)/gi, ""));
  const isSpell = /^\(\w+ spell\)/i.test(passage.text) || /^spell/i.test(passage.name);
  const neverOnHit =
    isAction || isSpell || afar || first === "breath" || first === "blast" || on === "turnStart";
  if (neverOnHit || !(saysHit || (on === "hit" && !AT_A_DISTANCE.test(words)))) return trick;
  const attacks = named.length > 0 ? named : likeliestCarriers(rolled, first, words);
  const isGuess = !saysHit && rolled.length > 1 && first !== "grab";
  return { ...trick, attacks, doubt: isGuess ? "carrierGuessed" : null };
}

/** A passage that only says more of a known special is added to it. Gives whether there was one. */
function addDetail(found: Trick[], key: SpecialKey, passage: Passage): boolean {
  // A petrifying gaze is no detail of a petrifying bite, nor one blast of another.
  const afar = FROM_AFAR.exec(passage.name)?.[0];
  if (key === "blast" && passage.name) return false;
  const known = found.filter(
    ({ specials, sources }) =>
      specials.some((other) => other === key || PART_OF[key]?.includes(other)) &&
      (!afar || sameName(sources.join(" "), trimPunctuation(afar))),
  );
  const onHit = known.filter(({ attacks }) => attacks.length > 0 && HIT.test(passage.text));
  for (const { sources, headings } of onHit.length > 0 ? onHit : known) {
    if (!sources.includes(wordsOf(passage))) sources.push(wordsOf(passage));
    if (specialsNamed(passage.name).includes(key)) headings[key] ??= passage.name;
  }
  return known.length > 0;
}

/** The specials whose save or dice a loose sentence may hold. */
function specialsDetailed(text: string): SpecialKey[] {
  const hasNumbers = printsSave(text) || Object.values(damageIn(text)).some(Boolean);
  const named = hasNumbers ? specialsNamed(text) : [];
  return ALREADY_HELD.test(text) && EACH_ROUND.test(text) ? [...named, "grab"] : named;
}

/** Where the attack line has only "1 gaze" or "1 touch", the prose fills it in. */
function add(found: Trick[], trick: Trick, rolled: ReadAttack[]): void {
  const bare = found.find(({ name, specials, attacks }) => {
    if (specials.length > 0 || String(attacks) !== String(trick.attacks)) return false;
    return attacks.length > 0
      ? rolled[attacks[0] ?? 0]?.role === "touch"
      : name.toLowerCase() === trick.name.toLowerCase();
  });
  if (bare)
    Object.assign(bare, {
      ...trick,
      doubt: null,
      isLoose: false,
      dice: bare.dice,
      sources: [...bare.sources, ...trick.sources],
    });
  else found.push(trick);
}

/** Whatever else is special keeps its name and text. */
function rulingOf(passage: Passage): Trick[] {
  const { name, text, listed } = passage;
  if (!name && SPELL_LIST.test(text)) return [trickOf("Spells", [], [text])];
  const hasRules = listed || name !== "" || printsSave(text) || HAS_RULES.test(text);
  if (!hasRules || LORE.test(name) || defensesIn(passage).length > 0) return [];
  const firstWords = text
    .replace(/ ?[(:,].*/, "")
    .split(" ")
    .slice(0, 4)
    .join(" ");
  return [
    trickOf(name || (listed && firstWords) || "Special", [], [wordsOf(passage)], {
      isTrait: !TAKES_ACTION.test(text),
    }),
  ];
}

/** Reads the attack line first, then the passages with headings, and last the loose sentences. */
export function findTricks(attacks: ReadAttack[], passages: Passage[], family: Reading["family"]): Trick[] {
  const rolled = attacks.filter(isRolled);
  const found = attacks.flatMap(
    (attack) =>
      trickOfAttack(
        attack,
        passages.filter((passage) => explains(passage, attack)),
        rolled,
      ) ?? [],
  );
  const unread = passages
    .filter(
      (passage) =>
        !attacks.some(
          (attack) => explains(passage, attack) || (attack.rider !== null && attack.name === passage.name),
        ),
    )
    .sort((one, other) => Number(!one.name) - Number(!other.name));
  const rulings: Passage[] = [];
  for (const passage of unread) {
    // Each paragraph of a 5e block is an ability of its own.
    const isAction = family === "fifth" && passage.name !== "";
    const specials = isAction ? specialsOfAction(passage) : specialsIn(passage);
    const [first, ...more] = specials.filter((key) => isAction || !addDetail(found, key, passage));
    if (first) add(found, trickOfPassage(passage, [first, ...more], rolled, isAction), rolled);
    else if (specials.length === 0) rulings.push(passage);
  }
  // "A swallowed victim takes 1d8 a round" gives no special, but has the dice of one.
  const isDetail = (passage: Passage): boolean =>
    !passage.name &&
    specialsDetailed(passage.text).filter((key) => addDetail(found, key, passage)).length > 0;
  const others = rulings.filter((passage) => !isDetail(passage)).flatMap(rulingOf);
  // "1 spell" adds nothing to the spells that are listed.
  const hasSpells = passages.some(({ text }) => /^\(\w+ spell\)/i.test(text));
  const told = found.filter(({ name }) => !(hasSpells && /^spells?$/i.test(name)));
  return tidied([...told, ...others], family);
}
