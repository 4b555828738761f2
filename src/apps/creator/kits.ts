import { isItemOfType, type ItemOf } from "../../data/guards.ts";
import { byName } from "../../i18n.ts";
import { packedUuid, type Address } from "../../packed.ts";

type Contents = Partial<Record<Address, number>>;

/** Each kit's words are under PENNETRA.Creator.Kit.<id>. Lighter arms come with more gold. */
const KITS: Record<string, { gp: number; contents: Contents }> = {
  soldier: {
    gp: 5,
    contents: { "weapons/sword": 1, "armor/chain-shirt": 1, "armor/light-wooden-shield": 1 },
  },
  reaver: { gp: 10, contents: { "weapons/greataxe": 1, "weapons/handaxe": 1, "gear/booze": 2 } },
  hunter: {
    gp: 10,
    contents: { "weapons/bow": 1, "weapons/dagger": 1, "armor/leather": 1, "gear/jaw-trap": 1 },
  },
  delver: {
    gp: 15,
    contents: {
      "weapons/mace": 1,
      "armor/leather": 1,
      "gear/crowbar": 1,
      "gear/rope": 1,
      "gear/grappling-hook": 1,
    },
  },
  burglar: {
    gp: 15,
    contents: {
      "weapons/dagger": 1,
      "weapons/sling": 1,
      "armor/leather": 1,
      "gear/lockpicks": 1,
      "gear/mirror": 1,
    },
  },
  scholar: {
    gp: 30,
    contents: {
      "weapons/quarterstaff": 1,
      "gear/lantern": 1,
      "gear/lantern-oil": 2,
      "gear/writing-kit": 1,
      "gear/chalk": 1,
    },
  },
};

const IN_EVERY_KIT: Contents = { "gear/torch": 4, "gear/ration": 4, "gear/tinderbox": 1 };

export interface Piece {
  item: Item.Implementation;
  quantity: number;
}

export interface Kit {
  id: string;
  gp: number;
  pieces: Piece[];
}

/** All that there is to choose from. */
export interface Stock {
  classes: ItemOf<"class">[];
  kits: Kit[];
  basics: Piece[];
}

async function piecesOf(contents: Contents): Promise<Piece[]> {
  const pieces = Object.entries(contents).map(async ([address, quantity]) => {
    const item: unknown = await fromUuid(packedUuid(address as Address, "Item"));
    return item instanceof Item ? [{ item, quantity }] : [];
  });
  return (await Promise.all(pieces)).flat();
}

/** A class in the world that this user can see takes the place of a compendium's with the same key. */
async function loadClasses(): Promise<ItemOf<"class">[]> {
  const found: unknown[] = [];
  for (const pack of game.packs.filter(({ documentName, visible }) => documentName === "Item" && visible)) {
    const entries = (await pack.getIndex()).filter((entry) => "type" in entry && entry.type === "class");
    found.push(...(await Promise.all(entries.map(({ _id }) => pack.getDocument(_id)))));
  }
  const classes = [...found, ...game.items.filter(({ visible }) => visible)].filter((item) =>
    isItemOfType(item, "class"),
  );
  const byKey = new Map(classes.map((item) => [item.system.key || item.uuid, item]));
  return [...byKey.values()].sort(byName);
}

export async function loadStock(): Promise<Stock> {
  const kits = Object.entries(KITS).map(async ([id, { gp, contents }]) => ({
    id,
    gp,
    pieces: await piecesOf(contents),
  }));
  const [classes, basics, ...loaded] = await Promise.all([loadClasses(), piecesOf(IN_EVERY_KIT), ...kits]);
  return { classes, basics, kits: loaded };
}

/** A class that can't wear armor leaves it behind. */
export function isUsable({ item }: Piece, profession: ItemOf<"class">): boolean {
  return item.type !== "armor" || !profession.system.forbidsArmor;
}
