import { templatePath } from "../../constants.ts";
import { inform } from "../../notifications.ts";
import { LiveWindow } from "../common/live-window.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { allChecks, attempt, reportOf, verdictOf, type CheckResult } from "./run.ts";

const ICONS = {
  waiting: "fa-regular fa-circle",
  passed: "fa-solid fa-circle-check",
  untried: "fa-solid fa-circle-minus",
  failed: "fa-solid fa-circle-xmark",
};

class SelfCheckWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-self-check",
    classes: ["pen-self-check"],
    position: { width: 600, height: 660 },
    window: { title: "PENNETRA.SelfCheck.title", icon: "fa-solid fa-stethoscope" },
    actions: { runChecks: SelfCheckWindow.#run, copyReport: SelfCheckWindow.#copy },
  };

  static override PARTS = { body: { template: templatePath("self-check/window") } };

  #results: CheckResult[] = [];
  /** The check under way; blank while none is. */
  #current = "";

  protected override async _prepareContext(): Promise<object> {
    const results = this.#results;
    const checks = allChecks().map(({ name }, index) => {
      const state = results[index]?.state ?? "waiting";
      return { name, state, icon: ICONS[state] };
    });
    const done = results.length > 0 && !this.#current;
    return {
      rootId: this.id,
      current: this.#current,
      checks,
      progress: { value: results.length, max: checks.length },
      failed: results.some(({ state }) => state === "failed"),
      verdict: done && verdictOf(results),
      report: done && reportOf(results),
    };
  }

  /** Goes on to its clean-up even if the window is closed. */
  static async #run(this: SelfCheckWindow): Promise<void> {
    if (this.#current) return;
    this.#results = [];
    for (const check of allChecks()) {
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
