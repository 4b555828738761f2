import { SYSTEM_ID } from "../../constants.ts";

const loaded = new Map<string, Promise<void>>();

/** Loads styles/windows/<name>.css once. Windows that open on demand keep their styles out of start-up. */
export function loadWindowStyles(name: string): Promise<void> {
  const loading =
    loaded.get(name) ??
    new Promise<void>((resolve) => {
      const href = `systems/${SYSTEM_ID}/styles/windows/${name}.css`;
      const link = Object.assign(document.createElement("link"), { rel: "stylesheet", href });
      // An unstyled window is more use than one that never opens.
      for (const outcome of ["load", "error"]) link.addEventListener(outcome, () => resolve());
      document.head.append(link);
    });
  loaded.set(name, loading);
  return loading;
}
