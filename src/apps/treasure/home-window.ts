import { templatePath } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { once } from "../../once.ts";
import { askWriter } from "../../play/card/requests.ts";
import { isOpenToUser } from "../../play/exploring/party.ts";
import { progressOf } from "../../play/treasure/experience.ts";
import { haul, haulMark } from "../../play/treasure/home.ts";
import { lotText, priceText, wholeText } from "../../play/treasure/money-text.ts";
import { sharers } from "../../play/treasure/shares.ts";
import { treasury } from "../../play/treasure/treasury.ts";
import { splitXp, xpFor } from "../../rules/treasure.ts";
import { isSecondClick } from "../common/input.ts";
import { treasurySubject } from "./ask.ts";
import { TreasureWindow } from "./treasure-window.ts";

function haulView(): { what: string; where: string; worth: string }[] {
  const { coins, valuables } = haul();
  const rows = valuables.map(({ item, copper }) => {
    const isKnown = !item.actor || isOpenToUser(item.actor);
    return {
      what: isKnown ? lotText(item.name, item.system._source.quantity) : t("Home.something"),
      where: isKnown ? (item.actor?.name ?? t("Stash.title")) : "",
      worth: priceText(copper),
    };
  });
  return coins > 0 ? [{ what: t("Home.coins"), where: "", worth: priceText(coins) }, ...rows] : rows;
}

function sharesView(xp: number): object[] {
  const party = sharers();
  const parts = splitXp(
    xp,
    party.map(({ share }) => share),
  );
  return party.flatMap(({ member, share }, place) => {
    const gain = parts[place] ?? 0;
    if (!isOpenToUser(member)) return [];
    const { name, img } = member;
    return {
      name,
      img,
      isHalf: share < 1,
      gain: t("Home.gain", { xp: wholeText(gain) }),
      progress: progressOf(member, gain),
    };
  });
}

const actions = {
  async bringHome(this: HomeWindow, event: MouseEvent, { dataset }: HTMLElement): Promise<void> {
    const xp = isSecondClick(event) ? null : this.countIn("xp", Number(dataset.xp));
    if (xp === null) return;
    await once("home", async () => {
      const id = foundry.utils.randomID();
      await askWriter("home", { mark: dataset.mark ?? "", xp }, [treasurySubject()], id);
      if (treasury().homecoming?.id === id) await this.close();
    });
  },
};

class HomeWindow extends TreasureWindow {
  static override DEFAULT_OPTIONS = {
    id: "pennetra-home",
    position: { width: 480 },
    window: { title: "PENNETRA.Home.title", icon: "fa-solid fa-crown" },
    actions,
  };

  static override PARTS = { body: { template: templatePath("treasure/home") } };

  protected override async _prepareContext(): Promise<object> {
    const { copper } = haul();
    const typed = this.typed.get("xp");
    const xp = typed === undefined ? xpFor(copper) : Math.max(0, Math.floor(Number(typed)) || 0);
    return {
      isGm: game.user.isGM,
      worth: priceText(copper),
      haul: haulView(),
      shares: sharesView(xp),
      xp,
      typed: typed ?? xp,
      mark: haulMark(),
    };
  }
}

export const homeWindow = new HomeWindow();
