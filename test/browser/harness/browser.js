import { chromium } from "playwright-core";
import { findBrowser } from "../../../tools/browser.ts";

const VIEWPORT = { width: 1366, height: 768 };

/**
 * Chrome draws its own toolbar with web pages, which cost as much as ours. This switch replaces
 * Playwright's, so the second line repeats what Playwright turns off.
 */
const UNWANTED = `WebUIOmniboxPopup WebUIOmniboxAimPopup WebUIOmniboxFullPopup InitialWebUI WebUIReloadButton PreloadTopChromeWebUI
  AvoidUnnecessaryBeforeUnloadCheckSync DestroyProfileOnBrowserClose HttpsUpgrades LensOverlay MediaRouter PaintHolding OptimizationHints NetworkTimeServiceQuerying AimEnabled PreconnectToSearch`;

/** Each saves a hop for every frame or message. The last feature is the one that Playwright turns on. */
const FEWER_PROCESSES = [
  "--in-process-gpu",
  "--enable-features=NetworkServiceInProcess2,CDPScreenshotNewSurface",
];

/** A tab on which a test has called one of these can't be made as new. */
const LASTING = [
  "addInitScript",
  "exposeFunction",
  "exposeBinding",
  "route",
  "routeWebSocket",
  "setViewportSize",
  "emulateMedia",
];

let launching;
const contexts = new Map();
const spareTabs = new Map();

/** Each user has a browser profile of their own, as at a real table. It is reused, for its cache. */
export function contextOf(user) {
  const args = [...FEWER_PROCESSES, "--disable-gpu", `--disable-features=${UNWANTED.split(/\s+/).join()}`];
  launching ??= chromium.launch({ executablePath: findBrowser(), args });
  const options = { viewport: VIEWPORT, reducedMotion: "reduce" };
  if (!contexts.has(user))
    contexts.set(
      user,
      launching.then((browser) => browser.newContext(options)),
    );
  return contexts.get(user);
}

/** Lends out a blank tab, with `script` set to run before each page's own. A used tab loads twice as fast as a new one. */
export async function borrowTab(user, { colorScheme, script, argument }) {
  const page = spareTabs.get(user)?.pop() ?? (await (await contextOf(user)).newPage());
  const [installed] = await Promise.all([
    page.addInitScript(script, argument),
    page.emulateMedia({ colorScheme }),
  ]);
  let reusable = true;
  for (const method of LASTING) {
    page[method] = (...args) => {
      reusable = false;
      return Object.getPrototypeOf(page)[method].apply(page, args);
    };
  }

  async function giveBack() {
    if (!reusable || page.isClosed()) return page.close();
    for (const method of LASTING) delete page[method];
    for (const event of [
      "console",
      "pageerror",
      "request",
      "requestfinished",
      "requestfailed",
      "dialog",
      "download",
      "filechooser",
    ]) {
      page.removeAllListeners(event);
    }
    await installed.dispose();
    await page.goto("about:blank");
    await page.mouse.move(0, 0);
    spareTabs.set(user, [...(spareTabs.get(user) ?? []), page]);
  }

  return { page, giveBack };
}

export async function closeBrowser() {
  const browser = await launching;
  launching = undefined;
  contexts.clear();
  spareTabs.clear();
  await browser?.close();
}
