import { conditionKeys, ruleOf } from "../../rules/condition-table.ts";
import { FIGHTS } from "../../rules/forecast/encounter.ts";
import type { Forecast } from "../../rules/forecast/index.ts";
import type { ForecastJob, Posted } from "./worker.ts";
// oxlint-disable-next-line import/default -- the bundler makes this export
import workerUrl from "./worker.ts?worker&url";

/** Some hosts serve our scripts from another origin. A worker can't start from there, but may import from there. */
const LOADER = URL.createObjectURL(
  new Blob([`import ${JSON.stringify(new URL(workerUrl, import.meta.url))};`], { type: "text/javascript" }),
);

/** Plays one job at a time in a worker, which is kept between jobs so that its code stays compiled. */
export class Runner {
  state: "idle" | "playing" | "stopped" | "failed" = "idle";
  #worker: Worker | null = null;

  /** `report` hears of progress as well as of the end; null means that the worker failed. */
  start(job: ForecastJob, report: (forecast: Forecast | null) => void): void {
    this.stop();
    const worker = (this.#worker ??= new Worker(LOADER, { type: "module" }));
    worker.onmessage = ({ data }: MessageEvent<Forecast>): void => {
      if (data.fights === (job.fights ?? FIGHTS)) this.state = "idle";
      report(data);
    };
    worker.onerror = (): void => {
      this.release("failed");
      report(null);
    };
    this.state = "playing";
    const posted: Posted = { ...job, conditions: conditionKeys().map((key) => [key, ruleOf(key)]) };
    worker.postMessage(posted);
  }

  stop(): void {
    if (this.state === "playing") this.release("stopped");
  }

  release(state: Runner["state"] = "idle"): void {
    if (this.#worker) this.#worker.onmessage = this.#worker.onerror = null;
    this.#worker?.terminate();
    this.#worker = null;
    this.state = state;
  }
}
