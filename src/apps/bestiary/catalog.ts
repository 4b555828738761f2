import { icon } from "../../constants.ts";
import { isActorOfType, isPile, type Monster } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";
import { isGuideSetting } from "../../play/guide/store.ts";
import { hpPerLevel } from "../../settings.ts";
import { doingsOf } from "./doings.ts";
import {
  entryOf,
  factsOf,
  INDEX_FIELDS,
  numbersByRules,
  WORLD,
  type BestiaryEntry,
  type Facts,
  type StoredMonster,
} from "./entry.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type Indexed = StoredMonster & { uuid: string; type: string };

/** How many documents are loaded at a time, to read their powers. */
const BATCH = 25;

/** What each monster's powers do, by its UUID. It outlasts the documents, which Foundry lets go of. */
const doings = new Map<string, readonly string[]>();

const idOf = ({ uuid }: BestiaryEntry): string => uuid.split(".").at(-1) ?? "";

const pictureOf = ({ img }: StoredMonster): string => img || icon("monster-grasp");

const sourceOf = (actor: Monster): StoredMonster => actor._source as unknown as StoredMonster;

function factsOfActor(actor: Monster): Facts {
  const numbers = { hp: actor.system.hp.max, defense: actor.system.defense };
  return { ...factsOf(sourceOf(actor), numbers), monster: actor };
}

function worldEntry(actor: Monster): BestiaryEntry {
  const facts = actor.testUserPermission(game.user, "OBSERVER") ? factsOfActor(actor) : null;
  return entryOf({
    uuid: actor.uuid ?? "",
    name: actor.name,
    img: pictureOf(sourceOf(actor)),
    source: WORLD,
    facts,
  });
}

async function packEntries(pack: Pack): Promise<BestiaryEntry[]> {
  const perLevel = hpPerLevel();
  const index = await pack.getIndex({ fields: INDEX_FIELDS as never[] });
  return (index.contents as unknown as Indexed[])
    .filter(({ type }) => type === "monster")
    .map((stored) => {
      const facts = factsOf(stored, numbersByRules(stored, perLevel));
      return entryOf({
        uuid: stored.uuid,
        name: stored.name,
        img: pictureOf(stored),
        source: pack.collection,
        facts,
      });
    });
}

/**
 * The entry with the numbers that a pack's index lacks: those of its attacks and gear. Undefined until its
 * actor is loaded.
 */
export function completed(entry: BestiaryEntry): BestiaryEntry | undefined {
  if (entry.source === WORLD) return entry;
  const actor: unknown = game.packs.get(entry.source)?.get(idOf(entry));
  return isActorOfType(actor, "monster") ? { ...entry, facts: factsOfActor(actor) } : undefined;
}

/**
 * Filter words for what its powers do. A pack's index has no powers, so this is undefined until `readPowers`
 * has loaded it.
 */
export function doingsAt(entry: BestiaryEntry): readonly string[] | undefined {
  if (!entry.facts) return [];
  const monster = !doings.has(entry.uuid) && completed(entry)?.facts?.monster;
  if (monster) doings.set(entry.uuid, doingsOf(monster));
  return doings.get(entry.uuid);
}

/** Loads the first few of these, all from one pack. */
export async function readPowers(unread: readonly BestiaryEntry[]): Promise<void> {
  const pack = game.packs.get(unread[0]?.source ?? "");
  const batch = unread.filter(({ source }) => source === unread[0]?.source).slice(0, BATCH);
  await pack?.getDocuments({ _id__in: batch.map(idOf) }).catch((error: unknown) => {
    warn("Bestiary.unreadable", { pack: pack.title, reason: String(error) });
    for (const { uuid, source } of unread) if (source === pack.collection) doings.set(uuid, []);
  });
  // One that has gone from its pack must not be asked for again.
  for (const entry of batch) if (!doingsAt(entry)) doings.set(entry.uuid, []);
}

/** Every monster that this user may see, in order of name. No pack's documents are loaded. */
export async function loadCatalog(): Promise<BestiaryEntry[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Actor" && pack.visible);
  const packed = await Promise.all(
    packs.map((pack) =>
      packEntries(pack).catch((error: unknown) => {
        warn("Bestiary.unreadable", { pack: pack.title, reason: String(error) });
        return [];
      }),
    ),
  );
  const actors: unknown[] = game.actors.filter((actor) => actor.visible && !isPile(actor));
  const inWorld = actors.filter((actor) => isActorOfType(actor, "monster")).map(worldEntry);
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return [...inWorld, ...packed.flat()].sort((a, b) => compare(a.name, b.name));
}

/** The actor that a document is, or is part of. */
function actorOf(document: unknown): unknown {
  if (document instanceof Actor) return document;
  return document instanceof foundry.abstract.Document ? actorOf(document.parent) : null;
}

/** A token's own copy of a monster isn't listed. */
function monsterOf(document: unknown): Monster | null {
  const actor = actorOf(document);
  return isActorOfType(actor, "monster") && !actor.isToken ? actor : null;
}

// These hooks stay on while the window is closed, so that it never reopens with stale data.
for (const hook of ["createItem", "updateItem", "deleteItem", "updateActor"] as const)
  Hooks.on(hook, (document: unknown) => void doings.delete(monsterOf(document)?.uuid ?? ""));

/**
 * Calls back whenever the catalog may have changed, until the function that it returns is called. `onPartyChange` is
 * for the characters and their field guide.
 */
export function watchCatalog(onChange: () => void, onPartyChange: () => void): () => void {
  const hooks = Hooks as unknown as {
    on(hook: string, listener: (document: unknown) => void): number;
    off(hook: string, id: number): void;
  };
  const writes = (names: string[]): string[] =>
    names.flatMap((name) => ["create", "update", "delete"].map((action) => action + name));
  const onDocument = (document: unknown): void => {
    if (monsterOf(document)) onChange();
    else if (isActorOfType(actorOf(document), "character")) onPartyChange();
  };
  // Who may see a pack is a setting. Only its directory hears of one being added or deleted.
  const listening = [
    ...writes(["Actor", "Item", "ActiveEffect"]).map((hook) => ({ hook, id: hooks.on(hook, onDocument) })),
    ...[...writes(["Setting"]), "renderCompendiumDirectory"].map((hook) => ({
      hook,
      id: hooks.on(hook, (setting) => (isGuideSetting(setting) ? onPartyChange() : onChange())),
    })),
  ];
  return () => {
    for (const { hook, id } of listening) hooks.off(hook, id);
  };
}
