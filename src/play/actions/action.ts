import type { Creature } from "../../data/guards.ts";
import type { Notice } from "../notice.ts";

/** What an action reports. Its title and icon are the action's own. */
export type Report = Omit<Notice, "actor" | "title" | "icon">;

/** One thing that a creature can do besides attack. Its words are under PENNETRA.Action.<id>. */
export interface ActionRule {
  id: string;
  /** A Font Awesome name, without the prefix. */
  icon: string;
  /** The part of the round that it uses up, if any. */
  takes?: "action" | "move";
  isOffered(actor: Creature): boolean;
  /** Only for toggles. */
  isPressed?(actor: Creature): boolean;
  /** The key of its hint, where that depends on the moment. */
  hintKey?(actor: Creature): string;
  obstacle(actor: Creature): string | null;
  perform(actor: Creature): Promise<Report>;
}
