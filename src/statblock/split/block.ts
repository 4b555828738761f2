import type { LabelledText } from "./fields.ts";
import type { Title } from "./title.ts";
import type { FieldKey } from "./vocabulary.ts";

/** One creature's part of the pasted text, cut into fields but not yet understood. */
export interface Block {
  title: Title;
  fields: LabelledText[];
  /** The text as it was pasted, with the notes that follow the numbers. */
  original: string;
  /** The same text without markup. */
  plain: string;
  /** What it says round its fields, without its title. */
  prose: string;
  /** What is said above it of its whole kind, as under the heading Bear for the Black Bear. */
  mainEntry: string;
  /** More text followed than a block keeps. */
  cut: boolean;
}

/** The first field of that kind, if the block has one. */
export function valueOf({ fields }: Block, key: FieldKey): string | undefined {
  return fields.find((field) => field.key === key)?.value;
}
