import type { Data } from "../data.ts";
import { inFile, messageOf } from "../files.ts";
import type { Manifest, Pack } from "../manifest.ts";
import type { Models } from "../models.ts";
import { expandActor } from "./actors.ts";
import { checkDocument } from "./checks.ts";
import { identity, type Library, type Place } from "./document.ts";
import { idOf, slugOf } from "./ids.ts";
import { expandItem } from "./items.ts";
import { expandJournal } from "./journals.ts";
import { fileKey, resolveLinks, type Targets, uuidOf } from "./links.ts";
import { expandScene } from "./scenes.ts";
import { optionalTextAt, type Source, textAt } from "./source.ts";
import { expandTable } from "./tables.ts";

const KINDS: Record<Pack["type"], { collection: string; expand: (data: Data, place: Place) => Data }> = {
  Actor: { collection: "actors", expand: expandActor },
  Item: { collection: "items", expand: expandItem },
  RollTable: { collection: "tables", expand: expandTable },
  JournalEntry: { collection: "journal", expand: expandJournal },
  Scene: { collection: "scenes", expand: expandScene },
};

/** Whole Foundry documents and their folders, by address. Throws with every faulty file named. */
export function expandSources(sources: Source[], models: Models, manifest: Manifest): Map<string, Data> {
  const library: Library = {
    models,
    sources: new Map(sources.map((source) => [source.address, source])),
    targets: targetsOf(sources),
    // Foundry refuses data from a later build than its own, and takes data with no version to be ancient.
    stats: {
      coreVersion: manifest.compatibility.minimum,
      systemId: manifest.id,
      systemVersion: manifest.version,
    },
  };
  const documents = new Map<string, Data>();
  const faults: string[] = [];
  const forEachSource = (work: (source: Source) => void): void => {
    for (const source of sources) {
      try {
        inFile(source.file, () => work(source));
      } catch (error) {
        faults.push(messageOf(error));
      }
    }
    if (faults.length > 0) throw new Error(faults.join("\n"));
  };

  forEachSource(({ pack, address, file, data: { folder, sort = 0, ...data } }) => {
    const { collection, expand } = KINDS[pack.type];
    const place = { library, file, address, collection, ids: [idOf(address)] };
    if (!Number.isInteger(sort)) throw new Error("sort must be a whole number.");
    const folderName = optionalTextAt({ folder }, "folder");
    const folderId = folderName ? addFolder(documents, pack, folderName, place) : null;
    documents.set(address, { ...identity(place), ...expand(data, place), folder: folderId, sort });
  });

  // Journal pages become targets as they are expanded, so links wait for a second pass.
  const uuids = new Set([...library.targets.values()].map((target) => target.uuid));
  forEachSource(({ address, pack }) => {
    const document = resolveLinks(documents.get(address) ?? {}, library.targets, uuids);
    checkDocument(pack.type, document, models);
    documents.set(address, document);
  });
  return documents;
}

function targetsOf(sources: Source[]): Targets {
  return new Map(
    sources.flatMap((source) => {
      const target = { uuid: uuidOf(source), name: inFile(source.file, () => textAt(source.data, "name")) };
      return [source.address, fileKey(source.file)].map((key) => [key, target] as const);
    }),
  );
}

function addFolder(documents: Map<string, Data>, pack: Pack, name: string, member: Place): string {
  const address = `${pack.name}/_folder-${slugOf(name)}`;
  const id = idOf(address);
  const place = { ...member, collection: "folders", ids: [id] };
  documents.set(address, {
    ...identity(place),
    name,
    type: pack.type,
    folder: null,
    sorting: "a",
    flags: {},
  });
  return id;
}
