import { templatePath } from "../../constants.ts";
import { isPortable } from "../../data/item/stacks.ts";
import { t } from "../../i18n.ts";
import { warn } from "../../notifications.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import { coinsText } from "../../play/treasure/money-text.ts";
import { STASH } from "../../play/treasure/take.ts";
import { treasury } from "../../play/treasure/treasury.ts";
import { COINS, NO_COINS, worthOf, type Purse } from "../../rules/coins.ts";
import { isSecondClick } from "../common/input.ts";
import { howMany } from "../sheets/editing/drop-item.ts";
import { askToTake, treasurySubject } from "./ask.ts";
import { thingAt, TreasureWindow } from "./treasure-window.ts";
import { carriedBy, claimViews, customerView, lotViews, thingView, type ThingView } from "./views.ts";

const CLAIMS_SHOWN = 3;

async function stow(item: string, quantity: number): Promise<void> {
  await once(`stow ${item}`, () => askWriter("stowItem", { item, quantity }, [treasurySubject()]));
}

const actions = {
  async take(this: StashWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
    const [lot, to] = [thingAt(target), this.customer?.uuid];
    const quantity = isSecondClick(event) ? null : this.useCount(lot, Number(target.dataset.quantity));
    if (to && quantity !== null) await askToTake({ from: STASH, what: "item", to, lot, quantity });
  },

  async put(this: StashWindow, event: MouseEvent, target: HTMLElement): Promise<void> {
    const item = thingAt(target);
    const quantity = isSecondClick(event) ? null : this.useCount(item, Number(target.dataset.quantity));
    if (quantity !== null) await stow(item, quantity);
  },

  async takeCoins(this: StashWindow, event: MouseEvent): Promise<void> {
    const [coins, to] = [isSecondClick(event) ? null : this.useCoins(), this.customer?.uuid];
    if (coins && to) await askToTake({ from: STASH, what: "coins", to, coins });
  },

  async putCoins(this: StashWindow, event: MouseEvent): Promise<void> {
    const [coins, from] = [isSecondClick(event) ? null : this.useCoins(), this.customer?.uuid];
    if (coins && from) await askWriter("stowCoins", { from, coins }, [treasurySubject()]);
  },

  async split(event: MouseEvent): Promise<void> {
    if (!isSecondClick(event)) await askToTake({ from: STASH, what: "split" });
  },
};

class StashWindow extends TreasureWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-stash",
    position: { width: 720, height: 560 },
    window: { title: "PENNETRA.Stash.title", icon: "fa-solid fa-box-open", resizable: true },
    actions,
  };

  static override PARTS = { body: { template: templatePath("treasure/stash") } };

  useCount(name: string, usual: number): number | null {
    const count = this.countIn(name, usual);
    if (count !== null) this.typed.delete(name);
    return count;
  }

  /** The fields are emptied at once, so that a second click moves nothing more. */
  useCoins(): Purse | null {
    const coins = { ...NO_COINS };
    for (const coin of COINS) {
      const count = this.countIn(coin, 0);
      if (count === null) return null;
      coins[coin] = count;
    }
    for (const coin of COINS) this.typed.delete(coin);
    void this.render();
    if (worthOf(coins) === 0) warn("Stash.typeCoins");
    return worthOf(coins) > 0 ? coins : null;
  }

  protected override async takeDrop(dropped: unknown): Promise<void> {
    if (!isPortable(dropped)) return warn("Treasure.notCarried");
    const quantity = await howMany(dropped, t("Stash.title"));
    if (quantity !== null) await stow(dropped.uuid ?? "", quantity);
  }

  protected override async _prepareContext(): Promise<object> {
    const [{ stash }, { customer }] = [treasury(), this];
    const row = (thing: ThingView): object => ({
      ...thing,
      isStack: thing.quantity > 1,
      count: this.typed.get(thing.id) ?? thing.quantity,
    });
    return {
      customer: customer && customerView(customer),
      purse: coinsText(stash.coins),
      hasCoins: worthOf(stash.coins) > 0,
      coins: COINS.map((coin) => ({
        coin,
        label: t(`Sheet.Field.coins-${coin}`),
        value: this.typed.get(coin) ?? "",
      })),
      stashed: lotViews(stash).map(row),
      carried: customer ? carriedBy(customer).map((item) => row(thingView(item))) : [],
      latest: claimViews(stash)
        .slice(-CLAIMS_SHOWN)
        .map((claim) => t("Stash.took", claim)),
    };
  }
}

export const stashWindow = new StashWindow();
