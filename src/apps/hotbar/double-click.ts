import { closestTo, isSecondClick } from "../common/input.ts";

let latest: MouseEvent | undefined;

/**
 * Whether the running macro was started by the second click of a double click. A macro isn't given its click,
 * and on a fast line the first click's attack is over before the second comes.
 */
export function isHotbarEcho(): boolean {
  return latest !== undefined && latest.eventPhase !== Event.NONE && isSecondClick(latest);
}

/** Whether the running macro was started by a click with Shift held. */
export function isShiftedHotbarClick(): boolean {
  return latest !== undefined && latest.eventPhase !== Event.NONE && latest.shiftKey;
}

export function watchHotbarClicks(): void {
  const note = (event: MouseEvent): void => {
    if (closestTo(event, "#hotbar")) latest = event;
  };
  window.addEventListener("click", note, true);
}
