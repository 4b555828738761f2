import { icon } from "../../constants.ts";
import { type ActorOf, isActorOfType } from "../../data/guards.ts";
import { warn } from "../../i18n.ts";
import { hpPerLevel, isOn } from "../../settings.ts";
import {
  type Entry,
  entryOf,
  factsOf,
  INDEX_FIELDS,
  numbersByRules,
  type StoredMonster,
  WORLD,
} from "./entry.ts";

type Pack = foundry.documents.collections.CompendiumCollection.Any;
type Indexed = StoredMonster & { _id: string; uuid: string; type: string };

const pictureOf = ({ img }: StoredMonster): string => img || icon("monster-grasp");

function worldEntry(actor: ActorOf<"monster">): Entry {
  const stored = actor._source as unknown as StoredMonster;
  const { hp, defense } = actor.system;
  const known = actor.testUserPermission(game.user, "OBSERVER");
  const facts = known ? factsOf(stored, { hp: hp.max, defense }) : null;
  return entryOf({ uuid: actor.uuid ?? "", name: actor.name, img: pictureOf(stored), source: WORLD, facts });
}

async function packEntries(pack: Pack): Promise<Entry[]> {
  const settings = { hpPerLevel: hpPerLevel(), shieldBonus: isOn("shieldBonus") };
  const index = await pack.getIndex({ fields: INDEX_FIELDS as never[] });
  return (index.contents as unknown as Indexed[])
    .filter(({ type }) => type === "monster")
    .map((indexed) => {
      // An index misses edits to a monster's items, but whatever has been edited is loaded already.
      const loaded: unknown = pack.has(indexed._id) && pack.get(indexed._id)?._source;
      const stored = (loaded || indexed) as StoredMonster;
      const facts = factsOf(stored, numbersByRules(stored, settings));
      const { uuid, name } = indexed;
      return entryOf({ uuid, name, img: pictureOf(stored), source: pack.collection, facts });
    });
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
