import { LiveWindow } from "../common/live-window.ts";

/** A window that follows every purse, wound and condition, and the clock. */
export class TownWindow extends LiveWindow {
  #stale = false;

  constructor() {
    super();
    for (const name of ["Actor", "Item", "ActiveEffect", "Combat"] as const) {
      for (const change of ["create", "update", "delete"] as const)
        Hooks.on(`${change}${name}`, () => this.refresh());
    }
    Hooks.on("updateWorldTime", () => this.refresh());
  }

  /** Many changes that arrive together are drawn once. A closed window isn't drawn at all. */
  refresh(): void {
    if (this.#stale || !this.rendered) return;
    this.#stale = true;
    void this.render();
  }

  protected override async _prepareContext(): Promise<object> {
    this.#stale = false;
    return {};
  }
}
