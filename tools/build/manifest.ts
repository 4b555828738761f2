import { filesUnder, SYSTEM, writeJson } from "../files.ts";
import { readManifest } from "../manifest.ts";
import { documentTypes, loadModels } from "../models.ts";

export async function buildManifest(): Promise<void> {
  const manifest = readManifest();
  const isFilled = (pack: string): boolean =>
    filesUnder(`packs/${pack}`).some((file) => file.endsWith(".yaml"));
  const release = process.env.PENNETRA_RELEASE;
  writeJson(`${SYSTEM}/system.json`, {
    ...manifest,
    documentTypes: documentTypes(await loadModels()),
    packs: manifest.packs.filter((pack) => isFilled(pack.name)),
    packFolders: manifest.packFolders.map((folder) => ({ ...folder, packs: folder.packs.filter(isFilled) })),
    ...(release && releaseUrls(release, manifest.version)),
  });
}

/** Takes `https://github.com/OWNER/NAME@TAG`. Foundry polls `manifest` for updates, so that one is the latest. */
export function releaseUrls(release: string, version: string): Record<string, string> {
  const [, url, tag] = /^(https:\/\/.+)@([^@]+)$/.exec(release) ?? [];
  if (!url || !tag) throw new Error(`PENNETRA_RELEASE must be REPOSITORY_URL@TAG, not ${release}.`);
  if (tag !== `v${version}`) throw new Error(`The tag is ${tag}, but package.json has version ${version}.`);
  return {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/system.json`,
    download: `${url}/releases/download/${tag}/pennetra.zip`,
  };
}
