// Stands in for the first page of client/applications/ui/hotbar.d.mts.
import type { Data } from "../../common/utils/index.ts";
import { CONFIG, game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { track } from "../core/idle.ts";
import { fromUuid } from "../core/uuid.ts";
import { button, element, onDrop, redraw, redrawOnChanges } from "./dom.ts";
import { assignHotbarMacro } from "./hotbar-slots.ts";
import type { Macro } from "./macro.ts";

const KEYS = "1234567890".split("");

export class Hotbar {
  readonly element: HTMLElement;
  readonly page = 1;
  readonly locked = false;

  constructor(root: HTMLElement) {
    this.element = root;
    redrawOnChanges(["User", "Macro"], () => this.render());
    document.addEventListener("keydown", ({ target, key, ctrlKey, metaKey, altKey, defaultPrevented }) => {
      const onTheTable = target instanceof Element && target.matches("body, #hotbar *, .token *");
      if (onTheTable && KEYS.includes(key) && !(ctrlKey || metaKey || altKey || defaultPrevented))
        run(KEYS.indexOf(key) + 1);
    });
    this.render();
  }

  render(): void {
    const slots = KEYS.map((key, index) => this.#slot(index + 1, key));
    redraw(
      this.element,
      element("div", { class: "action-bar", role: "group", "aria-label": "Macros" }, ...slots),
    );
  }

  #slot(slot: number, key: string): HTMLElement {
    const macro = macroIn(slot);
    const attributes = {
      class: "slot",
      "data-slot": slot,
      "data-key": slot,
      "aria-keyshortcuts": key,
      "aria-label": macro?.name ?? `Empty slot ${slot}`,
      title: macro?.name,
      tabindex: macro ? 0 : -1,
    };
    const control = button(
      attributes,
      () => run(slot),
      macro?.img && element("img", { src: macro.img, alt: "", draggable: false }),
    );
    const clear = (event: Event): void => {
      event.preventDefault();
      void track(assignHotbarMacro(game.user, null, slot));
    };
    control.addEventListener("contextmenu", clear);
    control.addEventListener("keydown", (event) => event.key === "Delete" && clear(event));
    onDrop(control, (data) => track(this.#drop(data, slot)));
    return control;
  }

  /** A drop that the system leaves alone becomes a macro that opens the document's sheet. */
  async #drop(data: Data, slot: number): Promise<void> {
    if (!Hooks.call("hotbarDrop", this, data, slot) || typeof data.uuid !== "string") return;
    const dropped = await fromUuid(data.uuid);
    if (!dropped) return;
    const command = `(await fromUuid(${JSON.stringify(dropped.uuid)}))?.sheet.render({ force: true });`;
    const macro =
      data.type === "Macro"
        ? dropped
        : await CONFIG.Macro.documentClass.create({
            name: `Display ${String(dropped._source.name)}`,
            type: "script",
            img: "icons/svg/book.svg",
            command,
          });
    if (macro) await assignHotbarMacro(game.user, macro, slot);
  }
}

function macroIn(slot: number): Macro | undefined {
  return game.macros.get(game.user.hotbar[slot] ?? "");
}

function run(slot: number): void {
  const macro = macroIn(slot);
  if (macro) void track(macro.execute());
}
