/** The page around the board: the top bar, the sidebar and the listeners that every window shares. */
import { byId } from "../applications/dom.ts";
import { defineElements } from "../applications/elements/index.ts";
import { host } from "../applications/host.ts";
import { notifications } from "../applications/ui/notifications.ts";
import { tooltip } from "../applications/ui/tooltip.ts";
import { listenToLinks } from "../applications/ux/links.ts";
import { startBoard } from "../board/index.ts";
import { startPlay } from "../play/start.ts";
import { ChatLog } from "./chat/chat-log.ts";
import { listenToKeys } from "./keyboard.ts";
import { watchMarkup } from "./markup-checks.ts";
import { CompendiumDirectory } from "./sidebar/compendiums.ts";
import * as directories from "./sidebar/directories.ts";
import { Settings } from "./sidebar/settings.ts";
import { Sidebar } from "./sidebar/sidebar.ts";
import { drawTopBar } from "./top-bar.ts";

export { showJoinScreen } from "./join-screen.ts";

export async function startShell(): Promise<void> {
  defineElements();
  watchMarkup();
  listenToLinks();
  listenToKeys();
  tooltip.activateEventListeners();
  drawTopBar();

  const sidebar = new Sidebar(byId("sidebar"));
  const tabs = {
    chat: new ChatLog(sidebar),
    scenes: new directories.SceneDirectory(),
    actors: new directories.ActorDirectory(),
    items: new directories.ItemDirectory(),
    journal: new directories.JournalDirectory(),
    tables: new directories.RollTableDirectory(),
    compendium: new CompendiumDirectory(),
    settings: new Settings(),
  };
  Object.assign(host.ui, tabs, { sidebar, notifications });
  byId("interface").hidden = false;
  await Promise.all(Object.values(tabs).map((tab) => tab.render({ force: true })));
  await startBoard(byId("board"));
  startPlay();
}
