import "./play.css";
import type { Data } from "../../common/utils/index.ts";
import { game, ui } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import { track } from "../core/idle.ts";
import type { TokenDocument } from "../documents/index.ts";
import { removeCombatantsOf } from "./encounters.ts";
import { Hotbar } from "./hotbar.ts";
import { CombatTracker } from "./tracker.ts";

/** Draws the combat tracker and the hotbar into the shell. */
export function startPlay(): void {
  const [trackerRoot, hotbarRoot] = [document.getElementById("combat"), document.getElementById("hotbar")];
  if (!trackerRoot || !hotbarRoot) throw new Error("The page has no #combat or no #hotbar.");
  const tracker = new CombatTracker(trackerRoot);
  ui.combat = tracker;
  ui.hotbar = new Hotbar(hotbarRoot);
  void track(tracker.render());
  Hooks.on("deleteToken", (token: TokenDocument, _options: Data, userId: string) => {
    if (userId === game.user.id) void track(removeCombatantsOf(token));
  });
}
