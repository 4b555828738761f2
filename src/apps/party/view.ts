import { loadOf } from "../../data/actor/encumbrance.ts";
import { itemsOfType, type Character } from "../../data/guards.ts";
import { alphabetically, decimal, t } from "../../i18n.ts";
import { figureOf, storedFigureOf, shownName, isSecret } from "../../play/card/figures.ts";
import { isLit, lightsOf } from "../../play/exploring/flames.ts";
import {
  allCharacters,
  clockText,
  isElsewhere,
  partyMembers,
  isOpenToUser,
} from "../../play/exploring/party.ts";
import { REST_ICONS } from "../../play/exploring/rest.ts";
import { countOf } from "../../play/exploring/supplies.ts";
import { sceneInPlay, WANDERING_DIE, wanderingOn } from "../../play/exploring/wandering.ts";
import { FOOD_SOURCES, type FoodSource } from "../../rules/resting.ts";
import { currentRuleset } from "../../settings.ts";
import { conditionsOf } from "../common/cause-text.ts";
import { speedText } from "../common/speed-text.ts";
import { lightView } from "../exploring/view.ts";
import { serviceText } from "../town/service.ts";
import { placesView } from "./places.ts";

interface Option {
  value: string;
  label: string;
}

/** A companion of the GM's, as its token shows it. One that the players don't know of is left out. */
function strangerView(member: Character): object[] {
  const stored = storedFigureOf(figureOf(member));
  return stored.unseen ? [] : [{ isStranger: true, name: shownName(stored), img: stored.img }];
}

function memberView(member: Character): object {
  const { hp, defense, dodge, hadLunch } = member.system;
  const { used, capacity, encumbered } = loadOf(member);
  const classes = itemsOfType(member, "class").map(({ name, system }) => `${name} ${system.level}`);
  return {
    id: member.id,
    isOwn: member.isOwner,
    hasSheet: member.testUserPermission(game.user, "LIMITED"),
    name: member.name,
    img: member.img,
    classes: classes.join(" · ") || t("Sheet.NoClass"),
    service: serviceText(member),
    hp: { ...hp, percent: Math.round((100 * hp.value) / hp.max), low: hp.value <= hp.max / 2 },
    defense: currentRuleset().activeDefense ? dodge : defense,
    load: { used: decimal(used), capacity, encumbered, speed: speedText(member) },
    rations: countOf(member, "ration"),
    hadLunch,
    lights: lightsOf(member).map((light) => lightView(member, light)),
    conditions: conditionsOf(member),
  };
}

/** The world's own tables, then those of each compendium. */
async function tableGroups(): Promise<{ label: string; options: Option[] }[]> {
  const groups = [
    { label: t("Party.worldTables"), tables: game.tables.map(({ uuid, name }) => ({ uuid, name })) },
  ];
  for (const pack of game.packs.filter(({ documentName }) => documentName === "RollTable")) {
    const index = await pack.getIndex();
    groups.push({ label: pack.title, tables: index.map(({ uuid, name = "" }) => ({ uuid, name })) });
  }
  return groups
    .filter(({ tables }) => tables.length > 0)
    .map(({ label, tables }) => ({
      label,
      options: tables
        .map(({ uuid, name }) => ({ value: uuid, label: name }))
        .sort((a, b) => alphabetically(a.label, b.label)),
    }));
}

async function wanderingView(): Promise<object> {
  const scene = sceneInPlay();
  const { chance, table } = wanderingOn(scene);
  const groups = await tableGroups();
  return {
    hasScene: scene !== undefined,
    where: scene ? t("Party.onScene", { name: scene.name }) : t("Party.noScene"),
    chance,
    chances: Array.from({ length: WANDERING_DIE + 1 }, (_, value) => ({
      value,
      label: value ? t("Party.inSix", { chance: value }) : t("Party.never"),
    })),
    table,
    groups,
    isMissing: !groups.some(({ options }) => options.some(({ value }) => value === table)),
  };
}

export async function partyView(food: FoodSource): Promise<object> {
  const { isGM } = game.user;
  const wandering = isGM ? await wanderingView() : null;
  const stored = partyMembers();
  return {
    isGm: isGM,
    wandering,
    places: placesView(),
    clock: clockText(),
    hasLight: stored
      .filter((member) => isGM || !isSecret(figureOf(member)))
      .some((member) => lightsOf(member).some(isLit)),
    defenseLabel: t(currentRuleset().activeDefense ? "Party.Column.dodge" : "Party.Column.defense"),
    members: stored.flatMap((member) => (isOpenToUser(member) ? memberView(member) : strangerView(member))),
    elsewhere: allCharacters()
      .filter((character) => isGM && isElsewhere(character))
      .map(({ id, name }) => ({ id, name })),
    rests: Object.entries(REST_ICONS).map(([kind, icon]) => ({
      kind,
      icon,
      label: t(`Rest.${kind}.forAll`),
      hint: t(`Rest.${kind}.hint`),
    })),
    foods: FOOD_SOURCES.map((value) => ({ value, label: t(`Party.Food.${value}`), chosen: value === food })),
  };
}
