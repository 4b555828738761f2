import { templatePath } from "../../constants.ts";
import { isPortable } from "../../data/item/stacks.ts";
import { isUncounted } from "../../data/item/valuables.ts";
import { inform, warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import { changeShop, setPrice, wares } from "../../play/treasure/shop.ts";
import { named } from "../../play/writer/asked.ts";
import { inCopper } from "../../rules/coins.ts";
import { isSecondClick } from "../common/input.ts";
import { isTag } from "../common/nodes.ts";
import { treasurySubject } from "./ask.ts";
import { COUNTERS, shopView, type Counter } from "./shop-view.ts";
import { thingAt, TreasureWindow } from "./treasure-window.ts";

const MOST_PERCENT = 1000;

async function changePercent(text: string): Promise<void> {
  const percent = /^\d+$/.test(text) ? Number(text) : 0;
  if (percent < 1 || percent > MOST_PERCENT) return warn("Shop.badPercent", { text, max: MOST_PERCENT });
  await changeShop(() => ({ percent }));
}

async function changePrice(uuid: string, text: string): Promise<void> {
  if (!/^\d{0,7}(\.\d{1,2})?$/.test(text)) return warn("Shop.badPrice", { text });
  await setPrice(uuid, text ? inCopper(Number(text)) : undefined);
}

async function changeSetting(input: HTMLInputElement): Promise<void> {
  const { dataset, checked } = input;
  const text = input.value.trim();
  if (dataset.setting === "open") await changeShop(() => ({ isOpen: checked }));
  else if (dataset.setting === "percent") await changePercent(text);
  else if (dataset.setting === "price") await changePrice(thingAt(input), text);
  else await setPrice(thingAt(input), checked ? undefined : null);
}

const actions = {
  async showCounter(this: ShopWindow, _event: Event, { dataset }: HTMLElement): Promise<void> {
    this.counter = COUNTERS.find((counter) => counter === dataset.counter) ?? "buy";
    await this.render();
  },

  async deal(this: ShopWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
    const [item, { customer }, { usual, copper, counter }] = [thingAt(target), this, target.dataset];
    const quantity = isSecondClick(event) ? null : this.countIn(item, Number(usual));
    if (quantity === null) return;
    if (!customer) return warn("Treasure.nobody");
    const deal = { item, customer: customer.uuid ?? "", quantity, seen: Number(copper) };
    await once(`deal ${item}`, async () => {
      const subjects = isUncounted(await named(item)) ? [treasurySubject()] : [customer];
      await askWriter(counter === "sell" ? "sell" : "buy", deal, subjects);
      this.typed.delete(item);
      await this.render();
    });
  },
};

class ShopWindow extends TreasureWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-shop",
    position: { width: 580, height: 640 },
    window: { title: "PENNETRA.Shop.title", icon: "fa-solid fa-scale-balanced", resizable: true },
    actions,
  };

  static override PARTS = { body: { template: templatePath("treasure/shop") } };

  counter: Counter = "buy";

  /** A GM stocks the shop with anything from the world or a compendium, at the item's own price. */
  protected override async takeDrop(item: unknown): Promise<void> {
    if (!game.user.isGM) return warn("Refusal.gmOnly");
    if (!isPortable(item) || (item.actor && !item.pack)) return warn("Shop.notAWare");
    const isStocked = (await wares()).some((ware) => ware.item.uuid === item.uuid && ware.price !== null);
    if (!isStocked) await setPrice(item.uuid ?? "", inCopper(item.system.price));
    inform("Shop.stocked", { name: item.name });
  }

  protected override _prepareContext(): Promise<object> {
    return shopView(this.counter, this.typed, this.customer);
  }

  protected override _attachFrameListeners(): void {
    super._attachFrameListeners();
    this.element.addEventListener("change", ({ target }) => {
      if (isTag(target, "input") && "setting" in target.dataset) void changeSetting(target);
    });
  }
}

export const shopWindow = new ShopWindow();
