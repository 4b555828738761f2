import { SYSTEM_ID } from "../constants.ts";
import { paintMessages } from "../documents/chat-message.ts";
import { whenWriter } from "../play/writer/leader.ts";
import { isUsable } from "./hotbar/usable.ts";
import { registerMenu } from "./settings-menu.ts";

// The welcome, the hotbar and inline links. Only their triggers load at start-up.

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "pennetra.welcomed": boolean;
  }
}

async function welcomeIfDue(): Promise<void> {
  if (!game.settings.get(SYSTEM_ID, "welcomed")) await (await import("./welcome/post.ts")).postWelcome();
}

function registerWelcome(): void {
  game.settings.register(SYSTEM_ID, "welcomed", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  registerMenu("welcome", {
    words: "Welcome",
    icon: "fa-solid fa-dungeon",
    gmOnly: true,
    open: async () => (await import("./welcome/window.ts")).showWelcome(),
  });
  whenWriter(welcomeIfDue);
  paintMessages("base", async (message, content) => {
    if (game.user.isGM && message.flags.pennetra?.welcome)
      content.replaceChildren(await (await import("./welcome/panel.ts")).drawWelcome());
  });
}

function registerHotbar(): void {
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { type, uuid } = data as { type?: string; uuid?: string };
    const item: unknown = type === "Item" && uuid && !uuid.startsWith("Compendium.") && fromUuidSync(uuid);
    if (!isUsable(item)) return true;
    void import("./hotbar/macro.ts").then(({ assignMacro }) => assignMacro(item, Number(slot)));
    return false;
  });
}

function registerLinks(): void {
  const links = (): Promise<typeof import("./links/link.ts")> => import("./links/link.ts");
  // The version 13 types leave out `id`, without which Foundry doesn't call `onRender`.
  const enricher = {
    id: SYSTEM_ID,
    pattern: /\[\[\/(save|check|damage)\b([^\]]{0,200})\]\](?:\{([^}]{1,200})\})?/g,
    enricher: async (match: RegExpMatchArray) => (await links()).drawLink(match),
    onRender: (element: HTMLElement) => void links().then(({ bindLink }) => bindLink(element)),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}

export function registerFirstNight(): void {
  registerWelcome();
  registerHotbar();
  registerLinks();
}
