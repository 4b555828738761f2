import { t } from "../../i18n.ts";
import type { Request } from "../../play/card/requests.ts";

/** A button that asks the writer for something, runs one of the card's own commands, or changes how the card looks. */
export interface CardButton {
  label: string;
  /** What a screen reader and the tooltip say, when the label is only a symbol. */
  hint?: string;
  detail?: string;
  icon?: string;
  primary?: boolean;
  pressed?: "true" | "false";
  disabled?: boolean;
  /** What it opens or ticks, for this reader alone: see toggles.ts. */
  toggle?: string;
  request?: Request;
  command?: "finish" | "claim" | "redirect" | "parry" | "take";
  blow?: number;
}

export function requestButton(key: string, request: Request, look: Partial<CardButton> = {}): CardButton {
  return { label: t(`Card.Button.${key}`), request, ...look };
}

export function pressedIf(on: boolean): "true" | "false" {
  return on ? "true" : "false";
}
