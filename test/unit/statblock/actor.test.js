import { expect, test } from "vitest";
import { toActorData } from "../../../src/statblock/index.ts";
import { validateDocument } from "../../../table/common/index.ts";
import { loadModels } from "../../../tools/models.ts";
import { SAMPLES, TRICKY } from "./samples.js";
import { convertAll } from "./support.js";

const EXTREME = "Imp: AC -9, HD 999, Att 99 × bite (999d999) or longbow or sting (999), ML 1";

test("the data models take every converted monster without changing or dropping a value", async () => {
  const dataModels = await loadModels();
  const texts = [
    EXTREME,
    ...TRICKY,
    ...Object.values(SAMPLES).flatMap((samples) => samples.map(([text]) => text)),
  ];
  const conversions = texts.flatMap(convertAll);
  expect(conversions).toHaveLength(texts.length);
  for (const { monster, original } of conversions) {
    const actor = toActorData(monster, original, { monster: "Unnamed", attack: "Attack" });
    expect(validateDocument("Actor", structuredClone(actor), { dataModels })).toMatchObject(actor);
  }
});
