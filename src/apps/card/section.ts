import type { DieFace } from "../common/die-face.ts";
import type { Bar } from "./d20-view.ts";
import type { CardNote } from "./outcomes.ts";
import type { ReceiptView } from "./receipt-view.ts";

export interface LineView extends Partial<ReceiptView> {
  /** Blank when there is no number to show. */
  amount?: string;
  heals?: boolean;
  verdict?: string;
  hits?: number;
  contest?: string;
  bar?: Bar | null;
  sum?: string;
}

/** One roll of the dice, and the lines that came of it. */
export interface Section {
  /** Names it among the parts of a long card, for the keyboard to find again. */
  part?: string;
  dice: { role: string; label: string; hint: string; face: DieFace }[];
  lines: LineView[];
  notes: CardNote[];
}
