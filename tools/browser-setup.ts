import { findBrowser } from "./browser.ts";

/** Finds or installs the browser once, before the test workers could race to install it. */
export function setup(): void {
  process.env.PENNETRA_BROWSER = findBrowser();
}
