import type { AnyMutableObject } from "fvtt-types/utils";
import { icon } from "../constants.ts";
import { classForbidding } from "../data/actor/loadout.ts";
import { isItemOfType, itemsOfType, type ItemOf, type ItemType } from "../data/guards.ts";
import { isSecondCopy } from "../data/item/twins.ts";
import { translateUpdate } from "../data/migration/item-updates.ts";
import { migrateItem } from "../data/migration/items.ts";
import { warn } from "../notifications.ts";
import { MAX_LEVEL } from "../rules/classes.ts";
import { defaultFlatDamage, sum } from "../rules/dice.ts";
import { fittedName, mayRename } from "./names.ts";
import { allowsPowers } from "./power-checks.ts";

interface Given {
  system?: { level?: number; equipped?: boolean; damageDie?: number; flatDamage?: number };
}

const ICONS: Record<string, string> = {
  weapon: icon("broadsword"),
  armor: icon("breastplate"),
  shield: icon("round-shield"),
  gear: icon("swap-bag"),
  ability: icon("magic-swirl"),
  class: icon("laurel-crown"),
  feature: icon("star-medal"),
  challenge: icon("rolling-dices"),
} satisfies Record<ItemType, string>;

/** The sort value that puts a new item at the foot of its list. */
export function lastPlace(actor: Actor.Implementation): number {
  return Math.max(0, ...actor.items.map(({ sort }) => sort)) + CONST.SORT_INTEGER_DENSITY;
}

/** Warns when the answer is no. */
export function hasRoomForLevels(actor: Actor.Implementation, more: number): boolean {
  const levels = sum(itemsOfType(actor, "class").map(({ system }) => system.level)) + more;
  if (levels > MAX_LEVEL) warn("Levels.tooMany", { name: actor.name, levels, max: MAX_LEVEL });
  return levels <= MAX_LEVEL;
}

function isWorn(item: unknown): item is ItemOf<"armor" | "shield"> {
  return isItemOfType(item, "armor") || isItemOfType(item, "shield");
}

/** Warns when the answer is no. */
function mayWear({ actor, name, type }: ItemOf<"armor" | "shield">): boolean {
  const forbidding = actor && classForbidding(actor, type);
  const words = forbidding && { name: actor.name, armor: name, className: forbidding.name };
  if (words) warn(type === "armor" ? "Levels.noArmor" : "Classes.noShield", words);
  return !forbidding;
}

/**
 * The levels admitted so far in one create operation, whose classes aren't on the actor yet but count toward the limit.
 */
const levelsOnTheWay = new WeakMap<object, number>();

/** Whether a class is to be added. One that the character has already goes up a level instead. */
async function admitClass(item: ItemOf<"class">, operation: object): Promise<boolean> {
  if (!item.system.key) item.updateSource({ system: { key: foundry.utils.randomID() } });
  const { actor } = item;
  if (!actor) return true;
  if (actor.type !== "character") {
    warn("Levels.onlyCharacters");
    return false;
  }
  const held = itemsOfType(actor, "class").find(({ system }) => system.key === item.system.key);
  const earlier = levelsOnTheWay.get(operation) ?? 0;
  if (!hasRoomForLevels(actor, earlier + (held ? 1 : item.system.level))) return false;
  if (held) await held.update({ system: { level: held.system.level + 1 } });
  else levelsOnTheWay.set(operation, earlier + item.system.level);
  return !held;
}

async function admit(item: unknown, given: Given, operation: object): Promise<boolean> {
  if (isItemOfType(item, "class")) return admitClass(item, operation);
  if (item instanceof Item && item.actor && isSecondCopy(item)) {
    warn("Name.heldAlready", { name: item.actor.name, item: item.name });
    return false;
  }
  if (isItemOfType(item, "weapon") && given.system?.flatDamage === undefined)
    item.updateSource({ system: { flatDamage: defaultFlatDamage(item.system.damageDie) } });
  if (isWorn(item) && item.system.equipped && !mayWear(item))
    item.updateSource({ system: { equipped: false } });
  return true;
}

function allowsChange(item: unknown, { level, equipped }: NonNullable<Given["system"]>): boolean {
  if (isWorn(item) && equipped && !item.system.equipped) return mayWear(item);
  if (!isItemOfType(item, "class") || !item.actor) return true;
  const more = Number(level) - item.system.level;
  return more > 0 ? hasRoomForLevels(item.actor, more) : true;
}

/** Flat damage that nobody has set by hand follows the Damage die. */
function carryFlatDamage(item: unknown, changes: NonNullable<Given["system"]>): void {
  if (!isItemOfType(item, "weapon") || changes.damageDie === undefined) return;
  const { damageDie, flatDamage } = item.system._source;
  if (flatDamage === defaultFlatDamage(damageDie))
    changes.flatDamage ??= defaultFlatDamage(Number(changes.damageDie));
}

export class PennetraItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = ICONS[data?.type ?? ""];
    return img ? { img } : super.getDefaultArtwork(data);
  }

  static override migrateData(
    source: AnyMutableObject,
  ): ReturnType<typeof foundry.documents.BaseItem.migrateData> {
    migrateItem(source);
    return super.migrateData(source);
  }

  /** Every update of an item comes this way before Foundry drops the keys that it doesn't know. */
  static override updateDocuments(
    updates: Item.UpdateData[] = [],
    operation: Parameters<typeof foundry.documents.BaseItem.updateDocuments>[1] = {},
  ): ReturnType<typeof foundry.documents.BaseItem.updateDocuments> {
    const { parent, pack } = operation;
    const items = parent?.items ?? (pack ? game.packs.get(pack) : game.items);
    const translated = updates.map((update) => {
      const item: unknown = typeof update._id === "string" && items?.get(update._id);
      return item instanceof Item ? translateUpdate(item, update) : { update, whole: false };
    });
    return super.updateDocuments(
      translated.map(({ update }) => update),
      translated.some(({ whole }) => whole) ? { ...operation, diff: false } : operation,
    );
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const name = fittedName(this.name);
    if (name !== this.name) this.updateSource({ name } as Item.UpdateData);
    return allowsPowers(name, this.toObject().system) && admit(this, data as Given, options);
  }

  protected override async _preUpdate(
    changed: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Stored,
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changed, options, user)) === false) return false;
    const { system = {} } = changed as Given;
    carryFlatDamage(this, system);
    if (
      mayRename(this, changed.name) &&
      allowsPowers(this.name, system, this.system) &&
      allowsChange(this, system)
    )
      return;
    // The sheets still show what was typed or ticked.
    this.render();
    this.actor?.render();
    return false;
  }
}
