import { CARRIED_TYPES, type Carried } from "../../data/actor/encumbrance.ts";
import type { Character } from "../../data/guards.ts";
import { isValuable } from "../../data/item/valuables.ts";
import { byName, t } from "../../i18n.ts";
import { priceText } from "../../play/treasure/money-text.ts";
import { purseIn } from "../../play/treasure/purses.ts";
import { offerFor, shop, wares, type Ware } from "../../play/treasure/shop.ts";
import { COPPER_IN, worthOf } from "../../rules/coins.ts";
import { carriedBy, customerView, thingView } from "./views.ts";

export const COUNTERS = ["buy", "sell", "prices"] as const;
export type Counter = (typeof COUNTERS)[number];

type Typed = ReadonlyMap<string, string>;

/** What its field shows, and the number that the row is priced for. */
function countOf(
  typed: Typed,
  item: Carried,
  usual: number,
): { count: string; usual: number; priced: number } {
  const count = typed.get(item.uuid ?? "") ?? String(usual);
  return { count, usual, priced: /^\s*\d{1,4}\s*$/.test(count) ? Number(count) : usual };
}

function buyRow({ item, price }: Ware, typed: Typed, customer: Character | undefined): object {
  const count = countOf(typed, item, 1);
  const copper = (price ?? 0) * count.priced;
  const isShort = !customer || copper > worthOf(purseIn(customer));
  return { ...thingView(item), ...count, label: item.name, copper, price: priceText(copper), isShort };
}

function sellRow(item: Carried, typed: Typed, stock: readonly Ware[]): object {
  const count = countOf(typed, item, isValuable(item) ? item.system._source.quantity : 1);
  const copper = offerFor(item, count.priced, stock);
  return {
    ...thingView(item),
    ...count,
    copper,
    price: copper ? priceText(copper) : t("Shop.noOffer"),
    isShort: !copper,
  };
}

function priceRow({ item, usual, price }: Ware): object {
  const isOwn = price !== null && shop().prices.some(({ uuid }) => uuid === item.uuid);
  const gold = isOwn ? price / COPPER_IN.gp : "";
  return {
    ...thingView(item),
    label: item.name,
    isOnSale: price !== null,
    gold,
    usual: usual / COPPER_IN.gp,
    copper: usual,
  };
}

function matches({ name, type }: Carried, search: string): boolean {
  const text = `${name} ${t(`Sheet.Carried.${type}`)}`.toLocaleLowerCase();
  return search
    .toLocaleLowerCase()
    .split(/\s+/)
    .every((word) => text.includes(word));
}

export async function shopView(
  counter: Counter,
  typed: Typed,
  customer: Character | undefined,
): Promise<object> {
  const [stock, { isOpen, percent }] = [await wares(), shop()];
  const search = typed.get("search") ?? "";
  const listed = stock.filter(({ price }) => counter === "prices" || price !== null);
  const rows =
    counter === "sell"
      ? (customer ? carriedBy(customer) : []).map((item) => ({ item, view: sellRow(item, typed, stock) }))
      : listed.map((ware) => ({
          item: ware.item,
          view: counter === "buy" ? buyRow(ware, typed, customer) : priceRow(ware),
        }));
  const found = rows.filter(({ item }) => matches(item, search)).sort((a, b) => byName(a.item, b.item));
  return {
    isGm: game.user.isGM,
    isOpen,
    isShut: !isOpen && counter !== "prices",
    percent,
    search,
    counter,
    isPricing: counter === "prices",
    verb: t(`Shop.Counter.${counter}`),
    customer: customer && customerView(customer),
    counters: COUNTERS.filter((id) => id !== "prices" || game.user.isGM).map((id) => ({
      id,
      label: t(`Shop.Counter.${id}`),
      chosen: id === counter,
    })),
    shelves: CARRIED_TYPES.map((type) => ({
      type,
      title: t(`Sheet.Carried.${type}`),
      rows: found.filter(({ item }) => item.type === type).map(({ view }) => view),
    })).filter((shelf) => shelf.rows.length > 0),
  };
}
