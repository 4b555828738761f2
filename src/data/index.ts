import { CharacterModel } from "./actor/character.ts";
import { MonsterModel } from "./actor/monster.ts";
import type { ItemType } from "./guards.ts";
import { AbilityModel } from "./item/ability.ts";
import { ArmorModel } from "./item/armor.ts";
import { ChallengeModel } from "./item/challenge.ts";
import { ClassModel } from "./item/class.ts";
import { FeatureModel } from "./item/feature.ts";
import { GearModel } from "./item/gear.ts";
import { ShieldModel } from "./item/shield.ts";
import { WeaponModel } from "./item/weapon.ts";
import { CardModel } from "./message/card.ts";
import { ChallengeCardModel } from "./message/challenge.ts";
import { LootModel } from "./message/loot.ts";
import { RequestModel } from "./message/request.ts";

export const dataModels = {
  Actor: { character: CharacterModel, monster: MonsterModel },
  Item: {
    weapon: WeaponModel,
    armor: ArmorModel,
    shield: ShieldModel,
    gear: GearModel,
    ability: AbilityModel,
    class: ClassModel,
    feature: FeatureModel,
    challenge: ChallengeModel,
  },
  ChatMessage: {
    action: CardModel,
    challenge: ChallengeCardModel,
    loot: LootModel,
    request: RequestModel,
  },
};

export const ITEM_TYPES = Object.keys(dataModels.Item).filter(
  (type): type is ItemType => type in dataModels.Item,
);

export function registerDataModels(): void {
  Object.assign(CONFIG.Actor.dataModels, dataModels.Actor);
  Object.assign(CONFIG.Item.dataModels, dataModels.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, dataModels.ChatMessage);
  const tracked = { bar: ["hp"], value: ["defense"] };
  Object.assign(CONFIG.Actor, { trackableAttributes: { character: tracked, monster: tracked } });
}

declare module "fvtt-types/configuration" {
  interface DataModelConfig {
    Actor: typeof dataModels.Actor;
    Item: typeof dataModels.Item;
    ChatMessage: typeof dataModels.ChatMessage;
  }
  interface AssumeHookRan {
    ready: true;
  }
}
