import { signed, t } from "../../../i18n.ts";
import type { Explained } from "../../../rules/explained.ts";
import { dieFace } from "../../common/die-face.ts";
import { dieName, explainDie, explainSum } from "../../common/explain.ts";

/** A derived number, which says where it came from on hover and on focus. */
export interface Stat {
  id: string;
  label: string;
  text: string | number;
  why: string;
  /** Drawn as this die. */
  face?: object;
  /** Shown beside it, as the +1 of "d6 +1". */
  extra?: string;
}

function plainStat(id: string, text: string | number, why: string): Stat {
  return { id, label: t(`Sheet.Stat.${id}`), text, why };
}

export function sumStat(id: string, explained: Explained): Stat {
  return plainStat(id, explained.value, explainSum(explained));
}

export function bonusStat(id: string, explained: Explained): Stat {
  return plainStat(id, signed(explained.value), explainSum(explained));
}

export function dieStat(id: string, explained: Explained, count = 1): Stat {
  const name = dieName(explained.value, count);
  return {
    ...plainStat(id, name, explainDie(explained)),
    face: { ...dieFace(explained.value, 0), result: name },
  };
}

export function withBonus(stat: Stat, bonus: Explained): Stat {
  if (!bonus.value) return stat;
  const why = t("Sheet.Stat.withBonus", { base: stat.why, bonus: explainSum(bonus) });
  return { ...stat, extra: signed(bonus.value), why };
}
