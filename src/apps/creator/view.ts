import { loadOf } from "../../data/actor/encumbrance.ts";
import type { ItemOf } from "../../data/guards.ts";
import { decimal, t } from "../../i18n.ts";
import { ABILITIES, isStrong } from "../../rules/creature.ts";
import { currentRuleset } from "../../settings.ts";
import { speedText } from "../common/speed-text.ts";
import { gistOf } from "../common/text.ts";
import { previewOf, SCORE_RANGE, spellsOf, type CharacterDraft } from "./draft.ts";
import { isUsable, type Piece, type Stock } from "./kits.ts";

const DIE_FACES = ["one", "two", "three", "four", "five", "six"];

function pieceName({ item, quantity }: Piece): string {
  return quantity > 1 ? t("Creator.several", { name: item.name, quantity }) : item.name;
}

function classView(profession: ItemOf<"class">, draft: CharacterDraft): object {
  const { hpBase, hpPerLevel, description } = profession.system;
  return {
    value: profession.uuid,
    name: profession.name,
    img: profession.img,
    aside: t("Creator.hp", { hp: hpBase + hpPerLevel }),
    text: gistOf(description),
    chosen: profession === draft.profession,
  };
}

function kitViews(draft: CharacterDraft, { kits }: Stock): object[] {
  return kits.map((kit) => ({
    value: kit.id,
    name: t(`Creator.Kit.${kit.id}`),
    img: kit.pieces[0]?.item.img,
    aside: t("Creator.gp", { gp: kit.gp }),
    text: kit.pieces
      .filter((piece) => isUsable(piece, draft.profession))
      .map(pieceName)
      .join(", "),
    chosen: kit === draft.kit,
  }));
}

/** Nothing for a class that knows no spells. */
function spellChoices(draft: CharacterDraft, { spells }: Stock): object[] {
  const [allowed, chosen] = [draft.profession.system.spells.first, spellsOf(draft)];
  if (allowed === 0) return [];
  const options = spells.map((spell) => ({
    value: spell.uuid,
    name: spell.name,
    img: spell.img,
    text: gistOf(spell.system.description),
    chosen: chosen.includes(spell),
  }));
  return [
    {
      name: "spell",
      title: t("Classes.Spells.heading"),
      count: t("Classes.Spells.chosen", { count: chosen.length, allowed }),
      isMany: true,
      options,
      gists: options.filter((option) => option.chosen),
    },
  ];
}

export function creatorView(draft: CharacterDraft, stock: Stock): object {
  const preview = previewOf(draft, stock);
  const { hp, defense, dodge } = preview.system;
  const { used, capacity, encumbered } = loadOf(preview);
  const { activeDefense } = currentRuleset();
  return {
    name: draft.name,
    img: draft.portrait.img,
    range: SCORE_RANGE,
    scores: ABILITIES.map((key) => ({
      key,
      label: t(`Ability.${key}.name`),
      value: draft.scores[key].refused ?? draft.scores[key].value,
      faces: draft.scores[key].dice.map((face) => DIE_FACES[face - 1]),
    })),
    scoreNote: t(!activeDefense && isStrong(draft.scores.str.value) ? "Creator.strong" : "Creator.scoreNote"),
    choices: [
      {
        name: "class",
        title: t("Creator.class"),
        options: stock.classes.map((each) => classView(each, draft)),
      },
      ...spellChoices(draft, stock),
      {
        name: "kit",
        title: t("Creator.kit"),
        options: kitViews(draft, stock),
        note: t("Creator.basics", { pieces: stock.basics.map(pieceName).join(", ") }),
      },
    ],
    vitals: [
      { label: t("Party.Column.hp"), value: hp.max },
      activeDefense
        ? { label: t("Party.Column.dodge"), value: dodge }
        : { label: t("Party.Column.defense"), value: defense },
      { label: t("Creator.slots"), value: `${decimal(used)}/${capacity}`, isBad: encumbered },
    ],
    burden: encumbered ? speedText(preview) : "",
  };
}
