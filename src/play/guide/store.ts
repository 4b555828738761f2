import { SYSTEM_ID } from "../../constants.ts";
import { isCard, type Card, type Creature } from "../../data/guards.ts";
import type { StoredFigure } from "../../data/message/stored-figure.ts";
import { inform } from "../../notifications.ts";
import type { Guide } from "../../rules/guide/pages.ts";
import { kindOf } from "../../rules/namesakes.ts";
import { isWriter, whenWriter } from "../writer/leader.ts";

// The guide is a world setting, so every player has it, whatever becomes of the monsters and their tokens.

declare module "fvtt-types/configuration" {
  interface SettingConfig {
    "pennetra.fieldGuide": Partial<Guide>;
  }
}

/**
 * A new writer reads this many of the latest messages again, in case the last one dropped out before learning from
 * them.
 */
const LATEST = 3;

export function fieldGuide(): Guide {
  return { pages: [], struck: [], revealed: "", ...game.settings.get(SYSTEM_ID, "fieldGuide") };
}

export function isGuideSetting(setting: unknown): boolean {
  return Reflect.get(Object(setting), "key") === `${SYSTEM_ID}.fieldGuide`;
}

/**
 * The page that a creature belongs on, by the name that the players read. "Angry Goblin 2" is a Goblin, and a hag
 * who passes for an Old Woman is an Old Woman. Blank for one that they can't see or name.
 */
export function pageNameOf(actor: Creature, { name, nameless, unseen }: StoredFigure): string {
  if (actor.type !== "monster" || nameless || unseen) return "";
  const kind = (game.actors.get(actor.id ?? "") ?? actor).prototypeToken.name;
  return kind && ` ${name} `.includes(` ${kind} `) ? kind : kindOf(name);
}

async function study(messages: readonly unknown[]): Promise<void> {
  const cards = messages.filter((one): one is Card => isCard(one) && one.system.state === "settled");
  if (isWriter() && cards.length > 0) await (await import("./write.ts")).learnFrom(cards);
}

export function registerFieldGuide(): void {
  game.settings.register(SYSTEM_ID, "fieldGuide", {
    scope: "world",
    config: false,
    type: Object,
    default: {},
    onChange() {
      const { revealed: name } = fieldGuide();
      if (name && !game.user.isGM) inform("Guide.revealed", { name });
    },
  });
  Hooks.on("updateChatMessage", (message) => void study([message]));
  whenWriter(() => study(game.messages.contents.slice(-LATEST)));
}
