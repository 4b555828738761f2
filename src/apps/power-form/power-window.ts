import { templatePath } from "../../constants.ts";
import { problemText } from "../../documents/power-checks.ts";
import { warnOf } from "../../notifications.ts";
import { powerSentence } from "../../play/powers/sentence.ts";
import { isProblem, readPower, tryPower } from "../../rules/powers/read-power.ts";
import { isSecondClick } from "../common/input.ts";
import { LiveWindow } from "../common/live-window.ts";
import { isElement } from "../common/nodes.ts";
import type { RefusedEdit } from "./controls.ts";
import { editPower, type PowerSource } from "./edits.ts";
import { loadPowerForm, powerForm } from "./form.ts";
import { editFrom, refusalOf } from "./input.ts";

const PREFIX = "power";

const actions = {
  editPower(this: PowerWindow, event: MouseEvent, target: HTMLElement): void {
    if (!isSecondClick(event)) this.take(target);
  },

  async keep(this: PowerWindow): Promise<void> {
    this.answer(this.stored);
    await this.close();
  },

  async cancel(this: PowerWindow): Promise<void> {
    await this.close();
  },
};

class PowerWindow extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    position: { width: 640, height: 600 },
    window: { title: "PENNETRA.PowerForm.title", resizable: true },
    actions,
  };

  static override PARTS = { body: { template: templatePath("sheets/power-window") } };

  stored: PowerSource = {};
  itemName = "";
  answer: (stored: PowerSource | null) => void = () => undefined;
  #refusal: RefusedEdit | undefined;

  take(element: HTMLElement): void {
    const edit = editFrom(element, PREFIX);
    if (!edit) return;
    const outcome = editPower(this.stored, edit);
    if ("stored" in outcome) this.stored = outcome.stored;
    this.#refusal = "problem" in outcome ? refusalOf(edit, outcome.problem) : undefined;
    void this.render();
  }

  protected override async _prepareContext(): Promise<object> {
    const power = readPower(this.stored, "");
    return {
      rootId: this.id,
      name: power.name || this.itemName,
      sentence: powerSentence(power),
      form: powerForm(power, { prefix: PREFIX, itemName: this.itemName, refusal: this.#refusal }),
    };
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (isElement(target)) this.take(target);
    });
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.answer(null);
  }
}

/** Edits a power that no item holds yet. Gives it as it is to be stored, or null if the user thinks better of it. */
export async function editPowerInWindow(stored: PowerSource, itemName: string): Promise<PowerSource | null> {
  const read = tryPower(stored, itemName);
  if (isProblem(read)) {
    warnOf(problemText(read));
    return null;
  }
  await loadPowerForm();
  return new Promise((answer, fail) => {
    Object.assign(new PowerWindow(), { stored, itemName, answer }).render({ force: true }).catch(fail);
  });
}
