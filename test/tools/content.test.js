import { beforeAll, expect, test } from "vitest";
import { maneuverDie, rageSteps } from "../../src/rules/classes.ts";
import { coveredPoints } from "../../src/rules/coverage.ts";
import { readManifest } from "../../tools/manifest.ts";
import { loadModels } from "../../tools/models.ts";
import { expandSources } from "../../tools/packs/expand.ts";
import { idOf } from "../../tools/packs/ids.ts";
import { readSources } from "../../tools/packs/source.ts";

let documents;
const system = (address) => documents.get(address).system;

beforeAll(async () => {
  const manifest = readManifest();
  documents = expandSources(readSources(manifest.packs, "packs"), await loadModels(), manifest);
});

test.each([
  ["dagger", 4, 6, 4],
  ["sword", 6, 6, 4],
  ["greataxe", 6, 8, 5],
  ["bow", 6, 6, 4],
])("%s has Penetration d%i, Damage d%i and flat damage %i", (slug, penetration, damageDie, flatDamage) => {
  expect(system(`weapons/${slug}`)).toMatchObject({ penetration, damageDie, flatDamage });
});

test.each([
  ["padded", 10, 1, 2],
  ["leather", 10, 2, 2],
  ["studded-leather", 10, 3, 2],
  ["chain-shirt", 15, 4, 3],
  ["breastplate", 12, 6, 3],
  ["splint-mail", 18, 5, 3],
  ["banded-mail", 18, 5, 3],
  ["half-plate", 16, 6, 4],
  ["full-plate", 20, 6, 4],
])(
  "the regions of %s give its printed Coverage Factor of %i, with DR %i and Defense %i",
  (slug, ...printed) => {
    const { coverage, dr, defense } = system(`armor/${slug}`);
    expect([coveredPoints(coverage), dr, defense]).toEqual(printed);
  },
);

test.each([
  ["buckler", 2, 1],
  ["light-wooden-shield", 4, 2],
  ["light-metal-shield", 5, 2],
  ["heavy-wooden-shield", 7, 3],
  ["heavy-metal-shield", 8, 3],
  ["tower-shield", 15, 0],
])("%s parries at +%i, with %i extra parries", (slug, parryBonus, extraParries) => {
  expect(system(`armor/${slug}`)).toMatchObject({ parryBonus, extraParries, tower: slug === "tower-shield" });
});

test("the classes' features give the right dice at each level", () => {
  const byId = new Map([...documents.values()].map((document) => [document._id, document]));
  const featuresAt = (address, level) =>
    system(address)
      .grants.filter((grant) => grant.level <= level)
      .map(({ uuid }) => byId.get(uuid.split(".").at(-1)).system);

  expect([1, 2, 3, 4].map((level) => maneuverDie(featuresAt("classes/fighter", level), true))).toEqual([
    0, 4, 5, 6,
  ]);
  expect([1, 2, 3, 4].map((level) => rageSteps(featuresAt("classes/barbarian", level)))).toEqual([
    1, 1, 1, 2,
  ]);
});

test("a ready-made character has the features of its level, marked as granted", () => {
  const features = documents.get("characters/fighter").items.filter(({ type }) => type === "feature");
  expect(features.map(({ flags }) => flags.pennetra)).toEqual(
    ["defend", "mighty-maneuvers"].map((slug) => ({
      grantedBy: "fighter",
      grant: `Compendium.pennetra.classes.Item.${idOf(`classes/${slug}`)}`,
    })),
  );
});

test.each([
  ["characters/fighter", { actorLink: true, disposition: 1, sight: { enabled: true }, width: 1 }],
  ["monsters/ogre", { actorLink: false, disposition: -1, sight: { enabled: false }, width: 2, height: 2 }],
])("the token of %s", (address, token) => {
  expect(documents.get(address).prototypeToken).toMatchObject({ ...token, bar1: { attribute: "hp" } });
});
