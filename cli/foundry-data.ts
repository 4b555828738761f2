import { readFileSync, statSync } from "node:fs";
import { homedir } from "node:os";
import path from "node:path";
import { userDataHome } from "./paths.ts";

/** Foundry's `Data` folder, from the folder that the user named or else from the usual places. */
export function findFoundryData(named?: string): string {
  if (named !== undefined) {
    const folder = path.resolve(named);
    if (!isFolder(folder)) throw new Error(`${folder} is not a folder.`);
    const data = dataIn(folder);
    if (data) return data;
    throw new Error(
      `${folder} is not Foundry's user data: it has no Data/systems and Data/worlds. ` +
        `Foundry shows the right folder as "User Data Path" in its configuration.`,
    );
  }
  const places = usualPlaces();
  const data = places.map((place) => dataIn(movedTo(place) ?? place)).find(Boolean);
  if (data) return data;
  throw new Error(
    `Foundry's user data is not in ${places.join(" or ")}. Name the folder: pennetra install DATA_DIR`,
  );
}

/** One field of a JSON file, if the file can be read and the field is text. */
export function textField(file: string, field: string): string | undefined {
  try {
    const value = (JSON.parse(readFileSync(file, "utf8")) as Record<string, unknown>)[field];
    return typeof value === "string" && value !== "" ? value : undefined;
  } catch {
    return undefined;
  }
}

function usualPlaces(): string[] {
  const fromEnvironment = process.env.FOUNDRY_VTT_DATA_PATH;
  if (fromEnvironment) return [fromEnvironment];
  const servers = process.platform === "linux" ? [homedir(), "/local"] : [];
  return [userDataHome(), ...servers].map((home) => path.join(home, "FoundryVTT"));
}

/** When the user data has been moved, the usual place keeps only a note of where it went. */
function movedTo(place: string): string | undefined {
  return textField(path.join(place, "Config", "options.json"), "dataPath");
}

/** People name either the user data folder or the Data folder inside it. */
function dataIn(folder: string): string | undefined {
  return [path.join(folder, "Data"), folder].find((data) =>
    ["systems", "worlds"].every((name) => isFolder(path.join(data, name))),
  );
}

function isFolder(file: string): boolean {
  try {
    return statSync(file).isDirectory();
  } catch {
    return false;
  }
}
