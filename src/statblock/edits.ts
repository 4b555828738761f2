import type { Size } from "../rules/creature.ts";
import { defaultFlatDamage } from "../rules/dice.ts";
import { ABOUT_ARMOR, type AcDirection, type Conversion, readAcAs, revise } from "./conversion.ts";
import type { Monster } from "./monster.ts";
import type { ReadAttack, Reading } from "./read/reading.ts";
import type { Warning } from "./warnings.ts";
import { dealsDamage, type MonsterAttack } from "./weapons.ts";

/** What a person has typed over a conversion. Everything else goes on following the conversion table. */
export interface Edits {
  name?: string | null;
  level?: number;
  acRuns?: AcDirection;
  defense?: number;
  morale?: number | null;
  size?: Size | null;
  /** By row. Rows past the converted attacks have been added. */
  attacks?: Record<number, Partial<MonsterAttack> & { removed?: boolean }>;
}

export interface AttackRow {
  row: number;
  /** Null for an added attack. */
  read: ReadAttack | null;
  attack: MonsterAttack;
  removed: boolean;
}

export interface Edited {
  reading: Reading;
  monster: Monster;
  rows: AttackRow[];
  /** Those that no edit has settled. */
  warnings: Warning[];
}

const NEW_ATTACK: MonsterAttack = {
  name: null,
  count: 1,
  penetration: 6,
  damageDie: 6,
  flatDamage: 4,
  routine: 1,
  ranged: false,
};

/** Flat damage follows a typed Damage die, unless it was typed too. */
function withTyped(attack: MonsterAttack, typed: Partial<MonsterAttack>): MonsterAttack {
  const { damageDie = attack.damageDie } = typed;
  const flatDamage = damageDie === attack.damageDie ? attack.flatDamage : defaultFlatDamage(damageDie);
  return { ...attack, flatDamage, ...typed };
}

export function applyEdits(conversion: Conversion, edits: Edits): Edited {
  const { acRuns, defense, attacks = {}, ...corrections } = edits;
  const { reading, monster, warnings } = revise(
    acRuns ? readAcAs(conversion, acRuns) : conversion,
    corrections,
  );
  const read = reading.attacks.filter(dealsDamage);
  const length = Math.max(read.length, ...Object.keys(attacks).map((row) => Number(row) + 1));
  const rows = Array.from({ length }, (_, row): AttackRow => {
    const { removed = false, ...typed } = attacks[row] ?? {};
    return {
      row,
      read: read[row] ?? null,
      attack: withTyped(monster.attacks[row] ?? NEW_ATTACK, typed),
      removed,
    };
  });
  const kept = rows.filter(({ removed }) => !removed).map(({ attack }) => attack);
  const isSettled = ({ key }: Warning): boolean =>
    (defense !== undefined && ABOUT_ARMOR.test(key)) || (key === "attacksMissing" && kept.length > 0);
  return {
    reading,
    monster: { ...monster, defense: defense ?? monster.defense, attacks: kept },
    rows,
    warnings: warnings.filter((warning) => !isSettled(warning)),
  };
}
