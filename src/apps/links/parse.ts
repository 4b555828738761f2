import { conditionKeys, fallenCondition } from "../../rules/condition-table.ts";
import { ABILITIES, type AbilityKey } from "../../rules/creature.ts";
import { MAX_SAVE_DC } from "../../rules/resisting.ts";

/** Damage, a condition or both, and the save against them. */
export interface Hazard {
  formula: string;
  damageType: string;
  save: { dc: number; against: string; damage: "none" | "half" };
  condition: string;
}

// The syntax is public: see docs/links.md.
export type Link =
  | { kind: "save"; dc: number; against: string }
  | { kind: "check"; ability: AbilityKey }
  | { kind: "hazard"; hazard: Hazard };

/** `problem` is a key under PENNETRA.Link.Problem. */
export interface BrokenLink {
  kind: "broken";
  problem: string;
  word: string;
}

const broken = (problem: string, word = ""): BrokenLink => ({ kind: "broken", problem, word });
const isDc = (word: string): boolean =>
  /^\d+$/.test(word) && Number(word) >= 1 && Number(word) <= MAX_SAVE_DC;

/** Falling follows from HP alone. */
function inflictable(): string[] {
  return conditionKeys().filter((key) => key !== fallenCondition(true) && key !== fallenCondition(false));
}

function plainHazard(formula: string, save = { dc: 0, against: "" }): Hazard {
  return { formula, damageType: "", save: { ...save, damage: "none" }, condition: "" };
}

function parseSave([dc = "", ...words]: string[]): Link | BrokenLink {
  if (!isDc(dc)) return broken("dc", dc);
  const setting = words.find((word) => word.startsWith("condition="));
  const save = { dc: Number(dc), against: words.filter((word) => word !== setting).join(" ") };
  if (!setting) return { kind: "save", ...save };
  const condition = inflictable().find((id) => setting === `condition=${id}`);
  if (!condition) return broken("word", setting);
  // What sets a condition needs a card, so that it can be undone.
  return { kind: "hazard", hazard: { ...plainHazard("", save), condition } };
}

function parseCheck([word = "", extra]: string[]): Link | BrokenLink {
  const ability = ABILITIES.find((key) => key === word.toLowerCase());
  if (!ability) return broken("ability", word);
  return extra ? broken("word", extra) : { kind: "check", ability };
}

function parseDamage([formula, ...words]: string[]): Link | BrokenLink {
  if (!formula) return broken("formula");
  const hazard = plainHazard(formula);
  const { save } = hazard;
  for (const word of words) {
    const [key, value] = word.split("=");
    const condition = inflictable().find((id) => id === value);
    if (word === "half") save.damage = "half";
    else if (value === undefined && !hazard.damageType) hazard.damageType = word;
    else if (key === "dc" && !isDc(value ?? "")) return broken("dc", value);
    else if (key === "dc") save.dc = Number(value);
    else if (key === "against" && value) save.against = value;
    else if (key === "condition" && condition) hazard.condition = condition;
    else return broken("word", word);
  }
  if (!save.dc && (save.against || save.damage === "half")) return broken("noDc");
  if (save.dc) save.against ||= hazard.damageType;
  return { kind: "hazard", hazard };
}

/** Reads what stands between `[[/` and `]]`. */
export function parseLink(text: string): Link | BrokenLink {
  const [kind, ...rest] = text.trim().split(/\s+/);
  if (kind === "save") return parseSave(rest);
  if (kind === "check") return parseCheck(rest);
  // "1d6 + 1" is one word.
  return parseDamage(
    rest
      .join(" ")
      .replaceAll(/ ?([-+*/]) ?/g, "$1")
      .split(" "),
  );
}

/** As a power would be written. */
export function powerOf({ formula, damageType, save: { dc, against, damage }, condition }: Hazard): object {
  const harm = formula ? [{ kind: "damage", formula, type: damageType, onSave: damage }] : [];
  return {
    save: { dc, against },
    effects: [...harm, ...(condition ? [{ kind: "condition", condition }] : [])],
  };
}
