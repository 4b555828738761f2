// Stands in for the public API of the Dice So Nice module. Its dice roll until the test stops them.
import { type Data, getProperty } from "../../common/utils/index.ts";
import { game } from "../core/globals.ts";
import { Hooks } from "../core/hooks.ts";
import type { ChatMessage } from "../documents/index.ts";
import type { Roll } from "./roll.ts";

const rolling: (() => void)[] = [];
const shown: string[] = [];
const rollsSeen = new Map<string, number>();
const hiddenMessages = new Set<string>();
const waiting = new Map<string, PromiseWithResolvers<boolean>>();

const dice3d = {
  showForRoll(roll: Roll): Promise<boolean> {
    shown.push(roll.formula);
    return new Promise((resolve) => rolling.push(() => resolve(true)));
  },

  /** As in the module's older releases, this never resolves for a message whose dice aren't rolling. */
  waitFor3DAnimationByMessageID(id: string): Promise<boolean> {
    const waiter = waiting.get(id) ?? Promise.withResolvers<boolean>();
    waiting.set(id, waiter);
    return waiter.promise;
  },
};

/** Rolls the dice that are new to a message, and says whether there were any. */
function animate(message: ChatMessage): boolean {
  const fresh = message.rolls.slice(rollsSeen.get(message.id) ?? 0).filter((roll) => roll.dice.length > 0);
  rollsSeen.set(message.id, message.rolls.length);
  if (fresh.length === 0 || !message.isContentVisible || getProperty(message.flags, "dice-so-nice.skip"))
    return false;
  shown.push(...fresh.map((roll) => roll.formula));
  Object.assign(message, { _dice3danimating: true });
  rolling.push(() => settle(message));
  return true;
}

function settle(message: ChatMessage): void {
  Object.assign(message, { _dice3danimating: false });
  hiddenMessages.delete(message.id);
  for (const card of document.querySelectorAll(`.dsn-hide[data-message-id="${message.id}"]`))
    card.classList.remove("dsn-hide");
  Hooks.callAll("diceSoNiceRollComplete", message.id);
  waiting.get(message.id)?.resolve(true);
  waiting.delete(message.id);
}

export const diceSoNice = {
  /** Switches the module on in this tab, until it reloads. */
  enable(): void {
    if (game.dice3d) return;
    game.dice3d = dice3d;
    for (const message of game.messages) rollsSeen.set(message.id, message.rolls.length);
    Hooks.on("createChatMessage", (message: ChatMessage) => {
      if (animate(message)) hiddenMessages.add(message.id);
    });
    Hooks.on("updateChatMessage", (message: ChatMessage, changes: Data) => {
      if ("rolls" in changes) animate(message);
    });
    Hooks.on("renderChatMessageHTML", (message: ChatMessage, card: HTMLElement) => {
      card.classList.toggle("dsn-hide", hiddenMessages.has(message.id));
    });
    Hooks.callAll("diceSoNiceReady", dice3d);
  },
  /** How many throws are in the air. */
  rolling: (): number => rolling.length,
  /** The formula of every roll shown so far. */
  shown: (): string[] => [...shown],
  /** The module's animations stand still in a hidden tab. */
  stop(): void {
    if (document.hidden) return;
    for (const land of rolling.splice(0)) land();
  },
};
