import { withChatMode, type ChatMode } from "../compat.ts";
import { templatePath } from "../constants.ts";
import { isCreature } from "../data/guards.ts";
import { figureOf, speakerOf } from "./card/figures.ts";

type Tone = "good" | "bad";

export interface NoticeRow {
  label: string;
  value: string | number;
  tone?: Tone | undefined;
  /** An evaluated roll that the row reports. */
  roll?: Roll | undefined;
}

/** Every string is plain text, already translated. Leave the actor's name to the speaker, which can hide it. */
export interface Notice {
  /** For a message that has to be found again. */
  id?: string;
  /** Who speaks. Without one, the user does. */
  actor?: Actor.Implementation;
  title: string;
  /** Font Awesome classes. */
  icon: string;
  /** An evaluated roll, shown with its dice. */
  roll?: Roll;
  /** What came of it, in a word or two. */
  verdict?: string;
  tone?: Tone | undefined;
  text?: string;
  rows?: NoticeRow[];
  /** Drawn with `data-notice-action`, for a `renderChatMessageHTML` hook to bind. */
  button?: { action: string; label: string };
  /** The user's own visibility mode by default. */
  mode?: ChatMode | undefined;
  flags?: ChatMessage.CreateData["flags"];
}

/** What befalls the GM's own monster is for the GM to tell. */
export function audienceFor(actor: Actor.Implementation): ChatMode {
  return actor.type === "character" || actor.hasPlayerOwner ? "public" : "gm";
}

/** Posts a small chat card for anything that isn't an attack. */
export async function postNotice(notice: Notice): Promise<void> {
  const { id, actor, roll, rows = [], mode, flags = {} } = notice;
  const faces = roll?.dice.flatMap(({ results }) => results.map(({ result }) => result)) ?? [];
  const shown = roll && {
    total: roll.total,
    formula: roll.formula,
    faces: faces[0] === roll.total ? "" : faces.join(", "),
  };
  const content = await foundry.applications.handlebars.renderTemplate(templatePath("chat/notice"), {
    ...notice,
    roll: shown,
  });
  const rolls = [roll, ...rows.map((row) => row.roll)].filter((each) => each !== undefined);
  const message = {
    ...(id && { _id: id }),
    content,
    flags,
    rolls,
    speaker: isCreature(actor) ? speakerOf(figureOf(actor)) : { alias: game.user.name },
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  await ChatMessage.create(withChatMode(message, mode), { keepId: Boolean(id) });
}
