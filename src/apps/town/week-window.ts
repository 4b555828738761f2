import { templatePath } from "../../constants.ts";
import { warnOf } from "../../notifications.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import { billFor, type Bill } from "../../play/town/bill.ts";
import { WEEK } from "../../rules/town.ts";
import { isSecondClick } from "../common/input.ts";
import { isTag } from "../common/nodes.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { TownWindow } from "./town-window.ts";
import { weekObstacle, weekView } from "./week-view.ts";

class WeekWindow extends TownWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-week",
    position: { width: 640 },
    window: { title: "PENNETRA.Week.open", icon: "fa-solid fa-house-chimney" },
    actions: { spend: WeekWindow.#spend },
  };

  static override PARTS = { body: { template: templatePath("town/week") } };

  readonly #cures = new Map<string, string>();
  #shared = false;
  /** The bill last drawn. Confirming charges this one, so the GM pays what they saw. */
  #bill: Bill | undefined;

  protected override async _prepareContext(): Promise<object> {
    const context = await super._prepareContext();
    this.#bill = billFor(this.#cures, this.#shared);
    return { ...context, ...weekView(this.#bill, this.#shared) };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "select")) this.#cures.set(target.dataset.guest ?? "", target.value);
      if (isTag(target, "input")) this.#shared = target.checked;
      void this.render();
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.#cures.clear();
    this.#shared = false;
  }

  static async #spend(this: WeekWindow, event: MouseEvent): Promise<void> {
    const [bill, obstacle] = [this.#bill, weekObstacle()];
    if (!bill || isSecondClick(event)) return;
    await once("week in town", async () => {
      if (obstacle) return warnOf(obstacle);
      await this.close({ animate: false });
      await askWriter("week", bill, [{ isOwner: true, pack: null }]);
    });
  }
}

const week = new WeekWindow();

// Another GM has spent the week. A click that was meant for it mustn't spend the next.
Hooks.on("updateWorldTime", (_time, passed) => {
  if (passed >= WEEK && week.rendered) void week.close({ animate: false });
});

export async function showWeek(): Promise<void> {
  await Promise.all(["campaign", "town"].map(loadWindowStyles));
  await week.render({ force: true });
  // The keyboard starts here, and not on the button that would move the clock.
  week.element.querySelector<HTMLElement>(".ledger")?.focus();
}
