import { loadWindowStyles } from "../common/window-styles.ts";

type Controls = typeof import("./index.ts");

/** The flags of the notices that have buttons. */
const OFFERS = ["moraleDue", "loyaltyDue", "rout", "flight", "meeting", "fightOver"];

let loading: Promise<Controls> | undefined;

function withControls(draw: (controls: Controls) => void): void {
  loading ??= loadWindowStyles("fight").then(() => import("./index.ts"));
  void loading.then(draw);
}

/** What we add to Foundry's tracker, to a token's HUD and to notices. It loads when one of them first needs it. */
export function registerFightControls(): void {
  Hooks.on("renderCombatTracker", (tracker, element) => {
    if (tracker.viewed) withControls(({ addToTracker }) => addToTracker(tracker, element));
  });
  Hooks.on("renderTokenHUD", (hud, element) => withControls(({ addToHud }) => addToHud(hud, element)));
  Hooks.on("renderChatMessageHTML", (message, element) => {
    if (OFFERS.some((offer) => offer in (message.flags.pennetra ?? {})))
      withControls(({ addToNotice }) => addToNotice(message, element));
  });
}
