import { SYSTEM_ID } from "../constants.ts";
import { t } from "../i18n.ts";
import { watchFlames } from "../play/exploring/index.ts";
import { mayCreateCharacter, openCreator } from "./creator/open.ts";
import { SHIFT } from "./keys.ts";
import { openParty, passDungeonTurn } from "./party/open.ts";

function sidebarButton(key: string, icon: string, run: () => Promise<void>): HTMLElement {
  const button = Object.assign(document.createElement("button"), { type: "button" });
  button.innerHTML = `<i class="fa-solid fa-${icon}" aria-hidden="true"></i>`;
  button.append(t(key));
  button.addEventListener("click", ({ detail }) => {
    if (detail < 2) void run();
  });
  return button;
}

function addSidebarButtons(_directory: unknown, element: HTMLElement): void {
  element.querySelector(".pen-campaign")?.remove();
  const row = Object.assign(document.createElement("div"), {
    className: "pen-campaign action-buttons flexrow",
  });
  if (mayCreateCharacter()) row.append(sidebarButton("Creator.open", "user-plus", openCreator));
  if (game.user.isGM) {
    row.append(
      sidebarButton("Party.open", "people-group", openParty),
      sidebarButton("Turn.label", "hourglass-half", passDungeonTurn),
    );
  }
  if (row.childElementCount > 0) element.querySelector(".directory-header")?.prepend(row);
}

function bindKey(name: string, run: () => Promise<void>, key?: string): void {
  game.keybindings.register(SYSTEM_ID, name, {
    name: `PENNETRA.Keys.${name}`,
    editable: key ? [{ key, modifiers: [SHIFT] }] : [],
    restricted: true,
    onDown() {
      void run();
      return true;
    },
  });
}

/** Flames, and the ways in to the creator, the party and the dungeon turn. Call it in `init`. */
export function registerCampaign(): void {
  watchFlames();
  Hooks.on("renderActorDirectory", addSidebarButtons);
  bindKey("party", openParty, "KeyP");
  // A stray key mustn't move the clock, so this one is the GM's to choose.
  bindKey("dungeonTurn", passDungeonTurn);
}
