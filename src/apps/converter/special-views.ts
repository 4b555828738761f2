import { t } from "../../i18n.ts";
import { listed } from "../../rules/effect-phrases.ts";
import { readPower } from "../../rules/powers/read-power.ts";
import { sentenceOf } from "../../rules/powers/sentence.ts";
import type { Defense, Edited } from "../../statblock/index.ts";

export function powerViews({ powers, rows }: Edited): object[] {
  return powers.map(({ power: stored, attacks, source, removed }, row) => {
    const power = readPower(stored, "");
    const carriers = rows
      .filter((attack) => !attack.removed || attacks.includes(attack.row))
      .map(({ row: value, attack }) => ({
        value,
        name: attack.name ?? t("Statblock.Unnamed.attack"),
        carries: attacks.includes(value),
      }));
    const isOrphan = attacks.length > 0 && attacks.every((attack) => rows[attack]?.removed);
    return {
      row,
      source,
      removed,
      gone: removed || isOrphan,
      name: power.name,
      sentence: sentenceOf(power, t),
      carriers: power.on === "hit" && !removed && rows.length > 1 ? carriers : [],
    };
  });
}

function wordingOf({ multiplier, allBut }: Defense): string {
  if (allBut) return multiplier === 0 ? "only" : "halfBut";
  return multiplier === 0 ? "none" : multiplier < 1 ? "half" : "double";
}

function defenseSentence(defense: Defense): string {
  const { tags, allBut, immune } = defense;
  return [
    tags.length > 0 &&
      t(`Converter.Defense.${wordingOf(defense)}`, { tags: listed(tags, t, allBut ? "or" : "and") }),
    immune.length > 0 && t("Converter.Defense.immune", { threats: listed(immune, t) }),
  ]
    .filter(Boolean)
    .join(" ");
}

export function defenseViews({ defenses }: Edited): object[] {
  return defenses.map(({ defense, isLock, removed }, row) => ({
    row,
    removed,
    number: row + 1,
    source: defense.source,
    sentence: defenseSentence(defense),
    softens: isLock && !removed,
  }));
}
