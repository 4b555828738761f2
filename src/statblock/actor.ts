import type { Monster } from "./monster.ts";
import { isWeapon } from "./read/attack-words.ts";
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

export type ActorData = DocumentData<"monster"> & { items: DocumentData<"weapon">[] };

/** In feet. The games measure range too differently to carry it over. */
const RANGE = 60;

const asHtml = (text: string): string => text.replace(/[&<>"'@[]/g, (mark) => `&#${mark.charCodeAt(0)};`);
const capitalized = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

function propertiesOf(name: string | null, ranged: boolean): string[] {
  if (!ranged) return isWeapon(name) ? [] : ["natural"];
  return /(?<!cross)bows?\b/i.test(name ?? "") ? ["ranged", "bow", "twoHanded"] : ["ranged"];
}

function weaponData({ name, ranged, ...numbers }: MonsterAttack, fallback: string): DocumentData<"weapon"> {
  return {
    name: capitalized(name || fallback),
    type: "weapon",
    system: { ...numbers, damageType: "", properties: propertiesOf(name, ranged), range: ranged ? RANGE : 0 },
  };
}

/** Data for `Actor.create`. The models fill in what it leaves out. */
export function toActorData(monster: Monster, sourceText: string, names: FallbackNames): ActorData {
  const { level, defense, morale, size } = monster;
  const notes = monster.notes.map(({ name, count, text }) => {
    const title = `${count > 1 ? `${count} × ` : ""}${capitalized(name || names.attack)}`;
    return `<p><strong>${asHtml(title)}</strong>${text ? `: ${asHtml(text)}` : ""}</p>`;
  });
  return {
    name: capitalized(monster.name || names.monster),
    type: "monster",
    system: {
      level,
      defense,
      ...(morale !== null && { morale }),
      ...(size !== null && { size }),
      notes: notes.join(""),
      sourceText,
    },
    items: monster.attacks.map((attack) => weaponData(attack, names.attack)),
  };
}
