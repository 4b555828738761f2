import { allPages } from "../../compat.ts";
import { SYSTEM_ID } from "../../constants.ts";

const loaded = new Map<string, Promise<void>>();

function addStyles(page: Document, href: string): Promise<unknown> {
  return new Promise((resolve) => {
    const link = Object.assign(page.createElement("link"), { rel: "stylesheet", href });
    // An unstyled window is more use than one that never opens.
    for (const outcome of ["load", "error"]) link.addEventListener(outcome, resolve);
    page.defaultView?.addEventListener("pagehide", resolve);
    page.head.append(link);
  });
}

async function load(name: string): Promise<void> {
  const { href } = new URL(`systems/${SYSTEM_ID}/styles/windows/${name}.css`, document.baseURI);
  // Foundry copies the main page's styles to a detached window only as it opens.
  await Promise.all(allPages().map((page) => addStyles(page, href)));
}

/** Loads styles/windows/<name>.css once. Windows that open on demand keep their styles out of start-up. */
export function loadWindowStyles(name: string): Promise<void> {
  const loading = loaded.get(name) ?? load(name);
  loaded.set(name, loading);
  return loading;
}
