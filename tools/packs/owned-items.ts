import { type Data, merge } from "../data.ts";
import { embed, type Library, type Place, SORT_STEP, sourceAt } from "./document.ts";
import { expandItem, ITEM_KEYS } from "./items.ts";
import { uuidOf } from "./links.ts";
import { dataAt, listAt, optionalTextAt, pick, textAt } from "./source.ts";

interface Owned {
  data: Data;
  /** The UUID of the item that it is a copy of. */
  compendiumSource: string | null;
}

export function expandOwnedItems(actor: Data, place: Place): Data[] {
  const listed = listAt(actor, "items", "from").map((entry) => owned(entry, place.library));
  const all = [...listed, ...listed.flatMap(({ data }) => grantedBy(data, place.library))];
  const items = all.map(({ data }) => data);
  return embed(place, "items", items, (data, itemPlace, index) => ({
    ...expandItem(data, itemPlace),
    sort: (index + 1) * SORT_STEP,
    _stats: { ...place.library.stats, compendiumSource: all[index]?.compendiumSource },
  }));
}

/** An entry with `from` starts as a copy of an item in another pack. */
function owned({ from, ...own }: Data, library: Library): Owned {
  const address = optionalTextAt({ from }, "from");
  if (!address) return { data: own, compendiumSource: null };
  const source = sourceAt(library, address, "Item");
  return { data: merge(pick(source.data, ITEM_KEYS), own), compendiumSource: uuidOf(source) };
}

/** The features that a class has reached, marked as they are when a level is gained in play. */
function grantedBy(item: Data, library: Library): Owned[] {
  if (item.type !== "class") return [];
  const system = dataAt(item, "system");
  return listAt(system, "grants")
    .filter((grant) => Number(grant.level ?? 1) <= Number(system.level ?? 1))
    .filter((grant) => Number(system.level ?? 1) < Number(grant.leaves ?? Infinity))
    .map((grant) => {
      const { data, compendiumSource } = owned(
        { from: textAt(grant, "uuid").replace(/^uuid:/, "") },
        library,
      );
      const flags = { pennetra: { grantedBy: system.key, grant: compendiumSource } };
      return { data: merge(data, { flags }), compendiumSource };
    });
}
