/** Follows client/helpers/time.d.mts. */
import type { Data } from "../../common/utils/index.ts";
import { game } from "./globals.ts";
import { Hooks } from "./hooks.ts";

export class GameTime {
  worldTime = Number(game.settings.get("core", "time"));

  get serverTime(): number {
    return Date.now();
  }

  advance(seconds: number, options: Data = {}): Promise<number> {
    return this.set(this.worldTime + seconds, options);
  }

  async set(time: number, options: Data = {}): Promise<number> {
    if (!Number.isFinite(time)) throw new Error("World time must be a number of seconds.");
    return Number(await game.settings.set("core", "time", time, options));
  }

  onUpdateWorldTime(worldTime: number, options: Data, userId?: string): void {
    const delta = worldTime - this.worldTime;
    this.worldTime = worldTime;
    Hooks.callAll("updateWorldTime", worldTime, delta, options, userId);
  }
}
