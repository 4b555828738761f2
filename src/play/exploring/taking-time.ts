import { createQueue } from "../../queue.ts";

/**
 * Rests and dungeon turns go one at a time. They wait for the writer, so they can't hold `onTheClock` all the while:
 * the writer may be waiting for that itself, to pass a week in town.
 */
export const takingTime = createQueue();
