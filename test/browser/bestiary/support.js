import { createRequire } from "node:module";

export const MARKUP = `<img src=x onerror="console.error('ran')"><b>Imp</b> & "co"`;

export const namesIn = (window) => window.locator("[role=option] .name").allTextContents();

/** What axe finds in a window's content, in both themes. */
export async function accessibilityFaults(window) {
  if (!(await window.evaluate(() => "axe" in globalThis)))
    await window.page().evaluate(createRequire(import.meta.url)("axe-core").source);
  return window.evaluate(async (element) => {
    const faults = [];
    for (const theme of ["theme-light", "theme-dark"]) {
      element.classList.add("themed", theme);
      const only = theme === "theme-dark" ? { runOnly: ["color-contrast"] } : {};
      const { violations } = await axe.run(element.querySelector(".frame"), {
        ...only,
        resultTypes: ["violations"],
      });
      faults.push(
        ...violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${theme} ${id}: ${html}`)),
      );
      element.classList.remove("themed", theme);
    }
    return faults;
  });
}
