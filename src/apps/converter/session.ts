import { t } from "../../i18n.ts";
import { inform, messageOf } from "../../notifications.ts";
import { pause } from "../../queue.ts";
import { splitBlocks, type AcDirection } from "../../statblock/index.ts";
import { createMonsters } from "./create.ts";
import { draftsOf, type MonsterDraft } from "./draft.ts";

/** Splitting the text blocks the page, so wait this long for the progress bar to be painted first. */
const TIME_TO_PAINT_MS = 30;

export type Task = "reading" | "creating";

interface Progress {
  task: Task;
  done: number;
  total: number;
  stopped: boolean;
}

/** What has been pasted, read and edited, and the work under way on it. It outlives the window. */
export class ConverterSession {
  text = "";
  folder = t("Converter.defaultFolder");
  drafts: readonly MonsterDraft[] = [];
  reviewing = false;
  onlyFlagged = false;
  progress: Progress | null = null;
  readonly #onProgress: () => void;

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  get pending(): MonsterDraft[] {
    return this.drafts.filter(({ isPending }) => isPending);
  }

  /** Gives the reason, in words, if the task came to nothing. The caller draws its end. */
  async run(task: Task): Promise<string | null> {
    const progress = { task, done: 0, total: 0, stopped: false };
    const report = (done: number, total: number): boolean => {
      Object.assign(progress, { done, total });
      this.#onProgress();
      return !progress.stopped;
    };
    this.progress = progress;
    this.#onProgress();
    try {
      return await (task === "reading" ? this.#read(report) : this.#create(report));
    } catch (error) {
      return t("Converter.failed", { reason: messageOf(error) });
    } finally {
      this.progress = null;
    }
  }

  stop(): void {
    if (this.progress) this.progress.stopped = true;
  }

  settleUnsureAcs(direction: AcDirection): void {
    for (const draft of this.drafts.filter(({ hasUnsureAc }) => hasUnsureAc)) draft.readAcAs(direction);
  }

  softenAll(softened: boolean): void {
    for (const draft of this.drafts.filter(({ hasHardLock }) => hasHardLock)) draft.edit({ softened });
  }

  async #read(report: (done: number, total: number) => void): Promise<string | null> {
    await pause(TIME_TO_PAINT_MS);
    const { blocks, refusal } = splitBlocks(this.text);
    if (refusal) return t(`Statblock.Refusal.${refusal}`);
    this.drafts = await draftsOf(blocks, this.drafts, (done) => report(done, blocks.length));
    this.reviewing = true;
    this.onlyFlagged = false;
    return null;
  }

  async #create(goOn: (done: number, total: number) => boolean): Promise<null> {
    const { pending } = this;
    await createMonsters(pending, this.folder, (done) => goOn(done, pending.length));
    const count = pending.filter(({ actor }) => actor).length;
    inform(count === 1 ? "Converter.createdOne" : "Converter.createdMany", { count });
    return null;
  }
}
