import { withChatMode, type ChatMode } from "../compat.ts";
import { templatePath } from "../constants.ts";
import { isCreature } from "../data/guards.ts";
import { keptAsText } from "./as-text.ts";
import { audienceOf } from "./audience.ts";
import { figureOf, speakerOf, isSecret } from "./card/figures.ts";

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
  /** Who speaks, and so who may hear. Without one, the user speaks. */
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
  /** A link as it was written, for each reader's chat log to draw. Nothing else in a notice becomes one. */
  link?: string;
  rows?: NoticeRow[];
  /** In place of the user's own chat mode, for what happens by itself. A secret actor narrows either. */
  mode?: ChatMode | undefined;
  flags?: ChatMessage.CreateData["flags"];
}

/** Posts a small chat card for anything that isn't an attack. */
export async function postNotice(notice: Notice): Promise<void> {
  const { id, actor, roll, rows = [], mode, flags = {} } = notice;
  const figure = isCreature(actor) ? figureOf(actor) : null;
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
  // Foundry tells players that someone "privately rolled some dice", so a secret creature's notice carries no rolls.
  const rolls =
    figure && isSecret(figure)
      ? []
      : [roll, ...rows.map((row) => row.roll)].filter((each) => each !== undefined);
  const message = {
    ...(id && { _id: id }),
    content: keptAsText(content),
    flags,
    rolls,
    speaker: figure ? speakerOf(figure) : { alias: game.user.name },
    ...(rolls.length > 0 && { sound: CONFIG.sounds.dice }),
  };
  await ChatMessage.create(withChatMode(message, audienceOf(figure ? [figure] : [], mode)), {
    keepId: Boolean(id),
  });
}
