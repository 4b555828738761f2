import type { Field } from "./fields.ts";
import type { Title } from "./title.ts";
import type { FieldKey } from "./vocabulary.ts";

/** One creature's part of the pasted text, cut into fields but not yet understood. */
export interface Block {
  title: Title;
  fields: Field[];
  /** The text as it was pasted, with the notes that follow the numbers. */
  original: string;
  /** The same text without markup. */
  plain: string;
  /** More text followed than a block keeps. */
  cut: boolean;
  /** Its table has further creatures in further columns. */
  sideBySide: boolean;
}

/** The first field of that kind, if the block has one. */
export function valueOf({ fields }: Block, key: FieldKey): string | undefined {
  return fields.find((field) => field.key === key)?.value;
}
