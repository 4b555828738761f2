import { isItemOfType, type ItemOf } from "../../data/guards.ts";
import { packedUuid, type Address } from "../../packed.ts";
import { loadClasses, loadSpells } from "../classes/catalogue.ts";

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
    contents: {
      "weapons/bow": 1,
      "gear/quiver": 1,
      "weapons/dagger": 1,
      "armor/leather": 1,
      "gear/jaw-trap": 1,
    },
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
  spells: ItemOf<"ability">[];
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

export async function loadStock(): Promise<Stock> {
  const kits = Object.entries(KITS).map(async ([id, { gp, contents }]) => ({
    id,
    gp,
    pieces: await piecesOf(contents),
  }));
  const [classes, spells, basics, ...loaded] = await Promise.all([
    loadClasses(),
    loadSpells(),
    piecesOf(IN_EVERY_KIT),
    ...kits,
  ]);
  return { classes, spells, basics, kits: loaded };
}

/** Armor or a shield that the class can't use, or that would turn its features off, is left behind. */
export function isUsable({ item }: Piece, { system }: ItemOf<"class">): boolean {
  if (item.type === "shield") return !system.forbidsShield;
  const piece: unknown = item;
  if (!isItemOfType(piece, "armor")) return true;
  return !system.forbidsArmor && piece.system.defense <= (system.armorLimit ?? Infinity);
}
