import { chatMode, type ChatMode } from "../compat.ts";
import { isSecret, type Figure } from "./card/figures.ts";

/** The mode, or the GMs alone where it would have been everyone. */
export function privately(mode: ChatMode = chatMode()): ChatMode {
  return mode === "public" ? "gm" : mode;
}

/**
 * Who hears of what these figures do. One that the players can see is enough to tell them: a character who is
 * struck from hiding must be able to answer, and the card keeps the attacker's name back.
 */
export function audienceOf(figures: readonly Figure[], mode: ChatMode = chatMode()): ChatMode {
  return figures.length > 0 && figures.every(isSecret) ? privately(mode) : mode;
}
