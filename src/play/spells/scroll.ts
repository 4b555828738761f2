import { icon } from "../../constants.ts";
import type { ItemOf } from "../../data/guards.ts";
import { powersOf } from "../../data/item/powers.ts";
import { t } from "../../i18n.ts";

const SCROLL = { slots: 0, price: 100 };

/** Makes a world item from which anyone can cast the spell. */
export async function makeScroll(spell: ItemOf<"ability">): Promise<Item.Implementation | undefined> {
  const powers = powersOf(spell)
    .filter(({ power }) => power.spell)
    .map(({ power }) => ({ ...power, uses: { consumes: "item" } }));
  return Item.implementation.create({
    name: t("Casting.scrollOf", { name: spell.name }),
    type: "gear",
    img: icon("tied-scroll"),
    system: { ...SCROLL, description: spell.system.description, powers },
  });
}
