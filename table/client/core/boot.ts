/** Starts the game in Foundry's order: init, i18nInit, documents, setup, the interface, ready. */
import { WORLD_COLLECTIONS } from "../../common/documents/names.ts";
import { gridDefaults } from "../../common/documents/schemas.ts";
import { tokenDefaults } from "../../common/documents/token-schema.ts";
import { coreModelFor } from "../../common/index.ts";
import { runtime } from "../../common/runtime.ts";
import { strict } from "../../common/strict.ts";
import { Collection } from "../../common/utils/index.ts";
import { type Manifest, type Notice, VERSIONS, type Welcome } from "../../common/wire.ts";
import { CompendiumCollection } from "../documents/compendium.ts";
import { diceControls } from "../dice/index.ts";
import * as documents from "../documents/index.ts";
import { applyWritten } from "../documents/incoming.ts";
import { createWorldCollection } from "../documents/world-collections.ts";
import { playDocuments } from "../play/index.ts";
import { startShell } from "../shell/index.ts";
import { fillConfig } from "./config.ts";
import { listen } from "./connection.ts";
import { registerCoreSettings } from "./core-settings.ts";
import { configOf, game, optionalGameMembers } from "./globals.ts";
import { Hooks } from "./hooks.ts";
import { refuseWorkerScripts } from "./hosting.ts";
import { Localization } from "./i18n.ts";
import { ClientKeybindings } from "./keybindings.ts";
import { installGlobals } from "./namespace.ts";
import { checkRegistrations } from "./registration-checks.ts";
import { seedFight } from "./seed.ts";
import { ClientSettings } from "./settings.ts";
import { testControls } from "./test-controls.ts";
import { GameTime } from "./time.ts";

const { TokenDocument, ...otherDocuments } = documents;
const DOCUMENT_CLASSES = { ...otherDocuments, ...playDocuments, Token: TokenDocument };

function describeGame({ generation, manifest, userId }: Welcome): void {
  const version = VERSIONS[generation];
  optionalGameMembers.push(manifest.id);
  Object.assign(game, {
    version,
    userId,
    release: strict("game.release", { generation, version, build: Number(version.split(".")[1]) }),
    system: manifest,
    world: strict("game.world", { id: "practice", title: "Practice table" }),
    modules: new Collection(),
    collections: new Collection(),
    packs: new Collection(),
    i18n: new Localization(),
    settings: new ClientSettings(),
    keybindings: new ClientKeybindings(),
  });
  // As in Foundry, there is no user and no world collection until after `init`.
  for (const name of Object.values(WORLD_COLLECTIONS))
    if (name !== "settings") optionalGameMembers.push(name);
  Object.defineProperties(game, {
    user: { get: () => game.users?.get(userId) ?? null },
    combat: { get: () => game.combats?.viewed ?? null },
  });
  Object.assign(gridDefaults, manifest.grid);
  tokenDefaults.primaryAttribute = manifest.primaryTokenAttribute ?? null;
  runtime.modelFor = (name, type) => configOf(name).dataModels[type] ?? coreModelFor(name);
  runtime.typesOf = (name) => Object.keys(manifest.documentTypes?.[name] ?? {});
  runtime.classFor = (name) => configOf(name).documentClass;
  runtime.findDocument = (name, id) => game.collections.get(name)?.get(id);
}

function loadStyles({ id, styles = [] }: Manifest): Promise<unknown> {
  const rules = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("/systems/${id}/${src}") layer(${layer});`;
  });
  const element = Object.assign(document.createElement("style"), { textContent: rules.join("\n") });
  const loaded = new Promise((resolve) => (element.onload = element.onerror = resolve));
  document.head.append(element);
  return loaded;
}

function loadCollection(name: string, welcome: Welcome): void {
  const collection = createWorldCollection(name);
  game.collections.set(name, collection);
  if (name !== "Setting") Object.assign(game, { [collection.collectionName]: collection });
  for (const source of welcome.documents[name] ?? []) collection.load(source);
}

function loadDocuments(welcome: Welcome): void {
  for (const name of Object.keys(WORLD_COLLECTIONS)) if (name !== "Setting") loadCollection(name, welcome);
  for (const { id, active } of welcome.users) Object.assign(game.users.get(id) ?? {}, { active });
  for (const pack of welcome.packs) game.packs.set(pack.metadata.id, new CompendiumCollection(pack));
  game._documentsReady = true;
  for (const collection of game.collections) for (const document of collection) document._safePrepareData();
}

function onNotice(notice: Notice): unknown {
  if (notice.type === "written") return applyWritten(notice.written);
  if (notice.type === "pack")
    return game.packs.set(notice.pack.metadata.id, new CompendiumCollection(notice.pack));
  const user = game.users.get(notice.userId);
  if (!user || user.isSelf) return undefined;
  user.active = notice.active;
  return Hooks.callAll("userConnected", user, notice.active);
}

export async function boot(welcome: Welcome): Promise<void> {
  const { manifest } = welcome;
  testControls.dice = diceControls;
  describeGame(welcome);
  fillConfig(manifest, DOCUMENT_CLASSES);
  installGlobals();
  refuseWorkerScripts();
  loadCollection("Setting", welcome);
  registerCoreSettings();
  game.time = strict("game.time", new GameTime());
  const styles = loadStyles(manifest);
  // Some hosts add a query, which makes it another module than the one that a chunk would import.
  for (const path of manifest.esmodules ?? [])
    await import(/* @vite-ignore */ `/systems/${manifest.id}/${path}?cache=off`);

  Hooks.callAll("init");
  game.keybindings.closeRegistration();
  await game.i18n.load(manifest, String(game.settings.get("core", "language")));
  for (const name of Object.keys(DOCUMENT_CLASSES)) {
    for (const model of Object.values(configOf(name).dataModels)) game.i18n.localizeModel(model);
    checkRegistrations(name);
  }
  Hooks.callAll("i18nInit");
  loadDocuments(welcome);
  Hooks.callAll("setup");
  await styles;
  await startShell();
  game.ready = true;
  Hooks.callAll("ready");
  listen(onNotice);
  if (welcome.seed) await seedFight();
}
