import { missingLevels } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";
import { isActorOfType } from "../../data/guards.ts";
import { copiesOf, worldCopyOf } from "../../documents/world-copy.ts";
import { t } from "../../i18n.ts";
import { inform, messageOf, warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { PACKED_IDS } from "../../packed.ts";
import { Dialog } from "../common/dialog.ts";
import { showSheet } from "../common/show-sheet.ts";

// What is imported keeps its id. That is how map pins find their pages, and how a second import knows what is there.
const SCENE_ID = PACKED_IDS["scenes/onions"];
const JOURNAL_ID = PACKED_IDS["delve/onions"];
const FOLDER_ID = "pennetraOnions00";
const MAP = "systems/pennetra/assets/onions.svg";
const KEEP_ID = { keepId: true } as const;
const AS_PACKED = { keepId: true, clearFolder: true } as const;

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

/** Each actor of the delve, with the id that it has in this world or will be given. */
type ActorIds = Map<Actor.Implementation, string>;

function isHireling(actor: unknown): boolean {
  return isActorOfType(actor, "character") && actor.system.hireling !== null;
}

/**
 * The world's copy of one of the delve's actors. A character is found even if renamed. A hireling is found
 * only by id, since two porters are different people.
 */
function standInFor(actor: Actor.Implementation): Actor.Implementation | undefined {
  if (isHireling(actor)) return game.actors.get(actor.id ?? "");
  const uuid = actor.uuid ?? "";
  const copy = actor.type === "character" ? copiesOf(uuid)[0] : worldCopyOf({ uuid, name: actor.name });
  return copy ?? game.actors.get(actor.id ?? "");
}

async function castOf(scene: Scene.Implementation): Promise<ActorIds> {
  const { tokens } = scene.toObject();
  const placed = game.scenes.get(SCENE_ID)?.tokens;
  const tokenIdOf = new Map(tokens.map(({ _id, actorId }) => [actorId ?? "", _id ?? ""]));
  const parts = [...tokenIdOf].map(async ([id, tokenId]) => {
    const actor = await packed(Actor.implementation, id, "monsters", "characters", "hirelings");
    return [actor, placed?.get(tokenId)?.actorId ?? standInFor(actor)?.id ?? id] as const;
  });
  return new Map(await Promise.all(parts));
}

function worldId(cast: ActorIds, packedId: string): string {
  return [...cast].find(([{ id }]) => id === packedId)?.[1] ?? packedId;
}

/** A hireling takes their token's name, and waits outside the party where the players can find them. */
function forHire(actor: Actor.Implementation, scene: Scene.Implementation): object {
  const name = scene.toObject().tokens.find(({ actorId }) => actorId === actor.id)?.name ?? actor.name;
  const ownership = { default: CONST.DOCUMENT_OWNERSHIP_LEVELS.LIMITED };
  return { name, prototypeToken: { name }, ownership, flags: { pennetra: { elsewhere: true } } };
}

async function importActors(
  cast: ActorIds,
  scene: Scene.Implementation,
  folderName: string,
): Promise<number> {
  const missing = [...cast].filter(([, id]) => !game.actors.has(id));
  if (missing.length === 0) return 0;
  if (!game.folders.has(FOLDER_ID))
    await Folder.create({ _id: FOLDER_ID, name: folderName, type: "Actor" }, KEEP_ID);
  const sources = missing.map(([actor, id]) => ({
    ...foundry.utils.mergeObject(
      game.actors.fromCompendium(actor, AS_PACKED),
      isHireling(actor) ? forHire(actor, scene) : {},
    ),
    _id: id,
    folder: FOLDER_ID,
  }));
  return (await Actor.createDocuments(sources as Actor.CreateData[], KEEP_ID)).length;
}

/** Links to what has been imported lead to the world's copy, which is the one that the GM can change. */
function withWorldLinks(html: string, cast: ActorIds): string {
  return html.replaceAll(
    /Compendium\.pennetra\.\w+\.(Actor|JournalEntry)\.(\w+)/g,
    (whole, kind: string, packedId: string) => {
      const id = worldId(cast, packedId);
      return id === JOURNAL_ID || game.actors.has(id) ? `${kind}.${id}` : whole;
    },
  );
}

async function importJournal(journal: JournalEntry.Implementation, cast: ActorIds): Promise<number> {
  if (game.journal.has(JOURNAL_ID)) return 0;
  const source = game.journal.fromCompendium(journal, AS_PACKED);
  for (const { text } of source.pages) text.content &&= withWorldLinks(text.content, cast);
  return Number(Boolean(await JournalEntry.create(source, KEEP_ID)));
}

async function importScene(scene: Scene.Implementation, cast: ActorIds): Promise<number> {
  if (game.scenes.has(SCENE_ID)) return 0;
  const source = game.scenes.fromCompendium(scene, AS_PACKED);
  for (const token of source.tokens) {
    token.actorId = worldId(cast, token.actorId ?? "");
    if (token.actorLink) token.name = game.actors.get(token.actorId)?.prototypeToken.name ?? token.name;
  }
  const data = { ...source, ...missingLevels(source, MAP), navigation: true, active: !game.scenes.active };
  return Number(Boolean(await Scene.create(data as Scene.CreateData, KEEP_ID)));
}

/** Players in the middle of another scene stay there unless the GM says so. */
async function offerToActivate(scene: Scene.Implementation): Promise<void> {
  const question = foundry.utils.escapeHTML(t("Welcome.activateQuestion", { name: scene.name }));
  const agreed = await Dialog.confirm({
    classes: [SYSTEM_ID],
    window: { title: "PENNETRA.Welcome.activate" },
    position: { width: 400 },
    content: `<p>${question}</p>`,
  });
  if (agreed) await game.scenes.get(SCENE_ID)?.activate();
}

async function importDelve(): Promise<void> {
  const scene = await packed(Scene.implementation, SCENE_ID, "scenes");
  const journal = await packed(JournalEntry.implementation, JOURNAL_ID, "delve");
  const cast = await castOf(scene);
  const added =
    (await importActors(cast, scene, journal.name)) +
    (await importJournal(journal, cast)) +
    (await importScene(scene, cast));
  inform(added ? "Welcome.imported" : "Welcome.importedAlready", { name: journal.name });
  const imported = game.scenes.get(SCENE_ID);
  if (imported && !imported.active) await imported.view();
  await showSheet(game.journal.get(JOURNAL_ID));
  if (imported && !imported.active) void once("activate the delve", () => offerToActivate(imported));
}

/** Imports whatever the world lacks of the starter delve, changes nothing that it has, and opens the journal. */
export function openDelve(): Promise<void> {
  return importDelve().catch((error: unknown) => warn("Welcome.importFailed", { error: messageOf(error) }));
}
