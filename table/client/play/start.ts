import "./play.css";
import { track } from "../core/idle.ts";
import { removeCombatantsOf } from "./encounters.ts";
import { type Data, host, type TokenDocument } from "./host.ts";
import { Hotbar } from "./hotbar.ts";
import { CombatTracker } from "./tracker.ts";

/** Draws the combat tracker and the hotbar into the shell. */
export function startPlay(): void {
  const [trackerRoot, hotbarRoot] = [document.getElementById("combat"), document.getElementById("hotbar")];
  if (!trackerRoot || !hotbarRoot) throw new Error("The page has no #combat or no #hotbar.");
  const tracker = new CombatTracker(trackerRoot);
  host.ui.combat = tracker;
  host.ui.hotbar = new Hotbar(hotbarRoot);
  void track(tracker.render());
  host.Hooks.on("deleteToken", (token: TokenDocument, _options: Data, userId: string) => {
    if (userId === host.game.user.id) void track(removeCombatantsOf(token));
  });
}
