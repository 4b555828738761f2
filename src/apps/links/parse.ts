import { conditionKeys, fallenCondition } from "../../rules/condition-table.ts";
import { ABILITIES, type AbilityKey } from "../../rules/creature.ts";
import type { Lasting } from "../../rules/powers/power.ts";
import { MAX_SAVE_DC } from "../../rules/resisting.ts";
import { parseTreasure, type Cache } from "./parse-treasure.ts";

/** Damage, a condition or both, and the save against them. */
export interface Hazard {
  formula: string;
  damageType: string;
  save: { dc: number; against: string; damage: "none" | "half" };
  condition: string;
  lasting: Lasting;
}

/** Healing, the end of a condition, or both. */
export interface Remedy {
  formula: string;
  cures: string;
}

// The syntax is public: see docs/links.md.
export type Link =
  | { kind: "save"; dc: number; against: string }
  | { kind: "check"; ability: AbilityKey }
  | { kind: "treasure"; cache: Cache }
  | { kind: "hazard"; hazard: Hazard }
  | { kind: "remedy"; remedy: Remedy };

/** `problem` is a key under PENNETRA.Link.Problem. */
export interface BrokenLink {
  kind: "broken";
  problem: string;
  word: string;
}

export const MINUTES_IN_HOUR = 60;
const UNTILS = ["save", "fight", "rest", "cured"] as const;
const SPANS = ["rounds", "minutes", "hours"];
const LONGEST_SPAN = 999;

const broken = (problem: string, word = ""): BrokenLink => ({ kind: "broken", problem, word });
const isCount = (word: string, most: number): boolean =>
  /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= most;

/**
 * The condition with this name, in any case. A link can't set the two conditions of a fallen creature, which
 * only HP decides.
 */
function conditionNamed(word: string): string | undefined {
  const named = conditionKeys().find((key) => key.toLowerCase() === word.toLowerCase());
  return named === fallenCondition(true) || named === fallenCondition(false) ? undefined : named;
}

function hazardOf(parts: Partial<Hazard>): Hazard {
  const save: Hazard["save"] = { dc: 0, against: "", damage: "none" };
  return { formula: "", damageType: "", save, condition: "", lasting: { until: "", count: 1 }, ...parts };
}

function lastingOf(key: string, value: string): Lasting | undefined {
  if (key === "until") {
    const until = UNTILS.find((each) => each === value);
    return until && { until, count: 1 };
  }
  if (!isCount(value, LONGEST_SPAN)) return undefined;
  const count = Number(value) * (key === "hours" ? MINUTES_IN_HOUR : 1);
  return { until: key === "rounds" ? "rounds" : "minutes", count };
}

/** Puts one `key=value` word into the hazard, or gives what is wrong with it. */
function applySetting(hazard: Hazard, word: string): BrokenLink | null {
  const [key = "", value = ""] = word.split("=");
  const condition = key === "condition" && conditionNamed(value);
  if (key === "until" || SPANS.includes(key)) {
    const lasting = lastingOf(key, value);
    if (!lasting) return broken("lasting", word);
    if (hazard.lasting.until) return broken("word", word);
    hazard.lasting = lasting;
  } else if (key === "dc") {
    if (!isCount(value, MAX_SAVE_DC)) return broken("dc", value);
    hazard.save.dc = Number(value);
  } else if (key === "against" && value) hazard.save.against = value;
  else if (condition) hazard.condition = condition;
  else return broken("word", word);
  return null;
}

function withSettings(hazard: Hazard, settings: readonly string[]): Link | BrokenLink {
  for (const word of settings) {
    const problem = applySetting(hazard, word);
    if (problem) return problem;
  }
  const { save, lasting, condition } = hazard;
  if (lasting.until && !condition) return broken("noCondition");
  if (!save.dc && (save.against || save.damage === "half" || lasting.until === "save")) return broken("noDc");
  if (save.dc) save.against ||= hazard.damageType;
  return { kind: "hazard", hazard };
}

function parseSave([dc = "", ...words]: string[]): Link | BrokenLink {
  if (!isCount(dc, MAX_SAVE_DC)) return broken("dc", dc);
  const settings = words.filter((word) => word.includes("="));
  const save = { dc: Number(dc), against: words.filter((word) => !settings.includes(word)).join(" ") };
  const link = withSettings(hazardOf({ save: { ...save, damage: "none" } }), settings);
  // A save that sets a condition stays a hazard, which gets a card with Undo. Any other is a plain saving throw.
  if (link.kind !== "hazard" || link.hazard.condition) return link;
  return { kind: "save", dc: link.hazard.save.dc, against: link.hazard.save.against };
}

function parseCheck([word = "", extra]: string[]): Link | BrokenLink {
  const ability = ABILITIES.find((key) => key === word.toLowerCase());
  if (!ability) return broken("ability", word);
  return extra ? broken("word", extra) : { kind: "check", ability };
}

function parseDamage([formula, ...words]: string[]): Link | BrokenLink {
  if (!formula) return broken("formula");
  const hazard = hazardOf({ formula });
  if (words.includes("half")) hazard.save.damage = "half";
  hazard.damageType = words.find((word) => word !== "half" && !word.includes("=")) ?? "";
  return withSettings(
    hazard,
    words.filter((word) => word !== "half" && word !== hazard.damageType),
  );
}

function parseCondition([word = "", ...settings]: string[]): Link | BrokenLink {
  const condition = conditionNamed(word);
  return condition ? withSettings(hazardOf({ condition }), settings) : broken("condition", word);
}

function parseHeal(words: string[]): Link | BrokenLink {
  const setting = words.find((word) => word.startsWith("cure="));
  const [formula = "", extra] = words.filter((word) => word !== setting);
  if (extra || formula.includes("=")) return broken("word", extra ?? formula);
  const named = setting?.slice("cure=".length);
  const cures = named === undefined ? "" : conditionNamed(named);
  if (cures === undefined) return broken("condition", named);
  return formula || cures ? { kind: "remedy", remedy: { formula, cures } } : broken("formula");
}

/** Reads what stands between `[[/` and `]]`. */
export function parseLink(text: string): Link | BrokenLink {
  const [kind, ...rest] = text.trim().split(/\s+/);
  if (kind === "save") return parseSave(rest);
  if (kind === "check") return parseCheck(rest);
  if (kind === "treasure") {
    const cache = parseTreasure(rest);
    return typeof cache === "string" ? broken("treasure", cache) : { kind, cache };
  }
  if (kind === "condition") return parseCondition(rest);
  // "1d6 + 1" is one word.
  const words = rest
    .join(" ")
    .replaceAll(/ ?([-+*/]) ?/g, "$1")
    .split(" ");
  return kind === "heal" ? parseHeal(words) : parseDamage(words);
}

/** As a power would be written. */
export function powerOf(link: Extract<Link, { kind: "hazard" | "remedy" }>): object {
  if (link.kind === "remedy") {
    const { formula, cures } = link.remedy;
    return {
      effects: [formula && { kind: "heal", formula }, cures && { kind: "cure", condition: cures }].filter(
        Boolean,
      ),
    };
  }
  const { formula, damageType, save, condition, lasting } = link.hazard;
  return {
    save: { dc: save.dc, against: save.against },
    effects: [
      formula && { kind: "damage", formula, type: damageType, onSave: save.damage },
      condition && { kind: "condition", condition, ...lasting },
    ].filter(Boolean),
  };
}
