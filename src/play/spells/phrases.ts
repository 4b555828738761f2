import { t } from "../../i18n.ts";
import { predicateOf } from "../../rules/effect-phrases.ts";
import type { Effect } from "../../rules/powers/power.ts";
import { nameOf } from "../powers/sentence.ts";

/** What a spell does to each creature that it takes, and then its lines of text. */
export function effectPhrases(effects: readonly Effect[]): string {
  const ruled = effects.filter(({ kind }) => kind !== "text");
  const lines = effects.flatMap((effect) => (effect.kind === "text" ? effect.text : []));
  return [predicateOf(ruled, { words: t, nameOf }), ...lines].filter(Boolean).join(" · ");
}
