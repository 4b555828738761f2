import { templatePath } from "../../constants.ts";
import { once } from "../../once.ts";
import { isFormControl } from "../common/input.ts";
import { LiveWindow } from "../common/live-window.ts";
import { loadWindowStyles } from "../common/window-styles.ts";

export interface PickerOption {
  item: Item.Implementation;
  aside: string;
  text: string;
}

export interface Picking {
  /** Asking again with the same id brings the open window forward. */
  id: string;
  title: string;
  note: string;
  confirm: string;
  offers: readonly PickerOption[];
  most: number;
  take(items: Item.Implementation[]): Promise<void>;
}

/** Ticks or unticks one. A tick too many takes the place of the oldest. */
export function withPick<Choice>(picks: readonly Choice[], pick: Choice, most: number): Choice[] {
  return picks.includes(pick) ? picks.filter((each) => each !== pick) : [...picks, pick].slice(-most);
}

class Picker extends LiveWindow {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    position: { width: 720 },
    window: { icon: "fa-solid fa-angles-up" },
    form: { handler: Picker.#finish },
  };

  static override PARTS = { body: { template: templatePath("classes/picker") } };

  readonly #picking: Picking;
  #picks: Item.Implementation[] = [];

  constructor(picking: Picking) {
    super({ id: picking.id, window: { title: picking.title } });
    this.#picking = picking;
  }

  protected override async _prepareContext(): Promise<object> {
    const { title, note, confirm, offers } = this.#picking;
    const options = offers.map(({ item, aside, text }) => {
      const { uuid, name, img } = item;
      return { value: uuid, name, img, aside, text, chosen: this.#picks.includes(item) };
    });
    return { title, note, confirm, options, isEmpty: this.#picks.length === 0 };
  }

  protected override _onChangeForm(_config: object, { target }: Event): void {
    const { offers, most } = this.#picking;
    const offer = isFormControl(target) && offers.find(({ item }) => item.uuid === target.value);
    if (offer) this.#picks = withPick(this.#picks, offer.item, most);
    void this.render();
  }

  static async #finish(this: Picker): Promise<void> {
    await once(this.id, async () => {
      const picks = this.#picks;
      if (picks.length === 0) return;
      // The button can still be pressed while the window closes.
      this.#picks = [];
      await this.close({ animate: false });
      await this.#picking.take(picks);
    });
  }
}

export async function showPicker(picking: Picking): Promise<void> {
  await Promise.all(["campaign", "creator"].map(loadWindowStyles));
  const picker = foundry.applications.instances.get(picking.id) ?? new Picker(picking);
  await picker.render({ force: true });
  picker.element.querySelector("input")?.focus();
}
