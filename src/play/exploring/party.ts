import { isActorOfType, type Character } from "../../data/guards.ts";
import { byName, t } from "../../i18n.ts";
import { createQueue } from "../../queue.ts";
import { clockAt } from "../../rules/resting.ts";

export function allCharacters(): Character[] {
  const actors: unknown[] = game.actors.contents;
  return actors.filter((actor) => isActorOfType(actor, "character")).sort(byName);
}

export function isElsewhere({ flags }: Character): boolean {
  return flags.pennetra?.elsewhere === true;
}

/** Every character in the world that the GM hasn't left behind. */
export function partyMembers(): Character[] {
  return allCharacters().filter((character) => !isElsewhere(character));
}

export function clockText(): string {
  return t("Party.clock", clockAt(game.time.worldTime));
}

/** The clock is read and then written, so whatever moves it waits its turn. */
export const onTheClock = createQueue();
