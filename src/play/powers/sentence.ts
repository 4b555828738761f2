import { conditionName } from "../../documents/statuses.ts";
import { t } from "../../i18n.ts";
import { isCondition } from "../../rules/condition-table.ts";
import type { Power } from "../../rules/powers/power.ts";
import { sentenceOf } from "../../rules/powers/sentence.ts";

export function nameOf(id: string): string | undefined {
  if (isCondition(id)) return game.i18n.has(`PENNETRA.Sentence.State.${id}`) ? undefined : conditionName(id);
  const effect: unknown = fromUuidSync(id, { strict: false });
  return effect instanceof ActiveEffect ? effect.name : undefined;
}

/** In the user's language, as plain text. It doesn't ask whether the user may read it. */
export function powerSentence(power: Power): string {
  return sentenceOf(power, t, nameOf);
}
