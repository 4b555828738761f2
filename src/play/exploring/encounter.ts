import { isActorOfType } from "../../data/guards.ts";
import { rollDice } from "../../dice/rolling.ts";
import type { Meeting } from "../../documents/flags.ts";
import { t } from "../../i18n.ts";
import { DISTANCE_FORMULA, reactionTo, surprisedSide } from "../../rules/round.ts";
import { REACTION_TONES } from "../actions/monster.ts";
import type { NoticeRow } from "../notice.ts";
import { MOST_PLACED } from "../placing.ts";
import { encounterTable } from "./wandering.ts";

/** A result's text starts with how many there are: an inline roll, plain dice or a number. */
const HOW_MANY =
  /^((?:\s|<[^>]*>)*)(?:\[\[(?:\/r(?:oll)? )?([^\]#]+)(?:#[^\]]*)?\]\](?:\{[^}]*\})?|(\d*d\d+(?:[+-]\d+)?|\d+)(?=[\s<]|$))/i;
const ROLL_BUTTON = /\[\[\/r(?:oll)? ([^\]#]+)(?:#[^\]]*)?\]\]/gi;
const ACTOR_LINK = /@UUID\[([^\]]*Actor\.[^\]]+)\]/;

export interface WanderingEncounter {
  table: string;
  /** Each result's HTML. */
  results: string[];
  /** The distance, surprise and reaction. */
  rows: NoticeRow[];
  meeting: Meeting;
}

async function readResult(
  result: TableResult.Implementation,
): Promise<{ html: string; monsters: Meeting["monsters"] }> {
  const [opening = "", before = "", inline, plain] = HOW_MANY.exec(result.description) ?? [];
  const formula = inline ?? plain;
  const count = formula && Roll.validate(formula) ? Math.floor((await rollDice(formula)).total) : null;
  const text =
    count === null
      ? result.description
      : `${before}<b>${count}</b>${result.description.slice(opening.length)}`;
  // A button would roll in public, so any other dice are rolled here too, on the GM's own card.
  const html = await result.clone({ description: text.replaceAll(ROLL_BUTTON, "[[$1]]") }).getHTML();

  const uuid = result.documentUuid || ACTOR_LINK.exec(text)?.[1];
  const found: unknown = uuid && (await fromUuid(uuid).catch(() => null));
  const isMet = uuid && isActorOfType(found, "monster") && (count ?? 1) > 0;
  return {
    html,
    monsters: isMet ? [{ uuid, name: found.name, count: Math.min(count ?? 1, MOST_PLACED) }] : [],
  };
}

/** Draws from the table, and rolls all that the GM needs to run the meeting. */
export async function drawEncounter(uuid: string): Promise<WanderingEncounter | null> {
  const table = await encounterTable(uuid);
  if (!table) return null;
  const read = [];
  for (const result of (await table.draw({ displayChat: false })).results)
    read.push(await readResult(result));

  const total = async (formula: string): Promise<number> => (await rollDice(formula)).total;
  const feet = await total(DISTANCE_FORMULA);
  const dice = { party: await total("1d6"), foes: await total("1d6") };
  const mood = await total("2d6");
  const [surprised, reaction] = [surprisedSide(dice), reactionTo(mood)];
  return {
    table: table.name,
    results: read.map(({ html }) => html),
    rows: [
      { label: t("Meeting.distance"), value: t("Meeting.feet", { feet }) },
      {
        label: t("Meeting.surprise", dice),
        value: surprised ? t(`Round.side.${surprised}`) : t("Meeting.neither"),
        tone: surprised ? (surprised === "party" ? "bad" : "good") : undefined,
      },
      {
        label: t("Meeting.reaction", { total: mood }),
        value: t(`Action.reaction.${reaction}`),
        tone: REACTION_TONES[reaction],
      },
    ],
    meeting: { monsters: read.flatMap(({ monsters }) => monsters), surprised, placed: false },
  };
}
