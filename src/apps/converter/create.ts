import { t } from "../../i18n.ts";
import { toActorData } from "../../statblock/index.ts";
import type { MonsterDraft } from "./draft.ts";

/** Foundry redraws its sidebar after each request, and sends each to every user in one message. */
const BATCH = 50;

async function folderId(name: string): Promise<string | null> {
  if (!name || !game.user.isGM) return null;
  const existing = game.folders.find((folder) => folder.type === "Actor" && folder.name === name);
  return (existing ?? (await Folder.implementation.create({ name, type: "Actor" })))?.id ?? null;
}

/** Each draft learns of its actor, so that trying again after a stop or a failure makes no duplicates. */
export async function createMonsters(
  drafts: readonly MonsterDraft[],
  folderName: string,
  goOn: (done: number) => boolean,
): Promise<void> {
  const folder = await folderId(folderName.trim());
  const names = { monster: t("Statblock.Unnamed.monster"), attack: t("Statblock.Unnamed.attack") };
  for (let done = 0; done < drafts.length && goOn(done); done += BATCH) {
    const data = drafts.slice(done, done + BATCH).map((draft) => {
      draft.actorId = foundry.utils.randomID();
      return {
        ...toActorData(draft.edited.monster, draft.conversion.original, names),
        _id: draft.actorId,
        folder,
      };
    });
    await Actor.implementation.createDocuments(data as unknown as Actor.CreateData[], { keepId: true });
  }
}
