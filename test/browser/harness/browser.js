import { chromium } from "playwright-core";
import { findBrowser } from "../../../tools/browser.ts";

let launching;
const contexts = new Map();

/** Each user has a browser profile of their own, as at a real table. It is reused, for its cache. */
export function contextOf(user) {
  launching ??= chromium.launch({ executablePath: findBrowser(), args: ["--disable-gpu"] });
  const options = { viewport: { width: 1366, height: 768 }, reducedMotion: "reduce" };
  if (!contexts.has(user))
    contexts.set(
      user,
      launching.then((browser) => browser.newContext(options)),
    );
  return contexts.get(user);
}

export async function closeBrowser() {
  const browser = await launching;
  launching = undefined;
  contexts.clear();
  await browser?.close();
}
