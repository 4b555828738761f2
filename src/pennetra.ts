import { registerApi } from "./api.ts";
import { releaseFallenTargets } from "./apps/attack/leftover-targets.ts";
import { registerCards } from "./apps/card/register.ts";
import { registerFightControls } from "./apps/fight/register.ts";
import { registerHotbar } from "./apps/hotbar/register.ts";
import { keepKeysInOurMarkup, registerKeybindings } from "./apps/keybindings.ts";
import { registerLinks } from "./apps/links/register.ts";
import { registerSettingsMenus } from "./apps/settings-menus.ts";
import { registerSheets } from "./apps/sheets/register.ts";
import { registerSidebarButtons } from "./apps/sidebar-buttons.ts";
import { registerLoot } from "./apps/treasure/register.ts";
import { registerWelcome } from "./apps/welcome/register.ts";
import { registerDataVersion } from "./data-version.ts";
import { registerDataModels } from "./data/index.ts";
import { registerRolls } from "./dice/pool-roll.ts";
import { framePaintedMessages } from "./documents/chat-message.ts";
import { registerDocumentClasses } from "./documents/register.ts";
import { registerStatuses } from "./documents/statuses.ts";
import { registerModules } from "./modules/register.ts";
import { keepLandedCards } from "./play/card/keep-landed.ts";
import { reportRefusals } from "./play/card/requests.ts";
import { takeOverHpUpdates } from "./play/change-hp.ts";
import { watchFlames } from "./play/exploring/watch-flames.ts";
import { registerFieldGuide } from "./play/guide/store.ts";
import { holdTokens } from "./play/held-tokens.ts";
import { registerLevelling } from "./play/levelling.ts";
import { registerRound } from "./play/round/register.ts";
import { watchHirelings } from "./play/town/watch.ts";
import { startWriter } from "./play/writer/index.ts";
import { registerSettings } from "./settings.ts";

framePaintedMessages();
registerModules();

Hooks.once("init", () => {
  // What a world stores.
  registerSettings();
  registerDataVersion();
  registerDataModels();
  registerDocumentClasses();
  registerStatuses();
  registerRolls();

  // Rules that follow play by themselves.
  takeOverHpUpdates();
  registerLevelling();
  // Before the round, so that loot is the first thing written once a combat is gone.
  registerLoot();
  registerRound();
  releaseFallenTargets();
  keepLandedCards();
  holdTokens();
  watchFlames();
  registerFieldGuide();
  watchHirelings();

  // What the user sees.
  registerSheets();
  registerCards();
  registerFightControls();
  registerLinks();
  registerWelcome();
  reportRefusals();

  // The ways in. Each loads its window on first use.
  registerSidebarButtons();
  registerSettingsMenus();
  registerKeybindings();
  keepKeysInOurMarkup();
  registerHotbar();
  registerApi();
});

Hooks.once("ready", startWriter);
