import { pause } from "../../queue.ts";
import {
  applyEdits,
  convertBlock,
  identityOf,
  isAcInDoubt,
  type AcDirection,
  type Block,
  type Conversion,
  type Edited,
  type Edits,
} from "../../statblock/index.ts";

/** One block between being read and being created. */
export class MonsterDraft {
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

  /** Replaces the reading but keeps the edits, for when the same creature is pasted again with different prose. */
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

  get hasHardLock(): boolean {
    return !this.actor && this.edited.defenses.some(({ isLock, removed }) => isLock && !removed);
  }

  get softened(): boolean {
    return this.#edits.softened ?? false;
  }

  /** Whether a level has been typed or chosen. */
  get hasOwnLevel(): boolean {
    return this.#edits.level !== undefined;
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

  editPower(key: string, changes: NonNullable<Edits["powers"]>[string]): void {
    const { powers } = this.#edits;
    this.edit({ powers: { ...powers, [key]: { ...powers?.[key], ...changes } } });
  }

  togglePower(place: number): void {
    const { key, removed } = this.edited.powers[place] ?? {};
    if (key) this.editPower(key, { removed: !removed });
  }

  toggleDefense(place: number): void {
    const { key, removed } = this.edited.defenses[place] ?? {};
    if (key) this.edit({ defenses: { ...this.#edits.defenses, [key]: { removed: !removed } } });
  }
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
  earlier: readonly MonsterDraft[],
  onProgress: (done: number) => void,
): Promise<MonsterDraft[]> {
  const conversions = await convertAll(blocks, onProgress);
  const unclaimed = new Set(earlier);
  const drafts = new Map<Conversion, MonsterDraft>();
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
  return conversions.map((conversion) => drafts.get(conversion) ?? new MonsterDraft(conversion));
}
