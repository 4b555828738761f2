import { missingLevels } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { inform, messageOf, warn } from "../../notifications.ts";
import { PACKED_IDS } from "../../packed.ts";
import { createQueue } from "../../queue.ts";
import { showSheet } from "../common/show-sheet.ts";

// Every id is kept. That is how tokens find their actors and map pins their pages, and how a second import
// knows what is there.
const SCENE_ID = PACKED_IDS["scenes/onions"];
const JOURNAL_ID = PACKED_IDS["delve/onions"];
const FOLDER_ID = "pennetraOnions00";
const MAP = "systems/pennetra/assets/onions.svg";
const KEEP_ID = { keepId: true } as const;
const AS_PACKED = { keepId: true, clearFolder: true } as const;

const inOrder = createQueue();

async function packed<Kind>(
  kind: abstract new (...args: never) => Kind,
  id: string,
  ...packs: string[]
): Promise<Kind> {
  for (const name of packs) {
    const pack = game.packs.get(`${SYSTEM_ID}.${name}`);
    const document: unknown = pack?.index.has(id) && (await pack.getDocument(id));
    if (document instanceof kind) return document;
  }
  throw new Error(t("Welcome.missing", { uuid: id }));
}

async function importActors(scene: Scene.Implementation, folderName: string): Promise<number> {
  const ids = new Set(scene.toObject().tokens.map(({ actorId }) => actorId ?? ""));
  const missing = [...ids].filter((id) => !game.actors.has(id));
  if (missing.length === 0) return 0;
  const actors = await Promise.all(
    missing.map((id) => packed(Actor.implementation, id, "monsters", "characters")),
  );
  if (!game.folders.has(FOLDER_ID))
    await Folder.create({ _id: FOLDER_ID, name: folderName, type: "Actor" }, KEEP_ID);
  const sources = actors.map((actor) => ({
    ...game.actors.fromCompendium(actor, AS_PACKED),
    folder: FOLDER_ID,
  }));
  return (await Actor.createDocuments(sources as Actor.CreateData[], KEEP_ID)).length;
}

/** Links to what has been imported lead to the world's copy, which is the one that the GM can change. */
function withWorldLinks(html: string): string {
  return html.replaceAll(
    /Compendium\.pennetra\.\w+\.((Actor|JournalEntry)\.(\w+))/g,
    (whole, local: string, _, id: string) => (id === JOURNAL_ID || game.actors.has(id) ? local : whole),
  );
}

async function importJournal(journal: JournalEntry.Implementation): Promise<number> {
  if (game.journal.has(JOURNAL_ID)) return 0;
  const source = game.journal.fromCompendium(journal, AS_PACKED);
  for (const { text } of source.pages) text.content &&= withWorldLinks(text.content);
  return Number(Boolean(await JournalEntry.create(source, KEEP_ID)));
}

async function importScene(scene: Scene.Implementation): Promise<number> {
  if (game.scenes.has(SCENE_ID)) return 0;
  const source = game.scenes.fromCompendium(scene, AS_PACKED);
  const data = { ...source, ...missingLevels(source, MAP), navigation: true, active: !game.scenes.active };
  return Number(Boolean(await Scene.create(data as Scene.CreateData, KEEP_ID)));
}

async function importDelve(): Promise<void> {
  const scene = await packed(Scene.implementation, SCENE_ID, "scenes");
  const journal = await packed(JournalEntry.implementation, JOURNAL_ID, "delve");
  const added =
    (await importActors(scene, journal.name)) + (await importJournal(journal)) + (await importScene(scene));
  inform(added ? "Welcome.imported" : "Welcome.importedAlready", { name: journal.name });
  // Players in the middle of another scene stay there.
  const imported = game.scenes.get(SCENE_ID);
  if (imported && !imported.active) await imported.view();
  await showSheet(game.journal.get(JOURNAL_ID));
}

/** Imports whatever the world lacks of the starter delve, changes nothing that it has, and opens the journal. */
export function openDelve(): Promise<void> {
  return inOrder(importDelve).catch((error: unknown) =>
    warn("Welcome.importFailed", { error: messageOf(error) }),
  );
}
