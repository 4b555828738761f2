export { addToHud } from "./hud.ts";
export { addToNotice } from "./notices.ts";
export { addToTracker } from "./tracker.ts";
