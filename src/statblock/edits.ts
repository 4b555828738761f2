import type { Size } from "../rules/creature.ts";
import { defaultFlatDamage } from "../rules/dice.ts";
import { ABOUT_ARMOR, type AcDirection, type Conversion, readAcAs, revise } from "./conversion.ts";
import type { ConvertedMonster } from "./monster.ts";
import type { ReadAttack, Reading } from "./read/reading.ts";
import { type Defense, isHardLock } from "./specials/defenses.ts";
import type { MonsterPower } from "./specials/powers.ts";
import { isRolled } from "./specials/roles.ts";
import type { Warning } from "./warnings.ts";
import type { MonsterAttack } from "./weapons.ts";

/** What a person has typed over a conversion. Everything else goes on following the conversion table. */
export interface Edits {
  name?: string | null;
  level?: number;
  acRuns?: AcDirection;
  defense?: number;
  morale?: number | null;
  size?: Size | null;
  speed?: number | null;
  moves?: string[];
  appearing?: string;
  /** A hard lock lets half of any other damage through. */
  softened?: boolean;
  /** By key. `attacks` are rows. */
  powers?: Record<string, Partial<Pick<MonsterPower, "power" | "attacks">> & { removed?: boolean }>;
  /** By key. */
  defenses?: Record<string, { removed: boolean }>;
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
  monster: ConvertedMonster;
  rows: AttackRow[];
  /** With those that were removed, and with `attacks` as rows. */
  powers: (MonsterPower & { removed: boolean })[];
  defenses: { key: string; defense: Defense; isLock: boolean; removed: boolean }[];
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
  damageType: "",
  harmless: false,
};

/** Flat damage follows a typed Damage die, unless it was typed too. */
function withTyped(attack: MonsterAttack, typed: Partial<MonsterAttack>): MonsterAttack {
  const { damageDie = attack.damageDie } = typed;
  const flatDamage = damageDie === attack.damageDie ? attack.flatDamage : defaultFlatDamage(damageDie);
  return { ...attack, flatDamage, ...typed };
}

function attackRows({ reading, monster }: Conversion, edits: Edits["attacks"] = {}): AttackRow[] {
  const read = reading.attacks.filter(isRolled);
  const length = Math.max(read.length, ...Object.keys(edits).map((row) => Number(row) + 1));
  return Array.from({ length }, (_, row) => {
    const { removed = false, ...typed } = edits[row] ?? {};
    return {
      row,
      read: read[row] ?? null,
      attack: withTyped(monster.attacks[row] ?? NEW_ATTACK, typed),
      removed,
    };
  });
}

/** A power goes with the last attack that carries it. */
function keptPowers(powers: Edited["powers"], keptRows: number[]): MonsterPower[] {
  return powers.flatMap(({ removed, ...power }) => {
    const attacks = power.attacks.map((row) => keptRows.indexOf(row)).filter((place) => place >= 0);
    return removed || (power.attacks.length > 0 && attacks.length === 0) ? [] : [{ ...power, attacks }];
  });
}

export function applyEdits(conversion: Conversion, edits: Edits): Edited {
  const {
    acRuns,
    defense,
    softened,
    attacks,
    powers: typedPowers = {},
    defenses: typedDefenses = {},
    ...corrections
  } = edits;
  const revised = revise(acRuns ? readAcAs(conversion, acRuns) : conversion, corrections);
  const { reading, monster, warnings } = revised;
  const rows = attackRows(revised, attacks);
  const kept = rows.filter(({ removed }) => !removed);
  const powers = monster.powers.map((power) => ({ ...power, removed: false, ...typedPowers[power.key] }));
  const defenses = monster.defenses.map((each) => {
    const key = JSON.stringify([each.multiplier, each.allBut, each.source]);
    const isLock = isHardLock(each);
    return {
      key,
      isLock,
      defense: softened && isLock ? { ...each, multiplier: 0.5 } : each,
      removed: false,
      ...typedDefenses[key],
    };
  });
  const isSettled = ({ key, data }: Warning): boolean =>
    (defense !== undefined && ABOUT_ARMOR.test(key)) ||
    (key === "attacksMissing" && kept.length > 0) ||
    (/^(?:carrier|power)Guessed$/.test(key) &&
      monster.powers.some((it) => it.power.name === data["name"] && it.key in typedPowers));
  return {
    reading,
    monster: {
      ...monster,
      defense: defense ?? monster.defense,
      attacks: kept.map(({ attack }) => attack),
      powers: keptPowers(
        powers,
        kept.map(({ row }) => row),
      ),
      defenses: defenses.filter(({ removed }) => !removed).map((row) => row.defense),
    },
    rows,
    powers,
    defenses,
    warnings: warnings.filter((warning) => !isSettled(warning)),
  };
}
