import { decimal, t } from "../../i18n.ts";
import { monsterHp, SIZES } from "../../rules/creature.ts";
import { LADDER } from "../../rules/dice.ts";
import { hpPerLevel } from "../../settings.ts";
import { canFlipAc, RANGES, type AttackRow, type ReadAttack, type Reading } from "../../statblock/index.ts";
import type { MonsterDraft } from "./draft.ts";
import { defenseViews, powerViews } from "./special-views.ts";
import type { ConverterSession } from "./session.ts";

const nameOf = (draft: MonsterDraft): string => draft.edited.monster.name ?? t("Statblock.Unnamed.monster");

export function rowView(draft: MonsterDraft): object {
  const { monster, warnings } = draft.edited;
  return {
    name: nameOf(draft),
    summary: t("Converter.rowSummary", { level: monster.level, defense: monster.defense }),
    created: Boolean(draft.actor),
    skipped: draft.skipped,
    flags: warnings.length,
  };
}

function toughnessRead({ challenge, level, levels, belowOneDie, hp }: Reading): string {
  if (levels.length > 0)
    return t("Converter.Read.levels", { least: Math.min(...levels), most: Math.max(...levels) });
  const parts = [
    challenge !== null &&
      t("Converter.Read.challenge", { challenge: challenge.toLocaleString(game.i18n.lang) }),
    level !== null &&
      t(belowOneDie || level === 0 ? "Converter.Read.belowOneDie" : "Converter.Read.level", { level }),
    hp !== null && t("Converter.Read.hp", { hp }),
  ];
  return parts.filter(Boolean).join(", ");
}

function armorRead({ acAscending, acDescending, armor }: Reading): string {
  const parts = [
    acDescending !== null && t("Converter.Read.descending", { ac: acDescending }),
    acAscending !== null && t("Converter.Read.ascending", { ac: acAscending }),
    typeof armor === "number" && t("Converter.Read.armorPoints", { armor }),
    typeof armor === "string" && t(`Converter.Read.Armor.${armor}`),
  ];
  return parts.filter(Boolean).join(", ");
}

function attackRead({ name, count, averageDamage, fixed }: ReadAttack): { title: string; damage: string } {
  const kind = averageDamage === null ? "noDice" : fixed ? "fixed" : "mean";
  return {
    title: `${count > 1 ? `${count} × ` : ""}${name ?? t("Statblock.Unnamed.attack")}`,
    damage: t(`Converter.Read.${kind}`, { damage: decimal(averageDamage ?? 0) }),
  };
}

function attackView({ row, read, attack, removed }: AttackRow): object {
  const dice = (chosen: number): object[] => LADDER.map((size) => ({ size, selected: size === chosen }));
  return {
    ...attack,
    row,
    removed,
    number: row + 1,
    read: read && attackRead(read),
    penetration: dice(attack.penetration),
    damageDie: dice(attack.harmless ? 0 : attack.damageDie),
    noFlat: removed || attack.harmless,
    flatDamage: attack.harmless ? "" : attack.flatDamage,
  };
}

export function blockView(draft: MonsterDraft | undefined, busy: boolean): object {
  if (!draft) return {};
  const { reading, original } = draft.conversion;
  const { monster, rows, warnings, reading: corrected } = draft.edited;
  return {
    title: nameOf(draft),
    original,
    monster,
    ranges: RANGES,
    hp: monsterHp(monster.level, hpPerLevel()),
    included: !draft.skipped,
    created: Boolean(draft.actor),
    locked: busy || Boolean(draft.actor),
    flags: warnings.map(({ key, data }) => t(`Statblock.Warning.${key}`, data)),
    read: {
      name: reading.name,
      level: toughnessRead(reading),
      defense: armorRead(corrected),
      morale: reading.morale?.toString(),
      size: reading.size && t(`Size.${reading.size}`),
      speed:
        reading.speed !== null &&
        [t("Converter.Read.feet", { feet: reading.speed }), ...reading.moves].join(", "),
      appearing: [reading.appearing, reading.count && t("Converter.Read.count", { count: reading.count })]
        .filter(Boolean)
        .join(", "),
    },
    moves: monster.moves.join(", "),
    levels: reading.levels.map((level) => ({
      level,
      selected: draft.hasOwnLevel && level === monster.level,
    })),
    chosen: draft.hasOwnLevel && reading.levels.includes(monster.level),
    flip:
      canFlipAc(draft.conversion) &&
      t(`Converter.Flip.${corrected.acAscending === null ? "ascending" : "descending"}`),
    sizes: SIZES.map((size) => ({
      size,
      label: t(`Size.${size}`),
      selected: size === (monster.size ?? "medium"),
    })),
    attacks: rows.map(attackView),
    powers: powerViews(draft.edited),
    defenses: defenseViews(draft.edited),
    softened: draft.softened,
  };
}

function progressView({ progress }: ConverterSession): object | null {
  return progress && { ...progress, label: t(`Converter.Progress.${progress.task}`) };
}

export function summaryView(session: ConverterSession): object {
  const { drafts, onlyFlagged } = session;
  const locks = drafts.filter(({ hasHardLock }) => hasHardLock);
  return {
    locks: drafts.length > 1 && locks.length,
    softened: locks.every(({ softened }) => softened),
    onlyFlagged,
    count: drafts.length,
    flagged: drafts.filter(({ isFlagged }) => isFlagged).length,
    unsure: drafts.filter(({ hasUnsureAc }) => hasUnsureAc).length,
    progress: progressView(session),
  };
}

export function footerView(session: ConverterSession): object {
  const { pending, reviewing, folder } = session;
  return {
    pending: pending.length,
    reviewing,
    folder,
    isGM: game.user.isGM,
    progress: progressView(session),
  };
}
