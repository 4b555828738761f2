import { t } from "../../i18n.ts";
import { once } from "../../once.ts";
import { openHiring, openWeek } from "../town/open.ts";
import { openHoards, openHome, openShop, openStash } from "../treasure/open.ts";

interface Place {
  /** A key under PENNETRA. */
  label: string;
  icon: string;
  gmOnly?: boolean;
  open(): Promise<void>;
}

/** The row of buttons in the party window, each of which opens a window of its own. */
const PLACES: Record<string, Place> = {
  stash: { label: "Stash.title", icon: "box-open", open: openStash },
  hoard: { label: "Hoard.open", icon: "gem", gmOnly: true, open: openHoards },
  home: { label: "Home.title", icon: "crown", open: openHome },
  shop: { label: "Shop.title", icon: "scale-balanced", open: openShop },
  hire: { label: "Hiring.open", icon: "handshake", open: openHiring },
  week: { label: "Week.open", icon: "house-chimney", gmOnly: true, open: openWeek },
};

export function placesView(): object[] {
  return Object.entries(PLACES)
    .filter(([, { gmOnly }]) => game.user.isGM || !gmOnly)
    .map(([id, { label, icon }]) => ({ id, label: t(label), icon }));
}

export async function visit(id: string): Promise<void> {
  await once(`visit ${id}`, async () => PLACES[id]?.open());
}
