import { t } from "../../i18n.ts";
import { FIGHTS, FIRST_SEED, USUAL_TACTICS, type Encounter } from "../../rules/forecast/encounter.ts";
import { worldRules } from "./group.ts";
import { resultView } from "./result-view.ts";
import { Roster } from "./roster.ts";
import { Runner } from "./runner.ts";
import { finePrintView, obstacleTo, sidesView } from "./setup-view.ts";

/** What the GM has set up, and the forecast that goes with it. It outlives the window. */
export class ForecastSession {
  readonly roster = new Roster();
  readonly tactics = { ...USUAL_TACTICS };
  morale = true;
  readonly #runner = new Runner();
  readonly #onProgress: () => void;
  #seed = FIRST_SEED;
  /** What was last sent to be played, so that a change which alters nothing plays nothing. */
  #asked = "";
  #played = 0;
  /** The last result stays up until the first of the next comes, so that the window doesn't flicker. */
  #result: object | null = null;

  constructor(onProgress: () => void) {
    this.#onProgress = onProgress;
  }

  get #encounter(): Encounter {
    const groups = this.roster.rows.map(({ side, count, hp, profile, causes, spent }) => ({
      side,
      count,
      hp,
      profile,
      causes,
      spent,
    }));
    return { ...worldRules(), morale: this.morale, tactics: this.tactics, groups };
  }

  /** Reads the actors afresh, and plays again if anything has changed. */
  async update(): Promise<void> {
    await this.roster.read();
    const { rows } = this.roster;
    const job = { encounter: this.#encounter, seed: this.#seed };
    const asked = JSON.stringify([job, rows.map(({ name }) => name)]);
    if (asked === this.#asked) return;
    if (obstacleTo(rows)) return this.end();
    this.#asked = asked;
    this.#played = 0;
    this.#runner.start(job, (forecast) => {
      this.#played = forecast?.fights ?? 0;
      this.#result = forecast && resultView(forecast, rows);
      this.#onProgress();
    });
  }

  /** Stops what is being played. Otherwise the next update plays again, with new dice if the last was finished. */
  stopOrRepeat(): void {
    if (this.#runner.state === "playing") {
      this.#runner.stop();
      if (this.#played === 0) this.#result = null;
    } else {
      if (this.#runner.state === "idle") this.#seed++;
      this.#asked = "";
    }
  }

  end(): void {
    this.#runner.release();
    this.#asked = "";
    this.#result = null;
  }

  get view(): object {
    const { rows, absent } = this.roster;
    const { state } = this.#runner;
    const encounter = this.#encounter;
    const [played, all] = [this.#played, FIGHTS].map((count) => count.toLocaleString(game.i18n.lang));
    return {
      sides: sidesView(rows, encounter),
      absent: absent.length > 0 && t("Forecast.absent", { names: absent.join(", ") }),
      morale: this.morale,
      obstacle: obstacleTo(rows),
      state,
      playing: state === "playing",
      stale: this.#played === 0,
      progress: (100 * this.#played) / FIGHTS,
      status: t(`Forecast.Run.${state}.status`, { played: played ?? "", all: all ?? "", seed: this.#seed }),
      runLabel: t(`Forecast.Run.${state}.button`),
      result: this.#result,
      ...finePrintView(rows, encounter),
    };
  }
}
