import { icon } from "../constants.ts";
import { t } from "../i18n.ts";
import { COINS, COPPER_IN } from "../rules/coins.ts";

interface ItemPiles {
  API: { addSystemIntegration(settings: object): void };
}

interface ItemData {
  type?: string;
  system?: object;
}

/** Armor changes hands unworn. A flame goes out, or splitting a stack of torches would light both halves. */
function handedOver(item: ItemData): ItemData {
  if (item.type === "armor" || item.type === "shield") item.system = { ...item.system, equipped: false };
  if (item.type === "gear") item.system = { ...item.system, flame: { until: null, left: 0 } };
  return item;
}

export function registerItemPiles(): void {
  (game as unknown as { itempiles: ItemPiles }).itempiles.API.addSystemIntegration({
    // Item Piles copies these into the world's settings, and does so again only when this number rises.
    VERSION: "1.0.0",
    // A character's token is linked, friendly and has sight, and none of that suits a sack.
    ACTOR_CLASS_TYPE: "monster",
    ITEM_CLASS_LOOT_TYPE: "gear",
    ITEM_CLASS_WEAPON_TYPE: "weapon",
    ITEM_CLASS_EQUIPMENT_TYPE: "armor",
    ITEM_QUANTITY_ATTRIBUTE: "system.quantity",
    ITEM_PRICE_ATTRIBUTE: "system.price",
    // What can't be looted or sold.
    ITEM_FILTERS: [
      { path: "type", filters: "ability,class,feature,challenge" },
      { path: "system.properties", filters: "natural" },
    ],
    // Two items stack only when all of these match, so a gem that has given its XP never swallows one that hasn't.
    ITEM_SIMILARITIES: [
      "name",
      "type",
      ...["price", "broken", "magic", "bonus", "valuable", "counted"].map((field) => `system.${field}`),
    ],
    ITEM_TRANSFORMER: handedOver,
    CURRENCIES: COINS.map((coin) => ({
      type: "attribute",
      name: t(`Modules.Coin.${coin}`),
      img: icon("two-coins"),
      abbreviation: t(`Modules.CoinShort.${coin}`),
      data: { path: `system.coins.${coin}` },
      primary: coin === "gp",
      exchangeRate: COPPER_IN[coin] / COPPER_IN.gp,
    })),
  });
}
