import { expect, test } from "vitest";
import { commonApi, validateDocument } from "../../table/common/index.ts";

const {
  data: { fields },
  abstract,
  utils,
} = commonApi(13);

class Sample extends abstract.DataModel {
  static defineSchema() {
    return {
      level: new fields.NumberField({
        required: true,
        nullable: false,
        integer: true,
        min: 1,
        max: 10,
        initial: 1,
      }),
      size: new fields.StringField({ required: true, choices: ["small", "large"], initial: "small" }),
      tags: new fields.SetField(new fields.StringField()),
      rows: new fields.ArrayField(
        new fields.SchemaField({ a: new fields.NumberField({ initial: 0 }), b: new fields.BooleanField() }),
      ),
      link: new fields.DocumentUUIDField({ type: "Item" }),
    };
  }
}

test("cleaning casts, clamps, fills defaults and drops unknown keys", () => {
  const sample = new Sample({ level: "99", size: " large ", tags: ["x"], extra: 1 });
  expect(sample.toObject()).toEqual({ level: 10, size: "large", tags: ["x"], rows: [], link: null });
  expect(sample.tags).toEqual(new Set(["x"]));
});

test.each([
  { level: "1d6" },
  { size: "huge" },
  { size: "" },
  { link: "Actor.aaaaaaaaaaaaaaaa" },
  { rows: [{ a: "x" }] },
])("the update %j is refused whole", (changes) => {
  const sample = new Sample();
  expect(() => sample.updateSource({ tags: ["kept out"], ...changes })).toThrow(Object.keys(changes)[0]);
  expect(sample.toObject()).toEqual(new Sample().toObject());
});

test("an array is replaced whole, so a dotted update loses its siblings", () => {
  const sample = new Sample({ rows: [{ a: 1, b: true }, { a: 2 }] });
  expect(sample.updateSource({ "rows.0.a": 5 })).toEqual({ rows: [{ a: 5, b: false }] });
});

test("reset drops what preparation changed", () => {
  const sample = new Sample();
  sample.level = 7;
  expect([sample.toObject().level, sample.toObject(false).level]).toEqual([1, 7]);
  sample.reset();
  expect(sample.level).toBe(1);
});

test("a field can't be shared between schemas", () => {
  const field = new fields.NumberField();
  expect(() => new fields.SchemaField({ a: field, b: field })).toThrow(/already belongs/);
});

test("a document is validated down to its children", () => {
  class Model extends abstract.TypeDataModel {
    static defineSchema = Sample.defineSchema;
  }
  const dataModels = { Actor: { hero: Model }, Item: { tool: Model } };
  const withItem = (item) =>
    validateDocument("Actor", { name: "A", type: "hero", items: [item] }, { dataModels });
  expect(withItem({ name: "B", type: "tool" }).items[0].system.level).toBe(1);
  expect(() => withItem({ name: "B", type: "tool", system: { size: "huge" } })).toThrow(
    /huge is not a valid choice/,
  );
  expect(() => withItem({ name: "B", type: "spell" })).toThrow(/spell is not a valid choice/);
});

test("merging and expanding never reach a prototype", () => {
  utils.mergeObject({}, JSON.parse('{"__proto__": {"polluted": 1}}'));
  utils.expandObject({ "constructor.prototype.polluted": 1, "__proto__.polluted": 1 });
  expect({}.polluted).toBeUndefined();
});
