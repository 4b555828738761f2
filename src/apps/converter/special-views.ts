import { t } from "../../i18n.ts";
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

function defenseSentence({ multiplier, tags, allBut, immune }: Defense): string {
  const list = (words: string[], type: "conjunction" | "disjunction"): string =>
    game.i18n.getListFormatter({ type }).format(words);
  const kinds = allBut ? { 0: "only", 0.5: "halfBut" } : { 0: "none", 0.5: "half", 2: "double" };
  const kind = new Map(Object.entries(kinds)).get(String(multiplier));
  return [
    tags.length > 0 &&
      t(`Converter.Defense.${kind}`, { tags: list(tags, allBut ? "disjunction" : "conjunction") }),
    immune.length > 0 && t("Converter.Defense.immune", { threats: list(immune, "conjunction") }),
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
