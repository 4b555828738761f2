import { SYSTEM_ID, templatePath } from "../../constants.ts";
import { inform } from "../../notifications.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { allChecks, attempt, reportOf, verdictOf, type Result } from "./run.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;

class SelfCheckWindow extends HandlebarsApplicationMixin(ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-self-check",
    classes: [SYSTEM_ID, "pen-self-check"],
    position: { width: 520, height: 560 },
    window: { title: "PENNETRA.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    actions: { runChecks: SelfCheckWindow.#run, copyReport: SelfCheckWindow.#copy },
  };

  static override PARTS = { body: { template: templatePath("self-check/window") } };

  #results: Result[] = [];
  /** The check under way; blank while none is. */
  #current = "";
  #count = 0;

  protected override async _prepareContext(): Promise<object> {
    const results = this.#results;
    const done = results.length > 0 && !this.#current;
    return {
      rootId: this.id,
      current: this.#current,
      progress: { value: results.length, max: this.#count },
      failed: results.some(({ fault }) => fault),
      verdict: done && verdictOf(results),
      report: done && reportOf(results),
    };
  }

  /** Goes on to its clean-up even if the window is closed. */
  static async #run(this: SelfCheckWindow): Promise<void> {
    if (this.#current) return;
    const checks = allChecks();
    this.#results = [];
    this.#count = checks.length;
    for (const check of checks) {
      this.#current = check.name;
      await this.render();
      this.#results.push(await attempt(check));
    }
    this.#current = "";
    await this.render();
  }

  static async #copy(this: SelfCheckWindow): Promise<void> {
    await game.clipboard.copyPlainText(reportOf(this.#results));
    inform("SelfCheck.copied");
  }
}

let selfCheck: SelfCheckWindow | undefined;

export async function showSelfCheck(): Promise<void> {
  await loadWindowStyles("self-check");
  await (selfCheck ??= new SelfCheckWindow()).render({ force: true });
}
