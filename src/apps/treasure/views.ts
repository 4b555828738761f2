import { CARRIED_TYPES, loadOf, type Carried } from "../../data/actor/encumbrance.ts";
import { itemsOfType, type Character } from "../../data/guards.ts";
import { isPortable } from "../../data/item/stacks.ts";
import type { ClaimPart, Pile } from "../../data/treasure-schema.ts";
import { byName, t } from "../../i18n.ts";
import { allCharacters, partyMembers } from "../../play/exploring/party.ts";
import { coinsText, lotText, priceText } from "../../play/treasure/money-text.ts";
import { itemOf, lotsIn, lotsLeft } from "../../play/treasure/pile.ts";
import { purseIn } from "../../play/treasure/purses.ts";
import { inCopper, worthOf } from "../../rules/coins.ts";
import { is } from "../../rules/condition-table.ts";
import { gistOf } from "../common/text.ts";
import { summaryOf, twoDecimals } from "../sheets/views/rows.ts";

export interface ThingView {
  /** A lot's id, or an item's UUID. */
  id: string;
  name: string;
  /** The name, with how many there are. */
  label: string;
  img: string | null;
  quantity: number;
  note: string;
  hint: string;
}

export function thingView(item: Carried, id = item.uuid ?? ""): ThingView {
  const { quantity } = item.system._source;
  const { name, img } = item;
  return {
    id,
    name,
    label: lotText(name, quantity),
    img,
    quantity,
    note: summaryOf(item),
    hint: gistOf(item.system.description),
  };
}

export function lotViews(pile: Pile): ThingView[] {
  return lotsLeft(pile).flatMap((lot) => {
    const item = itemOf(lot);
    if (!item) return [];
    const view = thingView(item, lot.id);
    const isValuable = "valuable" in item.system && item.system.valuable;
    return isValuable ? { ...view, note: priceText(inCopper(item.system.price)) } : view;
  });
}

function partView(pile: Pile, part: ClaimPart): { who: string; what: string } {
  const lots = lotsIn(pile, part).map(({ item, quantity }) => lotText(String(item.name), quantity));
  const what = [...(worthOf(part.coins) > 0 ? [coinsText(part.coins)] : []), ...lots].join(", ");
  return { who: part.to ? part.name : t("Stash.title"), what };
}

/** Who has taken what, oldest first. */
export function claimViews(pile: Pile): { who: string; what: string }[] {
  return pile.claims.flatMap(({ parts }) => parts.map((part) => partView(pile, part)));
}

export function carriedBy(character: Character): Carried[] {
  const carried = CARRIED_TYPES.flatMap((type) => itemsOfType(character, type));
  return carried.filter((item) => isPortable(item) && item.system._source.quantity > 0);
}

/** The characters that this user can act for, the likeliest first. A GM's are the party. */
export function ownCharacters(): Character[] {
  const own = game.user.isGM ? partyMembers() : allCharacters().filter(({ isOwner }) => isOwner);
  const selected: unknown[] = canvas.tokens?.controlled.map(({ actor }) => actor) ?? [];
  const rank = (one: Character): number => {
    if (selected.includes(one)) return 0;
    if (is(one.statuses, "lifeless")) return 4;
    if (one.id === game.user.character?.id) return 1;
    return one.system.hireling ? 3 : 2;
  };
  return own.toSorted((a, b) => rank(a) - rank(b));
}

export function customerView(customer: Character): object {
  const { used, capacity, encumbered } = loadOf(customer);
  return {
    name: customer.name,
    purse: coinsText(purseIn(customer)),
    load: t("Sheet.Load.slots", { used: twoDecimals(used), capacity }),
    encumbered,
    choices: ownCharacters()
      .toSorted(byName)
      .map(({ id, name }) => ({ id, name, chosen: id === customer.id })),
  };
}
