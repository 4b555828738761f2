import { isCreature, isItemOfType } from "../../data/guards.ts";
import { everyActor } from "../round/fighters.ts";
import { asWriter } from "../writer/index.ts";

function flameEnds(item: unknown): number | null {
  return isItemOfType(item, "gear") ? item.system.flame.until : null;
}

export function hasSpentFlame({ items }: Actor.Implementation): boolean {
  return items.some((item) => (flameEnds(item) ?? Infinity) <= game.time.worldTime);
}

/** For the writer. The code is loaded only once something has run out. */
export async function burnOutFlames(bearers: Actor.Implementation[]): Promise<void> {
  await (await import("./flames.ts")).burnOutSpent(bearers);
}

/**
 * Burns flames faster near a presence. It needs the seconds from the clock's hook, so it can't be a step of the upkeep.
 */
async function followClock(seconds: number): Promise<void> {
  const actors: unknown[] = everyActor().filter(({ items }) =>
    items.some((item) => flameEnds(item) !== null),
  );
  if (actors.length > 0) await (await import("./flames.ts")).hurryFlames(actors.filter(isCreature), seconds);
}

/** Whoever made a change follows it up, so that a player's torch shines with no GM online. */
async function relight(tokens: TokenDocument.Implementation[] = [], userId: string): Promise<void> {
  const concerned = tokens.filter(
    ({ flags, actor }) => flags.pennetra?.light || actor?.items.some((item) => flameEnds(item) !== null),
  );
  if (userId === game.user.id && concerned.length > 0)
    await (await import("./token-light.ts")).settleTokenLights(concerned);
}

/** Keeps tokens' lights in step with the flames that they carry. */
export function watchFlames(): void {
  const follow = ({ type, actor }: Item.Implementation, userId: string): void => {
    if (type === "gear") void relight(actor?.getDependentTokens(), userId);
  };
  Hooks.on("createItem", (item, _options, userId) => follow(item, userId));
  Hooks.on("updateItem", (item, _changed, _options, userId) => follow(item, userId));
  Hooks.on("deleteItem", (item, _options, userId) => follow(item, userId));
  Hooks.on("updateWorldTime", (_time, seconds) => void asWriter(() => followClock(seconds)));
  Hooks.on("createToken", (token, _options, userId) => void relight([token], userId));
}
