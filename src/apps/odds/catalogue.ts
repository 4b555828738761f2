import { SYSTEM_ID } from "../../constants.ts";
import { isCreature, isItemOfType, type Creature, type ItemOf, type ItemType } from "../../data/guards.ts";
import { byName } from "../../i18n.ts";
import { grantsReached } from "../../rules/levels.ts";

/** A class at one level, on a character with average scores and nothing else. */
export interface StockCharacter {
  key: string;
  level: number;
  actor: Creature;
}

/** What there is to compare: the system's compendiums, and the world's own items. */
export interface Comparables {
  characters: StockCharacter[];
  weapons: ItemOf<"weapon">[];
  armor: ItemOf<"armor">[];
  /** A compendium's actor whose sheet opened the window. Foundry keeps no lasting hold of it. */
  guest?: Creature;
}

export function mayRead(document: Actor.Implementation | Item.Implementation): boolean {
  return document.testUserPermission(game.user, "OBSERVER");
}

async function itemsOf<Type extends ItemType>(packName: string, type: Type): Promise<ItemOf<Type>[]> {
  const pack = game.packs.get(`${SYSTEM_ID}.${packName}`);
  const all: unknown[] = [...(pack?.visible ? await pack.getDocuments() : []), ...game.items.filter(mayRead)];
  return all.filter((item) => isItemOfType(item, type)).sort(byName);
}

/** The actor is never saved. It is there so that a class's numbers are worked out as they are on a sheet. */
async function characterOf(item: ItemOf<"class">, level: number): Promise<StockCharacter[]> {
  const { key, grants } = item.system;
  const granted = await Promise.all(
    [...grantsReached([{ key, level, grants }]).keys()].map((uuid) => fromUuid(uuid)),
  );
  const items = [
    foundry.utils.mergeObject(item.toObject(), { "system.level": level }),
    ...granted.filter((feature) => feature instanceof Item).map((feature) => feature.toObject()),
  ];
  const actor: unknown = new Actor.implementation({
    name: item.name,
    type: "character",
    items,
  } as Actor.CreateData);
  return isCreature(actor) ? [{ key: `${item.uuid}@${level}`, level, actor }] : [];
}

/** Each class at level 1, and at each level that brings it something. */
export async function loadCatalogue(): Promise<Comparables> {
  const [classes, weapons, armor] = await Promise.all([
    itemsOf("classes", "class"),
    itemsOf("weapons", "weapon"),
    itemsOf("armor", "armor"),
  ]);
  const characters = classes.flatMap((item) => {
    const levels = new Set([1, ...item.system.grants.map(({ level }) => level)]);
    return [...levels].sort((a, b) => a - b).map((level) => characterOf(item, level));
  });
  return { characters: (await Promise.all(characters)).flat(), weapons, armor };
}
