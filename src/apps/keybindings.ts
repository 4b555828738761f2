import { forEveryPage } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { openBestiary } from "./bestiary/open.ts";
import { closestTo } from "./common/input.ts";
import { openFieldGuide } from "./guide/open.ts";
import { openParty, passDungeonTurn } from "./party/open.ts";
import { openMonstersTurn } from "./turn/open.ts";

interface Binding {
  name: string;
  /** Pressed with Shift. Without one, the binding waits for the user to choose a key. */
  key?: string;
  gmOnly: boolean;
  run(): Promise<unknown>;
}

/** A key binding's modifier, as Foundry itself spells it. */
const SHIFT = "Shift" as foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS;

function bindKey(id: string, { name, key, gmOnly, run }: Binding): void {
  game.keybindings.register(SYSTEM_ID, id, {
    name,
    editable: key ? [{ key, modifiers: [SHIFT] }] : [],
    restricted: gmOnly,
    onDown() {
      void run();
      return true;
    },
  });
}

export function registerKeybindings(): void {
  bindKey("monstersTurn", { name: "PENNETRA.Turn.key", key: "KeyM", gmOnly: true, run: openMonstersTurn });
  bindKey("party", { name: "PENNETRA.Keys.party", key: "KeyP", gmOnly: false, run: openParty });
  // A stray key mustn't move the clock, so this one is the GM's to choose.
  bindKey("dungeonTurn", { name: "PENNETRA.Keys.dungeonTurn", gmOnly: true, run: passDungeonTurn });
  bindKey("bestiary", { name: "PENNETRA.Bestiary.key", key: "KeyB", gmOnly: false, run: openBestiary });
  bindKey("fieldGuide", { name: "PENNETRA.Guide.key", key: "KeyG", gmOnly: false, run: openFieldGuide });
}

/** Anywhere but on a form's control, Foundry takes Tab to select the next token and Space to pause the game. */
export function keepKeysInOurMarkup(): void {
  const keep = (event: KeyboardEvent): void => {
    const onOurs = closestTo(event, `.${SYSTEM_ID}`);
    if (onOurs && (event.key === "Tab" || event.key === " ")) event.stopPropagation();
  };
  forEveryPage((page) => page.addEventListener("keydown", keep));
}
