import { SYSTEM_ID, templatePath } from "../../constants.ts";
import type { Character } from "../../data/guards.ts";
import { t } from "../../i18n.ts";
import { warn, warnOf } from "../../notifications.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import { allCharacters } from "../../play/exploring/party.ts";
import { employerOf } from "../../play/town/hirelings.ts";
import { Dialog } from "../common/dialog.ts";
import { isFormControl, isSecondClick, type FormControl } from "../common/input.ts";
import { showSheet } from "../common/show-sheet.ts";
import { loadWindowStyles } from "../common/window-styles.ts";
import { employers, hiringObstacle, hiringView, loadList } from "./hiring-view.ts";
import { TownWindow } from "./town-window.ts";

async function confirmDismissal(hireling: Character): Promise<void> {
  const question = foundry.utils.escapeHTML(t("Hiring.dismissQuestion", { name: hireling.name }));
  const confirmed = await Dialog.confirm({
    classes: [SYSTEM_ID],
    window: { title: "PENNETRA.Hiring.dismiss" },
    position: { width: 400 },
    content: `<p>${question}</p>`,
  });
  if (!confirmed) return;
  if (!game.users.activeGM) return warn("Refusal.needsGm");
  await askWriter("dismiss", { hireling: hireling.id ?? "" }, [hireling]);
}

class HiringWindow extends TownWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-hiring",
    position: { width: 640 },
    window: { title: "PENNETRA.Hiring.title", icon: "fa-solid fa-handshake" },
    actions: {
      hire: HiringWindow.#hire,
      pay: HiringWindow.#pay,
      dismiss: HiringWindow.#dismiss,
      open: HiringWindow.#open,
    },
  };

  static override PARTS = { body: { template: templatePath("town/hiring") } };

  employerId: string | null | undefined;
  list: Character[] = [];

  get #employer(): Character | undefined {
    const all = employers();
    return all.find(({ id }) => id === this.employerId) ?? all[0];
  }

  #whoAt(element: Element): Character | undefined {
    const uuid = element.closest("[data-who]")?.getAttribute("data-who");
    return [...this.list, ...allCharacters()].find((character) => character.uuid === uuid);
  }

  protected override async _prepareContext(): Promise<object> {
    return { ...(await super._prepareContext()), ...hiringView(this.#employer, this.list) };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (isFormControl(target)) void this.#choose(target);
    });
  }

  async #choose(control: FormControl): Promise<void> {
    if (control.name === "employer") this.employerId = control.value;
    else if (!control.validity.valid) warn("Hiring.badWage");
    else await this.#whoAt(control)?.update({ system: { hireling: { wage: Number(control.value) } } });
    await this.render();
  }

  static async #hire(this: HiringWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
    const [employer, who] = [this.#employer, this.#whoAt(target)];
    if (!employer || !who || isSecondClick(event)) return;
    await once(`hire ${who.uuid}`, async () => {
      const obstacle = hiringObstacle(employer, who);
      if (obstacle) return warnOf(obstacle);
      await askWriter("hire", { employer: employer.id ?? "", who: who.uuid ?? "" }, [employer]);
    });
  }

  static async #pay(this: HiringWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
    const hireling = this.#whoAt(target);
    if (!hireling || isSecondClick(event)) return;
    await once(`pay ${hireling.id}`, () =>
      askWriter("payWages", { hireling: hireling.id ?? "" }, [hireling]),
    );
  }

  static #dismiss(this: HiringWindow, event: MouseEvent, target: HTMLElement): void {
    const hireling = this.#whoAt(target);
    if (hireling && !isSecondClick(event))
      void once(`dismiss ${hireling.id}`, () => confirmDismissal(hireling));
  }

  static async #open(this: HiringWindow, _event: MouseEvent, target: HTMLElement): Promise<void> {
    await showSheet(this.#whoAt(target));
  }
}

const hiring = new HiringWindow();

// Whether anyone can be hired depends on a GM being there, and on the shop being open.
for (const hook of ["userConnected", "createSetting", "updateSetting"] as const)
  Hooks.on(hook, () => hiring.refresh());

export async function showHiring(character?: Character): Promise<void> {
  [hiring.list] = await Promise.all([loadList(), ...["campaign", "town"].map(loadWindowStyles)]);
  const employer = character && (employerOf(character) ?? character);
  hiring.employerId = employer?.id ?? hiring.employerId ?? game.user.character?.id;
  await hiring.render({ force: true });
  // The keyboard starts here, and not on a button that would spend money.
  hiring.element.querySelector<HTMLElement>(".ledger")?.focus();
}
