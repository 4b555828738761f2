import { isActorOfType, itemsOfType, type Character, type ItemOf } from "../data/guards.ts";
import { powersOf, storedPowers } from "../data/item/powers.ts";
import { everyActor } from "./round/fighters.ts";
import { grantable } from "./writer/levels.ts";

// A character has its own copy of its class and of each feature. These bring an edited original to those copies.

function copyOn(actor: Character, { system: { key } }: ItemOf<"class">): ItemOf<"class"> | undefined {
  return itemsOfType(actor, "class").find(({ system }) => system.key === key);
}

export function holdersOf(original: ItemOf<"class">): Character[] {
  const actors: unknown[] = everyActor();
  return actors
    .filter((actor) => isActorOfType(actor, "character"))
    .filter((actor) => copyOn(actor, original));
}

/** The original's powers, with the uses that the copy has spent of those of the same name. */
function powersFor(copy: Item.Implementation, original: Item.Implementation): object[] {
  return storedPowers(original).map((stored) => {
    const before = powersOf(copy).find(({ index }) => storedPowers(copy)[index]?.name === stored.name);
    if (!before?.power.uses.spent) return stored;
    const { spent, spentIn } = before.power.uses;
    return { ...stored, uses: Object.assign({}, stored.uses, { spent, spentIn }) };
  });
}

async function overwrite(copy: Item.Implementation, original: Item.Implementation): Promise<void> {
  const { name, img, system, effects } = original.toObject();
  const { level: _level, ...rules }: Record<string, unknown> = { ...system };
  const old = copy.effects.map(({ id }) => id ?? "");
  if (old.length > 0) await copy.deleteEmbeddedDocuments("ActiveEffect", old);
  if (effects.length > 0) await copy.createEmbeddedDocuments("ActiveEffect", effects);
  await copy.update({
    name,
    img,
    system: { ...rules, powers: powersFor(copy, original) },
  } as Item.UpdateData);
}

/** Levels and spent uses stay. Features then come and go as after any change to a class. */
export async function bringClassTo(actor: Character, original: ItemOf<"class">): Promise<void> {
  for (const item of actor.items.contents) {
    const { grant, grantedBy } = item.flags.pennetra ?? {};
    const source = grant && grantedBy === original.system.key ? await grantable(grant) : null;
    if (source?.type === item.type) await overwrite(item, source);
  }
  const copy = copyOn(actor, original);
  if (copy) await overwrite(copy, original);
}
