import { game } from "../core/globals.ts";
import { track } from "../core/idle.ts";
import type { Scene } from "../documents/index.ts";
import { type Child, element, iconButton } from "../play/dom.ts";
import { freeSpot, placeActor } from "./placing.ts";

const KEYS = [
  ["Click or Space", "Select your token, or target another"],
  ["T", "Target; with Shift, target several"],
  ["Drag or arrows", "Move; Shift and an arrow turns"],
  ["Double-click or Enter", "Open the sheet"],
  ["Right-click or C", "Attacks, statuses, bar and combat"],
];

export function toolbar(scene: Scene, zoomBy: (factor: number) => void): Child[] {
  const keys = KEYS.flatMap(([key, effect]) => [element("dt", {}, key), element("dd", {}, effect)]);
  return [
    element("h2", {}, scene.name),
    game.user.isGM && actorPicker(scene),
    iconButton("Zoom out", "magnifying-glass-minus", () => zoomBy(1 / 1.4), { "data-key": "out" }),
    iconButton("Zoom in", "magnifying-glass-plus", () => zoomBy(1.4), { "data-key": "in" }),
    element(
      "details",
      {},
      element("summary", { "data-key": "keys" }, "Controls"),
      element("dl", {}, ...keys),
    ),
  ];
}

/** The keyboard's way to do what dragging an actor does. */
function actorPicker(scene: Scene): HTMLElement {
  const options = game.actors.contents.map(({ id, name }) => element("option", { value: id }, name));
  const picker = element("select", { "aria-label": "Actor to place", "data-key": "actor" }, ...options);
  const placeChosen = (): void => {
    const actor = game.actors.get(picker.value);
    if (actor) void track(placeActor(actor, scene, freeSpot(scene)));
  };
  return element(
    "span",
    { class: "actor-picker" },
    picker,
    iconButton("Place a token", "plus", placeChosen, { "data-key": "place" }),
  );
}
