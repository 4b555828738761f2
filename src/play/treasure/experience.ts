import { SYSTEM_ID } from "../../constants.ts";
import type { Character } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { MAX_LEVEL } from "../../rules/classes.ts";
import { xpForLevel } from "../../rules/treasure.ts";
import { wholeText } from "./money-text.ts";

export interface Progress {
  /** Of the way from this level's XP to the next one's. */
  percent: number;
  isReached: boolean;
  text: string;
}

/** The way to the next level, with `more` XP than the character has. Null with no class, or at the highest level. */
export function progressOf({ system }: Character, more = 0): Progress | null {
  if (system.level < 1 || system.level >= MAX_LEVEL) return null;
  const secondLevel = game.settings.get(SYSTEM_ID, "secondLevelXp");
  const [xp, level] = [system.xp + more, system.level + 1];
  const [from, to] = [xpForLevel(system.level, secondLevel), xpForLevel(level, secondLevel)];
  const isReached = xp >= to;
  return {
    percent: isReached ? 100 : Math.max(0, Math.floor((100 * (xp - from)) / (to - from))),
    isReached,
    text: isReached
      ? t("Experience.reached", { level })
      : t("Experience.toGo", { level, xp: wholeText(to - xp) }),
  };
}
