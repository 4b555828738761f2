import { Glossary, phrases } from "../phrases.ts";
import { ELEMENTS, WEAPON_HARMS } from "./facts.ts";
import { type Passage, sentencesOf, wordsOf } from "./passages.ts";

/** How a creature takes some kinds of damage, and what can't touch it. */
export interface Defense {
  /** 0 or ½, or 2 for a weakness. */
  multiplier: number;
  tags: string[];
  /** It holds against everything but its tags. */
  allBut: boolean;
  /** What it never has to save against. */
  immune: string[];
  source: string;
}

const MATERIALS = new Glossary({
  silver: "silver*",
  magic: "magic, magical, magically, enchanted, spell*, or better, # weapon*",
  iron: "iron",
  holy: "holy, blessed",
  adamantine: "adamantine",
});

const AFFLICTIONS = new Glossary({
  poison: "poison*, venom*",
  paralysis: "paraly*, hold",
  sleep: "sleep, unconscious",
  fear: "fear, frightened",
  charm: "charm*, mind effect*, mind affecting/altering/influencing/control*",
  disease: "disease*",
  petrification: "petrif*",
  blindness: "blind*",
  drain: "energy/level drain*",
  trip: "prone",
  grapple: "grappled",
});

const HARMED = "harmed/hit/hurt/damaged/injured/wounded/struck/affected";
const ELEMENT = "fire/cold/acid/lightning/electricity/poison";
const DEALS = "do/does/deal*/inflict*/score*";
const MUNDANE = phrases(
  "nonmagical/mundane/normal/ordinary/non (magic*) (_) (_) weapon*/attack/attacks/damage/source*",
);

/** The first that fits a clause counts. The kinds of damage are looked for after the phrase, or else anywhere. */
const WORDINGS = [
  {
    says: phrases(
      `only (be) ${HARMED} (_) by/with, ${HARMED} only by/with, only take* damage from, only vulnerable to, vulnerable only to`,
      "immune/unharmed/impervious/invulnerable to/by (all) … except/but/save",
      "immune/impervious/invulnerable to … anything/everything other than",
      `not/cannot/can't be ${HARMED} … except/but/unless`,
    ),
    multiplier: 0,
    allBut: true,
  },
  {
    says: phrases(
      "only … weapon* … harm/hit/hurt/damage/affect, weapon*/silver/magic (is/are) (needed/required) to (be) hit/harm",
    ),
    multiplier: 0,
    allBut: true,
    anywhere: true,
  },
  {
    says: phrases(
      "half (normal) damage from, resistant/resistance to, resistances, damage resistance, resists",
    ),
    multiplier: 0.5,
  },
  { says: phrases(`${DEALS} half (normal) damage`), multiplier: 0.5, anywhere: true },
  {
    says: phrases(
      `immune/immunity/immunities to/from, immunities, unharmed/unaffected by, impervious/invulnerable to, no damage from`,
      `not/cannot/can't (be) ${HARMED} by, not susceptible to`,
    ),
    multiplier: 0,
  },
  {
    says: phrases(`${ELEMENT} immune/immunity`),
    multiplier: 0,
    anywhere: true,
  },
  {
    says: phrases(
      `attacks/${ELEMENT} do/does not harm/hurt/affect/damage, attacks/${ELEMENT} has/have no effect`,
      `${ELEMENT} (attacks) ${DEALS} no damage, weapons/attacks/${ELEMENT} is/are ineffective/useless against`,
    ),
    multiplier: 0,
    anywhere: true,
  },
  { says: phrases(`attacks/${ELEMENT} ${DEALS} double damage to/on/upon`), multiplier: 2, anywhere: true },
  { says: phrases("double damage from, vulnerability/vulnerabilities"), multiplier: 2 },
];

/** Every wording has one of these. Most sentences have none, and need no closer look. */
const CUE =
  /only|immun|resist|vulnerab|unharmed|unaffected|impervious|damage|not|n't|weapon|needed|required|no effect|ineffective|useless/i;

/** Whoever is immune here is someone else, or is so only for a while. */
const NOT_ITS_OWN = phrases(
  "elves/victim*/target*/character*/anyone/wearer … immune/unaffected/resistan*/immunity, for example, 24 hours",
  "creature/creatures that/who … immune, success* … immune, not immune, unless/if … immune/resistant, more resistant, not/doesn't grant, legendary resistance, ac # … hp/hit",
);
const ALL_BUT_ONE = /\b(?:non-|other than )(\w+)/i;
const EXCEPT =
  /\b(?:except|but|unless|though|although|however|while|must|can|saving throw|save vs)\b.*|(?<=\w): .*/i;
/** "Normal weapons, even silver ones" lets no metal through. */
const NO_EXCEPTION = /\b(?:including|even|of wood)\b.*/i;
const UNLESS_MAGIC = phrases("unless/except … magic*/silver*/enchanted");
const ANY_WEAPON = /^\W*(?:all )?weapons\b(?! (?:that|which|made|with))/i;

const harmsIn = (text: string): string[] => [
  ...ELEMENTS.allIn(text.replace(/cold.(?:wrought )?iron/i, "iron")),
  ...WEAPON_HARMS.allIn(text),
];

function defensesOfClause(clause: string, source: string): Defense[] {
  const wording = WORDINGS.find(({ says }) => says.test(clause));
  const match = wording?.says.exec(clause);
  if (!wording || !match) return [];
  const { multiplier, allBut = false, anywhere = false } = wording;
  const after = anywhere ? clause : clause.slice(match.index + match[0].length);
  const defense = (parts: Partial<Defense>): Defense => ({
    multiplier,
    tags: [],
    allBut: false,
    immune: [],
    source,
    ...parts,
  });
  if (allBut) {
    // In "immune to all but spells, including fire", the fire is kept out.
    const through = /^(?:im|inv|unh)/i.test(match[0]) ? after.replace(NO_EXCEPTION, "") : after;
    const tags = [...MATERIALS.allIn(through.replace(/\bsleep\W+spells/i, "")), ...harmsIn(through)];
    return tags.length > 0 ? [defense({ tags, allBut })] : [];
  }
  // "Half damage from sources other than fire" is turned round too.
  const spared = ELEMENTS.allIn(ALL_BUT_ONE.exec(after)?.[1] ?? "");
  if (multiplier < 1 && spared.length > 0) return [defense({ tags: spared, allBut: true })];
  // "Immune to normal weapons" is "only harmed by magic" turned round.
  const plain = MUNDANE.exec(after)?.[0];
  const listed = after.replace(EXCEPT, "");
  // An immunity to all weapons always has a way round it, which the GM must rule on.
  const isAnyBlow = ANY_WEAPON.test(listed) && (multiplier > 0 || UNLESS_MAGIC.test(after));
  const blows = WEAPON_HARMS.allIn(isAnyBlow ? "slashing piercing blunt" : listed);
  // So is "immune to slashing, piercing and blunt damage, unless the weapon is magical".
  const mundane =
    multiplier < 1 &&
    (plain === undefined
      ? blows.length === 3 && UNLESS_MAGIC.test(after)
      : harmsIn(plain).length === 0 && !/missile/i.test(plain));
  const metals = MATERIALS.allIn(after.replace(NO_EXCEPTION, "")).filter((tag) => tag !== "magic");
  const tags = mundane
    ? ELEMENTS.allIn(listed)
    : [
        ...new Set([...harmsIn(listed), ...blows]),
        ...MATERIALS.allIn(listed).filter((tag) => tag !== "magic"),
      ];
  const immune = multiplier === 0 ? AFFLICTIONS.allIn(listed) : [];
  return [
    ...(mundane ? [defense({ tags: [...metals, "magic"], allBut: true })] : []),
    ...(tags.length + immune.length > 0 ? [defense({ tags, immune })] : []),
  ];
}

export function defensesIn(passage: Passage): Defense[] {
  const source = wordsOf(passage);
  if (!CUE.test(source)) return [];
  // In 5e the heading is the verb of a bare list: "Damage Immunities fire; poison".
  if (
    /(?:immunities|resistances|damage resistance|vulnerabilities)$/i.test(passage.name) &&
    !passage.text.includes(". ")
  )
    return passage.text.split(";").flatMap((list) => defensesOfClause(`${passage.name} ${list}`, source));
  const spelledOut = passage.text
    .replace(/(?:½|\b1\/2|\b50%|\bone.half)(?= damage)/g, "half")
    .replace(/\b(?:reduc\w+ damage by (?:50%|half)|halv\w+ (?:the |all )?damage)(?= from)/gi, "half damage")
    .replace(/(?<=immune to )the following[\w ]{0,40}: /gi, "")
    .replace(/\bonly (?=half)/gi, "")
    .replace(/\b(immunity|resistance) ?\(/gi, "$1 to (")
    .replace(/\((?:to )?which\b[^()]*\)|(?<=immune), (?:like|as) [\w ]{1,30},|\bmagic resistance\b/gi, "")
    .replace(/\bweapons (?:(?:<|less than|below) \+\d|(?:of )?\+\d or (?:less|lower))/gi, "normal weapons");
  const told = sentencesOf(spelledOut)
    .filter((sentence) => !NOT_ITS_OWN.test(sentence))
    .flatMap((sentence) =>
      sentence.split(
        /;|,? (?:and|but) (?=(?:they |it )?(?:takes?|suffers?|are|is|can|may|only|half|immune)\b)|, and (?=\w+ (?:inflicts|does|deals) )|, (?=half|only|takes?|immune|they )/i,
      ),
    )
    .flatMap((clause) => defensesOfClause(clause, source));
  // What does half damage gets through the lock beside it: "no damage from normal weapons, and half from silver".
  const halving = told.flatMap(({ multiplier, allBut, tags }) => (multiplier === 0.5 && !allBut ? tags : []));
  for (const lock of told.filter(isHardLock))
    lock.tags = [...new Set([...MATERIALS.allIn(halving.join(" ")), ...lock.tags])];
  // The heading may say it all: "Immune to fire: It walks on lava."
  return told.length > 0 || !/\b(?:immune|resistant) to/i.test(passage.name)
    ? told
    : defensesOfClause(passage.name, source);
}

/** Basic Fantasy marks the AC of a creature that only silver or magic harms: "15 (s)", "17 (m)". */
export function defensesOfAc(ac: string): Defense[] {
  const mark = /\((s|m)\)/i.exec(ac)?.[1]?.toLowerCase();
  if (!mark) return defensesIn({ name: "", text: ac, listed: true });
  const tags = mark === "s" ? ["silver", "magic"] : ["magic"];
  return [{ multiplier: 0, tags, allBut: true, immune: [], source: `AC ${ac}` }];
}

/** An entry may say one thing twice. Of two hard locks, the first gains what else the second lets through. */
export function withoutRepeats(defenses: Defense[]): Defense[] {
  const kept: Defense[] = [];
  for (const defense of defenses) {
    const alike = kept.filter(
      ({ multiplier, allBut }) => multiplier === defense.multiplier && allBut === defense.allBut,
    );
    const stronger = kept.filter(({ multiplier, allBut }) => multiplier === 0 && !allBut && !defense.allBut);
    const tags = defense.tags.filter(
      (tag) => ![...alike, ...stronger].some((other) => other.tags.includes(tag)),
    );
    const immune = defense.immune.filter((word) => !alike.some((other) => other.immune.includes(word)));
    const twin = alike.find(({ allBut, source }) => allBut || source === defense.source);
    if (twin) Object.assign(twin, { tags: [...twin.tags, ...tags], immune: [...twin.immune, ...immune] });
    else if (tags.length + immune.length > 0) kept.push({ ...defense, tags, immune });
  }
  return kept;
}

export const isHardLock = ({ multiplier, allBut }: Defense): boolean => allBut && multiplier === 0;
