import { t } from "../../i18n.ts";
import { powerSentence } from "../../play/powers/sentence.ts";
import { listed } from "../../rules/effect-phrases.ts";
import { readPower } from "../../rules/powers/read-power.ts";
import type { Defense, Edited } from "../../statblock/index.ts";
import { defenseText } from "../common/defense-text.ts";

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
      sentence: powerSentence(power),
      carriers: power.on === "hit" && !removed && rows.length > 1 ? carriers : [],
    };
  });
}

function defenseSentence(defense: Defense): string {
  const { immune } = defense;
  const parts = [
    defenseText(defense),
    immune.length > 0 && t("Converter.Defense.immune", { threats: listed(immune, t) }),
  ];
  return parts.flatMap((part) => (part ? `${part}.` : [])).join(" ");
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
