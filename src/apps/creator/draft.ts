import type { Portrait } from "../../constants.ts";
import { loadOf } from "../../data/actor/encumbrance.ts";
import type { Character, ItemOf } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { ABILITIES, type AbilityKey } from "../../rules/creature.ts";
import { isUsable, type Kit, type Stock } from "./kits.ts";
import { PORTRAITS } from "./portraits.ts";

export const SCORE_RANGE = { min: 3, max: 18 };

export interface Score {
  value: number;
  /** Empty for a score that was typed. */
  dice: number[];
  /** What was typed over it and refused. It stays in its box, so that the form can't be sent until it is put right. */
  refused?: string;
}

/** A character that has yet to be written. */
export interface CharacterDraft {
  name: string;
  portrait: Portrait;
  scores: Record<AbilityKey, Score>;
  profession: ItemOf<"class">;
  kit: Kit;
  /** In the order of choosing. They count only as far as the class knows spells. */
  spells: ItemOf<"ability">[];
}

function pick<Choice>(choices: readonly Choice[]): Choice {
  const choice = choices[Math.floor(Math.random() * choices.length)];
  if (choice === undefined) throw new RangeError("There is nothing to pick from.");
  return choice;
}

export function spellsOf({ spells, profession }: CharacterDraft): CharacterDraft["spells"] {
  return spells.slice(0, profession.system.spells.first);
}

/** Adds random spells until the draft has as many as its class starts with. */
export function withSpells(draft: CharacterDraft, stock: Stock): CharacterDraft {
  const spells = [...draft.spells];
  const count = Math.min(draft.profession.system.spells.first, stock.spells.length);
  while (spells.length < count) spells.push(pick(stock.spells.filter((spell) => !spells.includes(spell))));
  return { ...draft, spells };
}

export function randomName(): string {
  const [given = "", byname = ""] = ["given", "bynames"].map((list) =>
    pick(t(`Creator.Names.${list}`).split(",")).trim(),
  );
  return t("Creator.Names.whole", { given, byname });
}

export function eachScore<Value>(
  valueOf: (key: AbilityKey, place: number) => Value,
): Record<AbilityKey, Value> {
  const entries = ABILITIES.map((key, place) => [key, valueOf(key, place)]);
  return Object.fromEntries(entries) as Record<AbilityKey, Value>;
}

/** 3d6 each, in order. Those who roll real dice type the totals, so Foundry doesn't ask for eighteen faces. */
export async function rollScores(): Promise<CharacterDraft["scores"]> {
  const roll = await new Roll(ABILITIES.map(() => "3d6").join(" + ")).evaluate({ allowInteractive: false });
  return eachScore((_key, place) => {
    const term = roll.dice[place];
    return { value: term?.total ?? 0, dice: term?.results.map(({ result }) => result) ?? [] };
  });
}

function copyOf(item: Item.Implementation, system: object): Item.CreateData {
  const copy = game.items.fromCompendium(item, { clearFolder: true });
  return foundry.utils.mergeObject(copy, { _id: foundry.utils.randomID(), system }) as Item.CreateData;
}

/** The class at level 1, its spells and the kit, with armor and shield on. The class's features follow by themselves. */
export function itemsFor(draft: CharacterDraft, { basics }: Stock): Item.CreateData[] {
  const { profession, kit } = draft;
  const spells = spellsOf(draft).map((spell) => copyOf(spell, {}));
  const carried = [...kit.pieces, ...basics]
    .filter((piece) => isUsable(piece, profession))
    .map(({ item, quantity }) =>
      copyOf(item, { quantity, ...("equipped" in item.system && { equipped: true }) }),
    );
  return [copyOf(profession, { level: 1 }), ...spells, ...carried].map((item, place) => ({
    ...item,
    sort: (place + 1) * CONST.SORT_INTEGER_DENSITY,
  }));
}

export function abilitiesOf({ scores }: CharacterDraft): Record<AbilityKey, number> {
  return eachScore((key) => scores[key].value);
}

/** An actor that is never saved, so that the numbers shown are worked out as the sheet's will be. */
export function previewOf(draft: CharacterDraft, stock: Stock): Character {
  return new Actor.implementation({
    name: t("Creator.title"),
    type: "character",
    system: { abilities: abilitiesOf(draft) },
    items: itemsFor(draft, stock),
  }) as Character;
}

/** A random character. Its kit is one that it can fully use and carry, if there is such a kit. */
export async function randomDraft(stock: Stock): Promise<CharacterDraft> {
  const draft = {
    name: randomName(),
    portrait: pick(PORTRAITS),
    scores: await rollScores(),
    profession: pick(stock.classes),
    spells: [],
  };
  const usable = stock.kits.filter(({ pieces }) =>
    pieces.every((piece) => isUsable(piece, draft.profession)),
  );
  const light = usable.filter((kit) => !loadOf(previewOf({ ...draft, kit }, stock)).encumbered);
  return withSpells({ ...draft, kit: pick(light.length > 0 ? light : usable) }, stock);
}
