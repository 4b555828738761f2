import { type Child, h } from "../../applications/dom.ts";
import { createSelectInput } from "../../applications/fields.ts";
import { host } from "../../applications/host.ts";
import { tracked } from "../../applications/queue.ts";
import { notifications } from "../../applications/ui/notifications.ts";
import { modeSetting, processMessage, visibilityModes } from "../../applications/ux/chat-commands.ts";

export function chatForm(...controls: Child[]): HTMLElement {
  const { settings } = host.game;
  const value = settings.get("core", modeSetting());
  const mode = createSelectInput({ options: visibilityModes(), value, aria: { label: "Roll visibility" } });
  mode.addEventListener("change", () => void tracked(settings.set("core", modeSetting(), mode.value)));
  host.Hooks.on("clientSettingChanged", () => (mode.value = String(settings.get("core", modeSetting()))));

  const input = h("textarea", {
    rows: 2,
    "aria-label": "Chat message",
    placeholder: "Say something, or /r 1d6",
  });
  input.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey) return;
    event.preventDefault();
    void tracked(send(input));
  });
  return h("div", { class: "chat-form" }, h("div", { class: "chat-controls" }, mode, ...controls), input);
}

async function send(input: HTMLTextAreaElement): Promise<void> {
  const text = input.value.trim();
  if (!text) return;
  input.value = "";
  try {
    await processMessage(text);
  } catch (error) {
    input.value = text;
    notifications.error(error instanceof Error ? error.message : String(error), { console: false });
  }
}
