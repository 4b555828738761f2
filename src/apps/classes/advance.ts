import { itemsOfType, type Character, type ItemOf } from "../../data/guards.ts";
import { lastPlace } from "../../documents/item.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { isSpell, spellCount } from "../../play/spells/known.ts";
import { gistOf } from "../common/text.ts";
import { loadClasses, loadSpells } from "./catalogue.ts";
import { showPicker } from "./picker.ts";

// The choices that a level brings.

function windowId(kind: string, { uuid }: Character): string {
  return `pennetra-${kind}-${uuid?.replaceAll(".", "-")}`;
}

async function give(actor: Character, items: readonly Item.Implementation[], system = {}): Promise<void> {
  const copies = items.map((item, place) =>
    foundry.utils.mergeObject(game.items.fromCompendium(item, { clearFolder: true }), {
      system,
      sort: lastPlace(actor) + place,
    }),
  );
  await actor.createEmbeddedDocuments("Item", copies as Item.CreateData[]);
}

export async function chooseSpells(actor: Character): Promise<void> {
  const isNew = ({ name }: Item.Implementation): boolean =>
    !actor.items.some((held) => isSpell(held) && held.name === name);
  const { toChoose } = spellCount(actor);
  if (toChoose === 0) return;
  await showPicker({
    id: windowId("spells", actor),
    title: t("Classes.Spells.title", { name: actor.name }),
    note: t("Classes.Spells.note", { count: toChoose }),
    confirm: t("Classes.Spells.confirm"),
    offers: (await loadSpells())
      .filter(isNew)
      .map((item) => ({ item, aside: "", text: gistOf(item.system.description) })),
    most: toChoose,
    async take(picks) {
      // Another user may have chosen while this window was open.
      const taken = picks.filter(isNew).slice(0, spellCount(actor).toChoose);
      if (taken.length < picks.length) warn("Classes.Spells.chosenAlready", { name: actor.name });
      await give(actor, taken);
    },
  });
}

export async function chooseClass(actor: Character): Promise<void> {
  const isNew = ({ system: { key } }: ItemOf<"class">): boolean =>
    !itemsOfType(actor, "class").some(({ system }) => system.key === key);
  await showPicker({
    id: windowId("class", actor),
    title: t("Classes.Second.title", { name: actor.name }),
    note: t("Classes.Second.note"),
    confirm: t("Classes.Second.confirm"),
    offers: (await loadClasses()).filter(isNew).map((item) => ({
      item,
      aside: t("Classes.Second.hp", { hp: item.system.hpPerLevel }),
      text: gistOf(item.system.description),
    })),
    most: 1,
    take: (picks) => give(actor, picks, { level: 1 }),
  });
}
