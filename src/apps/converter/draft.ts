import { t } from "../../i18n.ts";
import { pause } from "../../queue.ts";
import { SIZES } from "../../rules/creature.ts";
import {
  applyEdits,
  convertBlock,
  identityOf,
  isAcInDoubt,
  RANGES,
  type AcDirection,
  type Block,
  type Conversion,
  type Edited,
  type Edits,
} from "../../statblock/index.ts";
import type { FormControl } from "../common/input.ts";
import { isTag } from "../common/nodes.ts";

/** One block between being read and being created. */
export class Draft {
  readonly key = foundry.utils.randomID();
  skipped = false;
  #conversion: Conversion;
  #edits: Edits = {};
  #edited: Edited | undefined;
  actorId: string | undefined;

  constructor(conversion: Conversion) {
    this.#conversion = conversion;
  }

  get conversion(): Conversion {
    return this.#conversion;
  }

  /** The text round its numbers may have changed. */
  set conversion(conversion: Conversion) {
    this.#conversion = conversion;
    this.#edited = undefined;
  }

  get edited(): Edited {
    return (this.#edited ??= applyEdits(this.#conversion, this.#edits));
  }

  /** Deleting the actor lets the block be created again. */
  get actor(): Actor.Implementation | undefined {
    return this.actorId ? game.actors.get(this.actorId) : undefined;
  }

  get isPending(): boolean {
    return !this.skipped && !this.actor;
  }

  get isFlagged(): boolean {
    return this.isPending && this.edited.warnings.length > 0;
  }

  get hasUnsureAc(): boolean {
    const { acRuns, defense } = this.#edits;
    return !this.actor && !acRuns && defense === undefined && isAcInDoubt(this.#conversion);
  }

  /** Reading the AC anew takes the place of a typed Defense. */
  readAcAs(acRuns: AcDirection): void {
    delete this.#edits.defense;
    this.edit({ acRuns });
  }

  edit(changes: Edits): void {
    this.#edits = { ...this.#edits, ...changes };
    this.#edited = undefined;
  }

  editAttack(row: number, changes: NonNullable<Edits["attacks"]>[number]): void {
    const { attacks } = this.#edits;
    this.edit({ attacks: { ...attacks, [row]: { ...attacks?.[row], ...changes } } });
  }
}

const hasRange = (field: string): field is keyof typeof RANGES => field in RANGES;

/** Takes the value of a control named "level" or "2.count". Gives the reason if it can't. */
export function enter(draft: Draft, control: FormControl): string | undefined {
  const [field = "", row] = control.name.split(".").reverse();
  const typed = control.value.trim();
  let value: unknown = typed || null;
  if (isTag(control, "input") && control.type === "checkbox") value = control.checked;
  else if (field === "size") value = SIZES.find((size) => size === typed) ?? null;
  else if (field !== "name" && (typed || field !== "morale" || control.validity.badInput))
    value = Number(typed);

  if (hasRange(field) && typeof value === "number") {
    const [min, max] = RANGES[field];
    if (!typed || !Number.isInteger(value) || value < min || value > max)
      return t("Sheet.Refused.whole", { field: t(`Converter.Field.${field}`), min, max });
  }
  if (field === "included") draft.skipped = !value;
  else if (row) draft.editAttack(Number(row), { [field]: value });
  else draft.edit({ [field]: value });
  return undefined;
}

/** How long to work before the page gets a turn. */
const SLICE_MS = 12;

async function convertAll(
  blocks: readonly Block[],
  onProgress: (done: number) => void,
): Promise<Conversion[]> {
  const conversions: Conversion[] = [];
  let sliceStart = performance.now();
  for (const block of blocks) {
    conversions.push(convertBlock(block));
    if (performance.now() - sliceStart < SLICE_MS) continue;
    onProgress(conversions.length);
    await pause(0);
    sliceStart = performance.now();
  }
  return conversions;
}

/**
 * A creature that was in the last text too keeps its edits, and isn't created twice. It is known by its whole
 * text, or else by its name and numbers.
 */
export async function draftsOf(
  blocks: readonly Block[],
  earlier: readonly Draft[],
  onProgress: (done: number) => void,
): Promise<Draft[]> {
  const conversions = await convertAll(blocks, onProgress);
  const unclaimed = new Set(earlier);
  const drafts = new Map<Conversion, Draft>();
  for (const keyOf of [({ original }: Conversion) => original, identityOf]) {
    const known = Map.groupBy(unclaimed, ({ conversion }) => keyOf(conversion));
    for (const conversion of conversions.filter((each) => !drafts.has(each))) {
      const draft = known.get(keyOf(conversion))?.shift();
      if (!draft) continue;
      draft.conversion = conversion;
      drafts.set(conversion, draft);
      unclaimed.delete(draft);
    }
  }
  return conversions.map((conversion) => drafts.get(conversion) ?? new Draft(conversion));
}
