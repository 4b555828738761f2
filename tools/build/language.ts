import { readdirSync } from "node:fs";
import { parseDocument } from "yaml";
import { type Data, isData } from "../data.ts";
import { filesUnder, fromRoot, inFile, readText, SYSTEM, write } from "../files.ts";

/** Merges each lang/CODE/TOPIC.json into the one file that Foundry loads for that language. */
export function buildLanguages(): void {
  for (const folder of readdirSync(fromRoot("lang"), { withFileTypes: true })) {
    if (!folder.isDirectory()) continue;
    const topics = Object.fromEntries(
      filesUnder(`lang/${folder.name}`).map((file) => [file, readText(file)]),
    );
    write(`${SYSTEM}/lang/${folder.name}.json`, JSON.stringify(mergeTopics(topics)));
  }
}

/** Takes JSON text by file name. A key that is both a string and a prefix would break the whole language. */
export function mergeTopics(topics: Record<string, string>): Data {
  const strings = new Map<string, { text: string; file: string }>();
  for (const [file, json] of Object.entries(topics)) {
    for (const [key, text] of inFile(file, () => flatten(parseStrictly(json), []))) {
      const earlier = strings.get(key);
      if (earlier) throw new Error(`${key} is defined in both ${earlier.file} and ${file}.`);
      strings.set(key, { text, file });
    }
  }

  const merged: Data = {};
  for (const [key, { text, file }] of strings) {
    const parts = key.split(".");
    let branch = merged;
    for (const [index, part] of parts.slice(0, -1).entries()) {
      const prefix = parts.slice(0, index + 1).join(".");
      const clash = strings.get(prefix);
      if (clash)
        throw new Error(`${prefix} is a string in ${clash.file}, and a prefix of ${key} in ${file}.`);
      const child = branch[part];
      branch = branch[part] = isData(child) ? child : {};
    }
    branch[parts.at(-1) ?? key] = text;
  }
  return merged;
}

function parseStrictly(json: string): unknown {
  const value: unknown = JSON.parse(json);
  // JSON.parse keeps the last of two equal keys in silence. A YAML parser reads JSON too, and objects.
  const repeat = parseDocument(json).errors.find((error) => error.code === "DUPLICATE_KEY");
  if (repeat) throw new Error(`the key on line ${repeat.linePos?.[0].line} is defined twice.`);
  return value;
}

function flatten(value: unknown, path: string[]): [key: string, text: string][] {
  if (typeof value === "string") return [[path.join("."), value]];
  if (!isData(value)) throw new Error(`${path.join(".")} must be a string or an object.`);
  return Object.entries(value).flatMap(([key, child]) => flatten(child, [...path, key]));
}
