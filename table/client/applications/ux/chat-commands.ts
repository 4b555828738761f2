/** Follows `ChatLog.parse` and `processMessage` in client/applications/sidebar/tabs/chat.d.mts. */
import { escapeHTML } from "../../../common/utils/index.ts";
import { generation, host } from "../host.ts";

const MODES = [
  { label: "Public", 13: "publicroll", 14: "public", commands: ["pr", "publicroll"] },
  { label: "Private to the GM", 13: "gmroll", 14: "gm", commands: ["gmr", "gmroll"] },
  { label: "Blind", 13: "blindroll", 14: "blind", commands: ["br", "broll", "blindroll"] },
  { label: "Only me", 13: "selfroll", 14: "self", commands: ["sr", "selfroll"] },
];

/** The name of the core setting, which is also the name of the option that overrides it. */
export function modeSetting(): string {
  return generation() === 13 ? "rollMode" : "messageMode";
}

export function visibilityModes(): { value: string; label: string; commands: string[] }[] {
  return MODES.map((mode) => ({ ...mode, value: mode[generation() === 13 ? 13 : 14] }));
}

export async function rollToChat(command: string, formula: string, flavor = ""): Promise<void> {
  const forced = visibilityModes().find(({ commands }) => commands.includes(command));
  if (!forced && command !== "r" && command !== "roll") throw new Error(`/${command} is not a chat command.`);
  const mode = forced?.value ?? host.game.settings.get("core", modeSetting());
  const message = { speaker: host.ChatMessage.getSpeaker(), flavor: escapeHTML(flavor) };
  await host.Roll.create(formula).toMessage(message, { [modeSetting()]: mode });
}

export async function processMessage(text: string): Promise<void> {
  const [, command, formula = "", flavor] = /^\/(\w+)\s*([^#]*)(?:#(.*))?$/s.exec(text) ?? [];
  if (command) await rollToChat(command.toLowerCase(), formula.trim(), flavor?.trim());
  else
    await host.getDocumentClass("ChatMessage").create({ content: escapeHTML(text).replaceAll("\n", "<br>") });
}
