import { isActorOfType, isItemOfType, itemsOfType, type Character } from "../../data/guards.ts";
import { isSecondCopy, standsFor } from "../../data/item/twins.ts";
import { lastPlace } from "../../documents/item.ts";
import { changeTo } from "../../rules/change.ts";
import { grantsReached, hpAfterLevelling, type GrantingClass } from "../../rules/levels.ts";
import { listOf } from "../../data/paths.ts";
import { writeAccount } from "./accounts.ts";
import { named, type Asked } from "./asked.ts";

export interface Levelled {
  actor: string;
  /** The keys of its classes before the change. */
  classes: string[];
  /** Its maximum HP before and after. */
  from: number;
  to: number;
}

export function grantsOf(actor: Character): Map<string, GrantingClass & { name: string }> {
  return grantsReached(
    itemsOfType(actor, "class").map(({ name, system: { key, level, grants } }) => ({
      name,
      key,
      level,
      grants,
    })),
  );
}

/** Null for a dead link, and for anything but a feature or an ability. */
export async function grantable(uuid: string): Promise<Item.Implementation | null> {
  const source: unknown = await fromUuid(uuid).catch(() => null);
  return isItemOfType(source, "feature") || isItemOfType(source, "ability") ? source : null;
}

/** Makes the granted items those that the classes have reached. */
export async function settleGrants(actor: Character, formerClasses: unknown[] = []): Promise<void> {
  const missing = grantsOf(actor);
  const keys = new Set([...formerClasses, ...itemsOfType(actor, "class").map(({ system }) => system.key)]);
  const surplus: string[] = [];
  for (const item of actor.items.contents) {
    const { grant, grantedBy } = item.flags.pennetra ?? {};
    if (!item.id || !grant) continue;
    const granting = missing.get(grant);
    missing.delete(grant);
    // One that was copied from another character's class is a gift, and stays.
    if (isSecondCopy(item) || (!granting && keys.has(grantedBy))) surplus.push(item.id);
    else if (granting && granting.key !== grantedBy)
      await item.update({ flags: { pennetra: { grantedBy: granting.key } } });
  }
  if (surplus.length > 0) await actor.deleteEmbeddedDocuments("Item", surplus);

  const arriving: Item.CreateData[] = [];
  for (const [grant, { key }] of missing) {
    const source = await grantable(grant);
    if (!source || actor.items.some((item) => standsFor(item, grant, source))) continue;
    const marks = {
      sort: lastPlace(actor) + arriving.length,
      flags: { pennetra: { grantedBy: key, grant } },
    };
    const copy = game.items.fromCompendium(source, { clearFolder: true });
    arriving.push(foundry.utils.mergeObject(copy, marks) as Item.CreateData);
  }
  if (arriving.length > 0) await actor.createEmbeddedDocuments("Item", arriving);
}

/** Brings a character's features and HP into step with a change to its classes. */
export async function levelled({ id, author, details }: Asked<Levelled>): Promise<string | null> {
  const actor: unknown = await named(details.actor);
  if (!isActorOfType(actor, "character")) return null;
  if (!actor.testUserPermission(author, "OWNER")) return "notOwner";
  const withoutGrants = actor.system.hp.max;
  await settleGrants(actor, listOf(details.classes));
  const from = Number(details.from);
  const to = Number(details.to) + actor.system.hp.max - withoutGrants;
  if (!Number.isInteger(from + to)) return "unreadable";
  // An unhurt character stores null, and so is at the new maximum already.
  const hp = actor.system._source.hp.value;
  if (typeof hp !== "number" || from === to) return null;
  const amount = actor.system.hp.value - hpAfterLevelling(hp, from, to);
  await writeAccount(actor, [], [changeTo(actor.uuid ?? "", id, { amount })]);
  return null;
}
