import { dataModels } from "./data/index.ts";
import { PennetraActor } from "./documents/actor.ts";
import { registerConditions } from "./documents/conditions.ts";
import { registerRound } from "./play/round/index.ts";
import { registerSettings } from "./settings.ts";

Hooks.once("init", () => {
  registerSettings();
  registerConditions();
  registerRound();

  Object.assign(CONFIG.Actor.dataModels, dataModels.Actor);
  Object.assign(CONFIG.Item.dataModels, dataModels.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, dataModels.ChatMessage);
  CONFIG.Actor.documentClass = PennetraActor;
  const tracked = { bar: ["hp"], value: ["defense"] };
  CONFIG.Actor.trackableAttributes = { character: tracked, monster: tracked };
});
