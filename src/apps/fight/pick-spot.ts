import { SYSTEM_ID } from "../../constants.ts";
import { t } from "../../i18n.ts";
import { middleOfView, type Point } from "../../play/placing.ts";
import { closestTo } from "../common/input.ts";
import { button, element } from "./elements.ts";

function isOn(
  { dimensions: { sceneX, sceneY, sceneWidth, sceneHeight } }: Scene.Implementation,
  { x, y }: Point,
): boolean {
  return x >= sceneX && x <= sceneX + sceneWidth && y >= sceneY && y <= sceneY + sceneHeight;
}

/** Waits for a click on the map, which can be panned and zoomed meanwhile. Null when the user gives up or leaves the scene. */
export function pickSpot(scene: Scene.Implementation, prompt: string): Promise<Point | null> {
  return new Promise((resolve) => {
    const listening = new AbortController();
    const finish = (spot: Point | null): void => {
      listening.abort();
      Hooks.off("canvasTearDown", leaving);
      banner.remove();
      resolve(spot);
    };
    const leaving = Hooks.on("canvasTearDown", () => finish(null));
    const middle = button({
      key: "spot middle",
      content: [t("Meeting.middle")],
      run: () => finish(middleOfView(scene)),
    });
    const cancel = button({ key: "spot cancel", content: [t("Meeting.cancel")], run: () => finish(null) });
    const banner = element(
      "div",
      `${SYSTEM_ID} pen-pick-spot`,
      Object.assign(element("b", "", prompt), { role: "status" }),
      middle,
      cancel,
    );

    // Listen in the capture phase, before Foundry treats the click as a selection or Escape as a call for its menu.
    const first = { capture: true, signal: listening.signal };
    const onPointer = (event: PointerEvent): void => {
      if (event.button !== 0 || !closestTo(event, "#board")) return;
      const spot = canvas.canvasCoordinatesFromClient({ x: event.clientX, y: event.clientY });
      if (!isOn(scene, spot)) return;
      event.stopPropagation();
      finish(spot);
    };
    const onKey = (event: KeyboardEvent): void => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      finish(null);
    };
    window.addEventListener("pointerdown", onPointer, first);
    window.addEventListener("keydown", onKey, first);
    // oxlint-disable-next-line no-restricted-properties -- the map is always in the main page
    document.body.append(banner);
    middle.focus();
  });
}
