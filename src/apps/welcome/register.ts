import { SYSTEM_ID } from "../../constants.ts";
import { paintMessages } from "../../documents/chat-message.ts";
import { isWriter, whenWriter } from "../../play/writer/leader.ts";

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "pennetra.welcomed": boolean;
  }
}

function isWelcomeDue(): boolean {
  return isWriter() && !game.settings.get(SYSTEM_ID, "welcomed");
}

async function welcomeIfDue(): Promise<void> {
  if (isWelcomeDue()) await (await import("./post.ts")).postWelcome(isWelcomeDue);
}

export function registerWelcome(): void {
  game.settings.register(SYSTEM_ID, "welcomed", {
    scope: "world",
    config: false,
    type: Boolean,
    default: false,
  });
  whenWriter(welcomeIfDue);
  paintMessages("base", async (message, content) => {
    if (game.user.isGM && message.flags.pennetra?.welcome)
      content.replaceChildren(await (await import("./panel.ts")).drawWelcome());
  });
}
