import { icon } from "../../constants.ts";
import { isActorOfType, type Monster } from "../../data/guards.ts";
import { warn } from "../../notifications.ts";
import { hpPerLevel } from "../../settings.ts";
import {
  entryOf,
  factsOf,
  INDEX_FIELDS,
  numbersByRules,
  WORLD,
  type Entry,
  type Facts,
  type StoredMonster,
} from "./entry.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type Indexed = StoredMonster & { uuid: string; type: string };

const pictureOf = ({ img }: StoredMonster): string => img || icon("monster-grasp");

const sourceOf = (actor: Monster): StoredMonster => actor._source as unknown as StoredMonster;

function factsOfActor(actor: Monster): Facts {
  return factsOf(sourceOf(actor), { hp: actor.system.hp.max, defense: actor.system.defense });
}

function worldEntry(actor: Monster): Entry {
  const facts = actor.testUserPermission(game.user, "OBSERVER") ? factsOfActor(actor) : null;
  return entryOf({
    uuid: actor.uuid ?? "",
    name: actor.name,
    img: pictureOf(sourceOf(actor)),
    source: WORLD,
    facts,
  });
}

async function packEntries(pack: Pack): Promise<Entry[]> {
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

/** With its attacks' numbers and its gear, which no index has. Undefined until its document is loaded. */
export function completed(entry: Entry): Entry | undefined {
  if (entry.source === WORLD) return entry;
  const actor: unknown = game.packs.get(entry.source)?.get(entry.uuid.split(".").at(-1) ?? "");
  return isActorOfType(actor, "monster") ? { ...entry, facts: factsOfActor(actor) } : undefined;
}

/** Every monster that this user may see, in order of name. No pack's documents are loaded. */
export async function loadCatalog(): Promise<Entry[]> {
  const packs = game.packs.filter((pack) => pack.documentName === "Actor" && pack.visible);
  const packed = await Promise.all(
    packs.map((pack) =>
      packEntries(pack).catch((error: unknown) => {
        warn("Bestiary.unreadable", { pack: pack.title, reason: String(error) });
        return [];
      }),
    ),
  );
  const actors: unknown[] = game.actors.filter((actor) => actor.visible);
  const inWorld = actors.filter((actor) => isActorOfType(actor, "monster")).map(worldEntry);
  const { compare } = new Intl.Collator(game.i18n.lang, { numeric: true });
  return [...inWorld, ...packed.flat()].sort((a, b) => compare(a.name, b.name));
}

/** A blow to a token's own copy of a monster changes nothing that is listed. */
function concernsMonster(document: unknown): boolean {
  if (isActorOfType(document, "monster")) return !document.isToken;
  return document instanceof foundry.abstract.Document && concernsMonster(document.parent);
}

/** Calls back whenever the catalog may have changed, until the function that it returns is called. */
export function watchCatalog(onChange: () => void): () => void {
  const hooks = Hooks as unknown as {
    on(hook: string, listener: (document: unknown) => void): number;
    off(hook: string, id: number): void;
  };
  const writes = (names: string[]): string[] =>
    names.flatMap((name) => ["create", "update", "delete"].map((action) => action + name));
  const onDocument = (document: unknown): void => {
    if (concernsMonster(document)) onChange();
  };
  // Who may see a pack is a setting. Only its directory hears of one being added or deleted.
  const listening = [
    ...writes(["Actor", "Item", "ActiveEffect"]).map((hook) => ({ hook, id: hooks.on(hook, onDocument) })),
    ...[...writes(["Setting"]), "renderCompendiumDirectory"].map((hook) => ({
      hook,
      id: hooks.on(hook, onChange),
    })),
  ];
  return () => {
    for (const { hook, id } of listening) hooks.off(hook, id);
  };
}
