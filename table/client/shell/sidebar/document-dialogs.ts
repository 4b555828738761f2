import { DialogV2 } from "../../applications/api/dialog.ts";
import { type Child, h } from "../../applications/dom.ts";
import { createSelectInput, createTextInput, labelled } from "../../applications/fields.ts";
import { asText, type Data, type Doc, host, translate } from "../../applications/host.ts";

const LEVELS = ["None", "Limited", "Observer", "Owner"].map((label, value) => ({ label, value }));

async function ask(title: string, label: string, ...fields: Child[]): Promise<Data | null> {
  const content = h("div", {}, ...fields);
  return (await DialogV2.input({ window: { title }, content, ok: { label } })) as Data | null;
}

export async function askToCreate(documentName: string): Promise<Doc | undefined> {
  const types = Object.keys(host.game.system.documentTypes[documentName] ?? {});
  const options = types.map((value) => ({ value, label: translate(`TYPES.${documentName}.${value}`) }));
  const fallback = `New ${documentName}`;
  const answer = await ask(
    `Create ${documentName}`,
    "Create",
    labelled("Name", createTextInput({ name: "name", placeholder: fallback, autofocus: true })),
    types.length > 0 && labelled("Type", createSelectInput({ name: "type", options })),
  );
  if (!answer) return undefined;
  return host
    .getDocumentClass(documentName)
    .create({ ...answer, name: asText(answer.name).trim() || fallback });
}

export async function askForOwnership(document: Doc): Promise<void> {
  const players = host.game.users.contents.filter((user) => !user.isGM);
  const selects = [{ id: "default", name: "All players" }, ...players].map(({ id, name }) => {
    const blank = id === "default" ? undefined : "Default";
    return labelled(
      name,
      createSelectInput({ name: id, options: LEVELS, blank, value: document.ownership[id] }),
    );
  });
  const answer = await ask(`Ownership: ${document.name}`, "Save", ...selects);
  if (!answer) return;
  const levels = Object.entries({ ...document.ownership, ...answer }).filter(([, level]) => level !== "");
  const ownership = Object.fromEntries(levels.map(([id, level]) => [id, Number(level)]));
  await document.update({ ownership }, { diff: false, recursive: false });
}

export async function askToDelete(document: Doc): Promise<void> {
  const content = h("div", {}, h("p", {}, `Delete ${document.name}? This can't be undone.`));
  if (await DialogV2.confirm({ window: { title: `Delete ${document.documentName}` }, content })) {
    await document.delete();
  }
}
