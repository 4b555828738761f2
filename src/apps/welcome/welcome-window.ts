import { SYSTEM_ID } from "../../constants.ts";
import { drawWelcome } from "./panel.ts";

const ID = "pennetra-welcome";

class WelcomeWindow extends foundry.applications.api.ApplicationV2 {
  static override DEFAULT_OPTIONS = {
    id: ID,
    classes: [SYSTEM_ID],
    window: { title: "PENNETRA.Welcome.title", icon: "fa-solid fa-dungeon" },
    position: { width: 380 },
  };

  protected override _renderHTML(): Promise<HTMLElement> {
    return drawWelcome();
  }

  protected override _replaceHTML(panel: HTMLElement, content: HTMLElement): void {
    // The panel keeps itself up to date, and a new one would lose the focus.
    if (!content.firstElementChild) content.append(panel);
  }
}

export async function showWelcome(): Promise<void> {
  const window = foundry.applications.instances.get(ID) ?? new WelcomeWindow();
  await window.render({ force: true });
  window.element.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
}
