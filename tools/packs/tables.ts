import type { Data } from "../data.ts";
import { embed, PICTURE_KEYS, type Place, pictureOf, requirePicture } from "./document.ts";
import { uuidOf } from "./links.ts";
import { toHtml } from "./markdown.ts";
import { allowOnly, dataAt, listAt, optionalTextAt, textAt } from "./source.ts";

const TABLE_KEYS = ["name", ...PICTURE_KEYS, "description", "formula", "results", "flags"];
const RESULT_KEYS = ["name", "text", "document", "weight", ...PICTURE_KEYS, "flags"];

export function expandTable(data: Data, place: Place): Data {
  allowOnly(data, TABLE_KEYS);
  const img = requirePicture(data, "icons");
  const formula = optionalTextAt(data, "formula");
  const [lowest, highest] = formula ? spanOf(formula) : [1];

  let next = lowest;
  const results = embed(place, "results", listAt(data, "results", "text"), (result) => {
    const weight = result.weight ?? 1;
    if (typeof weight !== "number" || !Number.isInteger(weight) || weight < 1) {
      throw new Error("weight must be a whole number above 0.");
    }
    next += weight;
    return { ...expandResult(result, place, img), weight, range: [next - weight, next - 1], drawn: false };
  });
  if (results.length === 0) throw new Error("it needs some results.");
  if (formula && next - 1 !== highest) {
    throw new Error(
      `${formula} rolls ${lowest} to ${highest}, but the results cover ${lowest} to ${next - 1}.`,
    );
  }
  return {
    name: textAt(data, "name"),
    img,
    description: toHtml(optionalTextAt(data, "description") ?? "", place.file),
    formula: formula ?? `1d${next - 1}`,
    replacement: true,
    displayRoll: true,
    results,
    flags: dataAt(data, "flags"),
  };
}

function spanOf(formula: string): [lowest: number, highest: number] {
  const [, count, faces] = /^(\d+)d(\d+)$/.exec(formula) ?? [];
  if (!count || !faces) throw new Error(`formula must be plain dice such as 2d6, not ${formula}.`);
  return [Number(count), Number(count) * Number(faces)];
}

function expandResult(result: Data, place: Place, tableImage: string): Data {
  allowOnly(result, RESULT_KEYS);
  const address = optionalTextAt(result, "document");
  const source = address ? place.library.sources.get(address) : undefined;
  if (address && !source) throw new Error(`dead link to ${address}.`);
  const name = optionalTextAt(result, "name") ?? (source ? textAt(source.data, "name") : "");
  const text = name ? (optionalTextAt(result, "text") ?? "") : textAt(result, "text");
  return {
    type: source ? "document" : "text",
    name,
    description: toHtml(text, place.file),
    img: pictureOf(result, "icons") ?? (source && pictureOf(source.data, "icons")) ?? tableImage,
    ...(source && { documentUuid: uuidOf(source) }),
    flags: dataAt(result, "flags"),
  };
}
