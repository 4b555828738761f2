import { SYSTEM_ID } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { SHIFT } from "../keys.ts";
import { mayConvert, openBestiary, openConverter } from "./open.ts";

function button(label: string, icon: string, open: () => Promise<void>): HTMLElement {
  const element = Object.assign(document.createElement("button"), { type: "button" });
  element.innerHTML = `<i class="fa-solid ${icon}" aria-hidden="true"></i>`;
  element.append(label);
  element.addEventListener("click", () => void open());
  return element;
}

/** A row of its own, because Foundry's is full. A directory may render again without its header. */
function addButtons(directory: HTMLElement, withConverter: boolean): void {
  directory.querySelector(".pen-open-bestiary")?.remove();
  const row = document.createElement("div");
  row.className = "header-actions action-buttons flexrow pen-open-bestiary";
  row.append(button(t("Bestiary.title"), "fa-dragon", openBestiary));
  if (withConverter) {
    const converter = row.appendChild(button(t("Converter.open"), "fa-paste", openConverter));
    converter.dataset["tooltipText"] = t("Converter.title");
  }
  const actions = directory.querySelector(".header-actions");
  if (actions) actions.after(row);
  else directory.querySelector("header")?.prepend(row);
}

export function registerBestiary(): void {
  Hooks.on("renderActorDirectory", (_app, element) => addButtons(element, mayConvert()));
  Hooks.on("renderCompendiumDirectory", (_app, element) => addButtons(element, false));
  game.keybindings.register(SYSTEM_ID, "bestiary", {
    name: "PENNETRA.Bestiary.key",
    editable: [{ key: "KeyB", modifiers: [SHIFT] }],
    onDown: () => {
      void openBestiary();
      return true;
    },
  });
}
