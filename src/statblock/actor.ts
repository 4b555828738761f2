import type { ConvertedMonster } from "./monster.ts";
import { isWeapon } from "./read/attack-words.ts";
import type { Defense } from "./specials/defenses.ts";
import type { MonsterPower } from "./specials/powers.ts";
import { capitalized } from "./text.ts";
import type { MonsterAttack } from "./weapons.ts";

/** What to call a monster or an attack that the text leaves unnamed, in the user's language. */
export interface FallbackNames {
  monster: string;
  attack: string;
}

interface DocumentData<Type extends string> {
  name: string;
  type: Type;
  system: Record<string, unknown>;
}

export interface ActorData extends DocumentData<"monster"> {
  img?: string;
  prototypeToken?: { texture: { src: string } };
  items: DocumentData<"weapon" | "ability">[];
}

/** In feet. The games measure range too differently to carry it over. */
const RANGE = 60;

const asHtml = (text: string): string => text.replace(/[&<>"'@[]/g, (mark) => `&#${mark.charCodeAt(0)};`);

function propertiesOf(name: string | null, ranged: boolean): string[] {
  if (!ranged) return isWeapon(name) ? [] : ["natural"];
  return /(?<!cross)bows?\b/i.test(name ?? "") ? ["ranged", "bow", "twoHanded"] : ["ranged"];
}

/** The words that its powers came from stay with an item, for the GM to check them against. */
function carrying(powers: MonsterPower[]): Record<string, unknown> {
  // A power that the GM rules on holds its words already.
  const converted = powers.filter(({ power }) => power.effects.some(({ kind }) => kind !== "text"));
  const lines = new Set(converted.flatMap(({ source }) => source.split("\n")));
  return {
    powers: powers.map(({ power }) => power),
    description: [...lines].map((line) => `<p>${asHtml(line)}</p>`).join(""),
  };
}

function weaponData(
  { name, ranged, ...numbers }: MonsterAttack,
  powers: MonsterPower[],
  fallback: string,
): DocumentData<"weapon"> {
  return {
    name: capitalized(name || fallback),
    type: "weapon",
    system: {
      ...numbers,
      properties: propertiesOf(name, ranged),
      range: ranged ? RANGE : 0,
      ...carrying(powers),
    },
  };
}

function defenseData(all: Defense[]): Record<string, unknown> {
  const tagged = all.filter(({ tags }) => tags.length > 0);
  return {
    immune: [...new Set(all.flatMap(({ immune }) => immune))],
    defenses: tagged
      .filter(({ multiplier }) => multiplier < 1)
      .map(({ multiplier, tags, allBut }) => ({ multiplier, tags, allBut })),
    weaknesses: tagged
      .filter(({ multiplier }) => multiplier > 1)
      .map(({ multiplier, tags, source }) => ({ kind: "soft", text: source, multiplier, tags })),
  };
}

/** Data for `Actor.create`. The models fill in what it leaves out. */
export function toActorData(monster: ConvertedMonster, sourceText: string, names: FallbackNames): ActorData {
  const { picture, level, defense, morale, size, speed, moves, appearing, tags, powers } = monster;
  const weapons = monster.attacks.map((attack, place) =>
    weaponData(
      attack,
      powers.filter(({ attacks }) => attacks.includes(place)),
      names.attack,
    ),
  );
  const abilities = powers
    .filter(({ attacks }) => attacks.length === 0)
    .map((own) => ({ name: own.power.name, type: "ability" as const, system: carrying([own]) }));
  return {
    name: capitalized(monster.name || names.monster),
    type: "monster",
    ...(picture && { img: picture.img, prototypeToken: { texture: { src: picture.token } } }),
    system: {
      level,
      defense,
      ...(morale !== null && { morale }),
      ...(size !== null && { size }),
      ...(speed !== null && { speed }),
      moves,
      appearing,
      tags,
      ...defenseData(monster.defenses),
      sourceText,
    },
    items: [...weapons, ...abilities],
  };
}
