import { percent, t } from "../../i18n.ts";
import { FIRST_SEED, headcount, MAX_COMBATANTS, USUAL_TACTICS } from "../../rules/forecast/encounter.ts";
import type { Encounter, Group } from "../../rules/forecast/encounter.ts";
import {
  DEADLY_FROM,
  EASY_BELOW,
  GRADES,
  howMany,
  MOST_FOES,
  rangesOf,
} from "../../rules/forecast/how-many.ts";
import type { Grade, Thresholds } from "../../rules/forecast/how-many.ts";
import type { Forecast } from "../../rules/forecast/index.ts";
import { worldRules } from "../forecast/group.ts";
import { Roster, type RosterRow } from "../forecast/roster.ts";
import { Runner } from "../forecast/runner.ts";

/** For each count that is tried. */
const FIGHTS_EACH = 500;
const MOST_REMEMBERED = 200;

/**
 * The group at full HP, with no conditions and nothing spent. This is for planning, so today's wounds
 * shouldn't count.
 */
function rested({ side, count, profile }: RosterRow): Group {
  const { fullHp: hp, values, powers } = profile.traits;
  const traits = { ...profile.traits, values: { ...values, "hp.value": hp } };
  return { side, count, hp, profile: { ...profile, traits }, causes: [], spent: powers.map(() => 0) };
}

function rangeText(grade: Grade, range: [from: number, to: number] | null, most: number): string {
  if (!range) return t("HowMany.none");
  const [from, to] = range;
  if (grade === "deadly") return t("HowMany.orMore", { from });
  return from === Math.min(to, most) ? `${from}` : t("HowMany.range", { from, to: Math.min(to, most) });
}

function gradesView(found: Thresholds | undefined, most: number): object[] {
  const ranges = found && rangesOf(found);
  const chances = { easy: percent(EASY_BELOW), deadly: percent(DEADLY_FROM) };
  return GRADES.map((grade) => ({
    grade,
    label: t(`HowMany.${grade}.name`),
    hint: t(`HowMany.${grade}.hint`, chances),
    count: ranges ? rangeText(grade, ranges[grade], most) : "…",
  }));
}

/** Works out how many of one monster make an easy, an even and a deadly fight for the party. */
export class HeadCount {
  readonly #runner = new Runner();
  readonly #answers = new Map<string, Thresholds>();
  readonly #onChange: () => void;
  /** Goes up with each question, so that the answer to an old one is dropped. */
  #asked = 0;
  #playing = "";
  #shown: { uuid: string; view: object } | null = null;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  viewOf(uuid: string): object {
    return this.#shown?.uuid === uuid ? this.#shown.view : { grades: gradesView(undefined, 0), busy: true };
  }

  /** Stops whatever is being played. */
  cancel(): void {
    this.#asked++;
    this.#playing = "";
    this.#runner.stop();
  }

  end(): void {
    this.cancel();
    this.#runner.release();
    this.#shown = null;
  }

  /** Reads the party afresh, and plays only a fight that it hasn't played before. */
  async ask(uuid: string): Promise<void> {
    const asked = ++this.#asked;
    const roster = new Roster();
    roster.addParty();
    await roster.add(uuid, "foes");
    await roster.read();
    const foe = roster.rows.find(({ side }) => side === "foes");
    if (asked !== this.#asked || !foe) return;
    const party = roster.rows.filter(({ side }) => side === "party").map(rested);
    const show = (view: object): void => {
      this.#shown = { uuid, view };
      this.#onChange();
    };
    const most = Math.min(MOST_FOES, MAX_COMBATANTS - headcount(party));
    if (party.length === 0 || most < 1) {
      this.cancel();
      return show({ note: t(party.length > 0 ? "HowMany.tooMany" : "HowMany.noParty") });
    }

    const encounter = {
      ...worldRules(),
      morale: true,
      tactics: USUAL_TACTICS,
      groups: [...party, rested(foe)],
    };
    const key = JSON.stringify(encounter);
    const note = t("HowMany.against", {
      count: headcount(party),
      ruleset: t(`Ruleset.${encounter.ruleset}`),
    });
    const leftOut = foe.leftOut.length > 0 && t("HowMany.leftOut", { things: foe.leftOut.join("; ") });
    const known = this.#answers.get(key);
    if (key === this.#playing) return;
    this.cancel();
    show({ grades: gradesView(known, most), note, leftOut, busy: !known });
    if (known) return;

    this.#playing = key;
    const found = await howMany((count) => this.#play(encounter, count), most).catch(() => null);
    this.#playing = "";
    if (!found) return show({ note: t("HowMany.failed") });
    if (this.#answers.size >= MOST_REMEMBERED) this.#answers.clear();
    this.#answers.set(key, found);
    show({ grades: gradesView(found, most), note, leftOut });
  }

  /** If the search is cancelled, this promise never settles, which stops the loop that awaits it. */
  #play(encounter: Encounter, count: number): Promise<Forecast> {
    const groups = encounter.groups.map((group) => (group.side === "foes" ? { ...group, count } : group));
    const job = { encounter: { ...encounter, groups }, seed: FIRST_SEED, fights: FIGHTS_EACH };
    return new Promise((resolve, reject) => {
      this.#runner.start(job, (forecast) => {
        if (!forecast) reject(new Error("The forecast's worker failed."));
        else if (forecast.fights === FIGHTS_EACH) resolve(forecast);
      });
    });
  }
}
