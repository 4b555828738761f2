import { missingLevels, onViewedLevel } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { causesOf, effectIdOf } from "../../data/actor/causes.ts";
import { isCreature, itemsOfType } from "../../data/guards.ts";
import { powersOf } from "../../data/item/powers.ts";
import { t } from "../../i18n.ts";
import { packedUuid } from "../../packed.ts";
import { keptAsText } from "../../play/as-text.ts";
import { isBeingWritten } from "../common/patch.ts";
import { expectSame, expectSoon, needs, present, type Check } from "./check.ts";
import { withSheet } from "./content-checks.ts";
import { IDS } from "./ids.ts";
import { addFoes, makeItem, STAGE_HP, type Stage } from "./stage.ts";

/** For data and options that the types don't know. */
interface Writable {
  update(data: object, options?: object): Promise<unknown>;
}

/** The map, the hotbar and the sidebar are here, wherever this window is. */
const mainPage = document;

async function whisperNote(
  author: { id: string } | undefined,
  options = {},
): Promise<ChatMessage.Implementation> {
  const data = { _id: IDS.note, author: author?.id, content: t("SelfCheck.title"), whisper: [game.user.id] };
  return present("card", await ChatMessage.create(data, { ...options, keepId: true }));
}

async function packedLevel(): Promise<void> {
  const found: unknown = await fromUuid(packedUuid("scenes/onions", "Scene"));
  const scene = present("scene", found instanceof Scene ? found : null).toObject();
  needs("levels", "levels" in scene);
  expectSame("levelPicture", "levels" in missingLevels(scene, ""), false);
}

async function floorHeight(): Promise<void> {
  needs("version14", game.release.generation >= 14);
  needs("scene", canvas.ready);
  expectSame("height", typeof Reflect.get(onViewedLevel(), "elevation"), "number");
}

async function oldMacro(): Promise<void> {
  const item = present("item", await makeItem("ability"));
  await (item as Writable).update({ "system.formula": "2d6" });
  const [effect] = powersOf(item)[0]?.power.effects ?? [];
  expectSame("formula", effect && "formula" in effect && effect.formula, "2d6");
}

async function oldToken(stage: () => Stage): Promise<void> {
  const flags = { [SYSTEM_ID]: { dc: 13 } };
  const effect = { _id: effectIdOf("grappled"), name: t("SelfCheck.title"), statuses: ["grappled"], flags };
  const [actor] = await addFoes(stage(), [{ delta: { effects: [effect] } }]);
  expectSame("dc", causesOf(present("token", actor))[0]?.dc, 13);
}

/** The file is as sparse as those that `pennetra convert` writes. */
async function importData(): Promise<void> {
  const name = t("SelfCheck.title");
  const blank = await Actor.create({ _id: IDS.imported, name, type: "monster" }, { keepId: true });
  const common = { name, effects: [], flags: {}, _stats: { coreVersion: game.system.compatibility.minimum } };
  const items = [{ ...common, _id: IDS.item, type: "weapon", system: { count: 2 } }];
  const file = { ...common, type: "monster", system: { hp: { max: 7 } }, prototypeToken: { name }, items };
  await present("stage", blank).importFromJSON(JSON.stringify(file));
  const found: unknown = game.actors.get(IDS.imported);
  const actor = present("stage", isCreature(found) ? found : null);
  expectSame("hp", actor.system.hp.value, 7);
  expectSame("attacks", itemsOfType(actor, "weapon")[0]?.system.count, 2);
}

async function hookOptions(stage: () => Stage): Promise<void> {
  const { hero, foe } = stage();
  const heard: string[] = [];
  const add = (_document: unknown, _data: unknown, options: object): void => {
    if ("selfCheckGiven" in options) Object.assign(options, { selfCheckAdded: true });
  };
  const hear = ({ type }: { type: string }, options: object): void => {
    if ("selfCheckAdded" in options) heard.push(type);
  };
  const hooks = [
    ["preUpdateActor", Hooks.on("preUpdateActor", add)],
    ["preCreateChatMessage", Hooks.on("preCreateChatMessage", add)],
    ["updateActor", Hooks.on("updateActor", (actor, _changed, options) => hear(actor, options))],
    ["createChatMessage", Hooks.on("createChatMessage", hear)],
  ] as const;
  try {
    for (const { actor } of [hero, foe])
      await (actor as Writable).update({ "system.coins.gp": 1 }, { selfCheckGiven: true });
    await (await whisperNote(game.user, { selfCheckGiven: true })).delete();
  } finally {
    for (const [hook, id] of hooks) Hooks.off(hook, id);
  }
  expectSame("heard", heard.join(), "character,monster,base");
}

/** As a blast's damage is written: each token's own amount, and all at once. */
async function manyTokens(stage: () => Stage): Promise<void> {
  const wanted = [1, 2, 3, 4].map((lost) => STAGE_HP - lost);
  const actors = await addFoes(
    stage(),
    wanted.map(() => ({})),
  );
  await Promise.all(
    actors.map((actor, place) =>
      (actor as Writable).update({ system: { hp: { value: wanted[place] }, ledger: [] } }),
    ),
  );
  expectSame("hp", actors.map(({ system }) => system.hp.value).join(), wanted.join());
}

/** An author can always read their own whisper, so the test message is given an author who isn't connected. */
async function otherAuthor(): Promise<void> {
  const absent = game.users.find(({ active }) => !active);
  needs("absentUser", absent !== undefined);
  const message = await whisperNote(absent);
  await message.update({ flavor: t("SelfCheck.title") });
  const { author, _stats } = message;
  await message.delete();
  expectSame("author", author === absent, true);
  expectSame("lastWriter", _stats.lastModifiedBy === game.user.id, true);
}

async function readOnlySheet(): Promise<void> {
  needs("lockedPack", game.packs.get(`${SYSTEM_ID}.weapons`)?.locked === true);
  await withSheet(await fromUuid(packedUuid("weapons/sword", "Item")), async ({ element }) => {
    present("sheet", element.querySelector(".pen-sheet :disabled"));
    expectSame("buttons", element.querySelectorAll(".pen-sheet button:enabled").length, 0);
  });
}

async function textEditor(): Promise<void> {
  await withSheet(await makeItem("gear"), async ({ element }) => {
    const editor = present("editor", element.querySelector("prose-mirror"));
    expectSame("editorOpen", isBeingWritten(editor), false);
    Object.assign(editor, { open: true });
    await expectSoon("editorOpen", () => isBeingWritten(editor), true);
  });
}

async function namesAsText(): Promise<void> {
  const given = keptAsText(`<p>[[1d6]] @UUID[Actor.${IDS.hero}]</p>`);
  const html = await foundry.applications.ux.TextEditor.implementation.enrichHTML(given);
  expectSame("links", new DOMParser().parseFromString(html, "text/html").querySelectorAll("a").length, 0);
}

async function findElements(...selectors: string[]): Promise<void> {
  for (const selector of selectors)
    expectSame("element", mainPage.querySelector(selector) && selector, selector);
}

async function mapElement(): Promise<void> {
  needs("scene", canvas.ready);
  await findElements("#board");
}

/** Opening the real HUD needs a token in view, so an empty element is given its styles. */
async function hudStyles(): Promise<void> {
  const hud = Object.assign(document.createElement("div"), { id: "token-hud", className: "placeable-hud" });
  (mainPage.querySelector("#hud") ?? mainPage.body).append(hud);
  const { position, overflow } = getComputedStyle(hud);
  hud.remove();
  expectSame("positioned", position !== "static", true);
  expectSame("overflow", overflow, "visible");
}

/** By their words in PENNETRA.SelfCheck.Assumed, which docs/foundry-apis.md quotes. */
const ASSUMPTIONS: Record<string, (stage: () => Stage) => Promise<void>> = {
  packedLevel,
  floorHeight,
  oldMacro,
  oldToken,
  importData,
  hookOptions,
  manyTokens,
  otherAuthor,
  readOnlySheet,
  textEditor,
  namesAsText,
  hotbar: () => findElements("#hotbar"),
  mapElement,
  hudStyles,
  sidebar: () => findElements(".pen-campaign", ".pen-open-bestiary"),
};

export function assumptionChecks(stage: () => Stage): Check[] {
  return Object.entries(ASSUMPTIONS).map(([words, run]) => ({
    name: t(`SelfCheck.Assumed.${words}`),
    run: () => run(stage),
  }));
}
