import { registerApi } from "./api.ts";
import { closeOutdatedDialogs } from "./apps/attack/finish-attack.ts";
import { registerBestiary } from "./apps/bestiary/register.ts";
import { registerCampaign } from "./apps/campaign.ts";
import { registerCards } from "./apps/card/paint.ts";
import { registerOddsAndChallenges } from "./apps/odds/open.ts";
import { keepEffectsOnItems } from "./compat.ts";
import { registerRolls } from "./dice/pool-roll.ts";
import { PennetraMessage } from "./documents/chat-message.ts";
import { reportRefusals } from "./play/card/requests.ts";
import { startWriter } from "./play/writer/index.ts";
import { registerSheets } from "./apps/sheets/index.ts";
import { registerSelfCheck } from "./apps/self-check/register.ts";
import { registerDataVersion } from "./data-version.ts";
import { dataModels } from "./data/index.ts";
import { PennetraActor } from "./documents/actor.ts";
import { registerConditions } from "./documents/conditions.ts";
import { registerRound } from "./play/round/index.ts";
import { registerForecast } from "./apps/forecast/open.ts";
import { registerSettings } from "./settings.ts";

Hooks.once("init", () => {
  registerSettings();
  registerDataVersion();
  registerSelfCheck();
  registerConditions();
  keepEffectsOnItems();
  registerRound();
  registerSheets();
  registerRolls();
  registerApi();
  registerCards();
  registerCampaign();
  registerOddsAndChallenges();
  registerBestiary();
  registerForecast();
  closeOutdatedDialogs();
  reportRefusals();

  Object.assign(CONFIG.Actor.dataModels, dataModels.Actor);
  Object.assign(CONFIG.Item.dataModels, dataModels.Item);
  Object.assign(CONFIG.ChatMessage.dataModels, dataModels.ChatMessage);
  CONFIG.Actor.documentClass = PennetraActor;
  CONFIG.ChatMessage.documentClass = PennetraMessage;
  const tracked = { bar: ["hp"], value: ["defense"] };
  Object.assign(CONFIG.Actor, { trackableAttributes: { character: tracked, monster: tracked } });
});

Hooks.once("ready", startWriter);
