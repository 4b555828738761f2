import { createRequire } from "node:module";
import { MARKUP, TRANSLATED } from "./disguise.js";

/**
 * Readies a tab, and gives a function from a locator to what is wrong there. `phrases` are what
 * documents say, and need no translation.
 */
export async function inspector(phrases, ...clients) {
  for (const { page } of clients) {
    await page.evaluate(createRequire(import.meta.url)("axe-core").source);
    await page.evaluate(installAccessCheck);
    await page.evaluate(installFitCheck);
    await page.evaluate(installWordChecks, { phrases, markup: MARKUP.trim(), translated: TRANSLATED });
  }
  return (place) =>
    place.evaluate(async (root) => [
      ...new Set([...fitFaults(root), ...wordFaults(root), ...(await accessFaults(root))]),
    ]);
}

/** The templates that have drawn something visible in a place. They must have been through `signTemplate`. */
export function templatesIn(place) {
  return place.evaluate((root) => {
    // The options of a closed list have no boxes of their own.
    const isShown = (element) => (element.closest("select") ?? element).checkVisibility();
    const shown = [root, ...root.querySelectorAll("*")].filter(isShown);
    return [...new Set(shown.flatMap((element) => element.getAttribute("data-template") ?? []))];
  });
}

// Playwright sends each of these to the page as text, so none may use another, or any import.

function installAccessCheck() {
  /** Application, interface and chat log. Foundry's log is light, but a module may darken it. */
  const MIXES = [
    "light light light",
    "light dark light",
    "dark dark light",
    "dark dark dark",
    "dark light light",
  ];
  const TABLE_OWN = [".window-header button", "prose-mirror"];

  function coloursOf(root) {
    const styles = [root, ...root.querySelectorAll("*")].map((element) => getComputedStyle(element));
    return styles.map(({ color, backgroundColor }) => color + backgroundColor).join();
  }

  /** Only what holds `root` is changed, since restyling the rest of the page is slow and can't reach it. */
  function setThemes(root, mix) {
    const themes = mix.split(" ");
    for (const [index, selector] of ["body", "#interface", ".chat-log"].entries()) {
      for (const each of ["light", "dark"])
        root.closest(selector)?.classList.toggle(`theme-${each}`, each === themes[index]);
    }
  }

  /**
   * To find what lies behind a text, axe measures every element of the page, which took half of the tour's time.
   * So its walk sees only `root`, what is shown in it, and what holds it. It also yields after each rule, and the
   * browser would draw the page in each theme. So those timers fire at once.
   */
  async function runAxe(root, options) {
    const isNear = (node) =>
      node.contains(root) || (root.contains(node) && getComputedStyle(node).display !== "none");
    document.createTreeWalker = (start, show) =>
      Document.prototype.createTreeWalker.call(document, start, show, (node) =>
        isNear(node) ? NodeFilter.FILTER_ACCEPT : NodeFilter.FILTER_REJECT,
      );
    const { setTimeout } = globalThis;
    globalThis.setTimeout = (step, ms) => (ms ? setTimeout(step, ms) : queueMicrotask(step));
    try {
      return await axe.run({ include: root, exclude: TABLE_OWN }, options);
    } finally {
      delete document.createTreeWalker;
      globalThis.setTimeout = setTimeout;
    }
  }

  globalThis.accessFaults = async (root) => {
    const faults = [];
    const seen = new Set();
    // axe takes the harness's clear page for one that needs no contrast.
    document.documentElement.style.opacity = "1";
    for (const mix of MIXES) {
      setThemes(root, mix);
      const colours = coloursOf(root);
      if (seen.has(colours)) continue;
      const rules = seen.size ? { runOnly: ["color-contrast"] } : {};
      seen.add(colours);
      const options = { ...rules, resultTypes: ["violations"], selectors: false, preload: false };
      const { violations } = await runAxe(root, options);
      for (const { id, impact, nodes } of violations) {
        if (impact !== "serious" && impact !== "critical") continue;
        faults.push(...nodes.map(({ html }) => `axe, ${mix}: ${id}: ${html.slice(0, 180)}`));
      }
    }
    setThemes(root, MIXES[0]);
    document.documentElement.style.opacity = "";
    return faults;
  };
}

function installFitCheck() {
  /** Borders, focus rings and the overhang of a glyph. */
  const SLACK = 2;
  const nameOf = (element) =>
    `${element.cloneNode().outerHTML.slice(0, 140)} ${element.textContent.trim().slice(0, 30)}`;

  function overflowOf(element) {
    const style = getComputedStyle(element);
    // A box of one pixel is there for screen readers.
    if (element.clientWidth <= 1 || element.matches("input, select, svg *")) return null;
    if (element.scrollWidth > element.clientWidth + SLACK && style.textOverflow !== "ellipsis")
      return "too wide";
    const clips = ["hidden", "clip"].includes(style.overflowY) && style.webkitLineClamp === "none";
    return clips && element.scrollHeight > element.clientHeight + SLACK ? "cut off below" : null;
  }

  globalThis.fitFaults = (root) => {
    const { left, top, right, bottom, width } = root.getBoundingClientRect();
    const fits = root.closest("#sidebar")
      ? width <= 300
      : left >= 0 && top >= 0 && right <= 1366 && bottom <= 768;
    const overflows = [root, ...root.querySelectorAll("*")].flatMap((element) => {
      const overflow = overflowOf(element);
      return overflow ? [`fit: ${overflow}: ${nameOf(element)}`] : [];
    });
    return [...(fits ? [] : ["fit: larger than its place"]), ...overflows];
  };
}

function installWordChecks({ phrases, markup, translated }) {
  const PLAIN = [
    "aria-label",
    "aria-description",
    "placeholder",
    "title",
    "alt",
    "label",
    "data-tooltip-text",
  ];
  const TABLE_OWN = ".window-header button, prose-mirror, [data-action=yes], [data-action=no]";
  const UNTRANSLATED = new RegExp(`[A-Za-z]+(?![\\p{L}${translated}])`, "gu");
  const FORMULA = /\b\d*d\d+|@\w+/g;
  const tidy = (text) => text.replaceAll(/\s+/g, " ").trim();
  const known = phrases.map(tidy).filter((phrase) => /[a-z]{2}/i.test(phrase));
  known.sort((a, b) => b.length - a.length);
  // Lists and units now come out in another alphabet.
  game.i18n.lang = "el";

  /** Tooltips that are HTML count too, as they would be drawn. */
  function elementsIn(root) {
    return [root, ...root.querySelectorAll("*")].flatMap((element) => {
      if (element.closest(TABLE_OWN)) return [];
      const { tooltipHtml, tooltip } = element.dataset;
      const tip = tooltipHtml ?? (tooltip && game.i18n.localize(tooltip));
      return [element, ...(tip ? elementsIn(new DOMParser().parseFromString(tip, "text/html").body) : [])];
    });
  }

  function textsOf(element) {
    const own = [...element.childNodes].filter(({ nodeType }) => nodeType === Node.TEXT_NODE);
    const typed = element.matches("textarea, code") ? [] : own.map(({ data }) => data);
    return [...typed, ...PLAIN.map((name) => element.getAttribute(name) ?? "")].map(tidy);
  }

  function englishIn(text) {
    if (!text.match(UNTRANSLATED)) return null;
    let rest = text.replaceAll(markup, " ");
    for (const phrase of known) {
      if (!rest.includes(phrase)) continue;
      const whole = `(?<![a-z])${phrase.replaceAll(/[^\w ]/g, "\\$&")}(?![a-z${translated}])`;
      rest = rest.replaceAll(new RegExp(whole, "g"), " ");
    }
    return rest.replaceAll(FORMULA, " ").match(UNTRANSLATED);
  }

  globalThis.wordFaults = (root) => {
    const elements = elementsIn(root);
    const leaks = [...elements, ...document.querySelectorAll(".leak")].filter((each) =>
      each.matches(".leak"),
    );
    const faults = leaks.map(({ parentElement }) => `markup: live in ${parentElement.cloneNode().outerHTML}`);
    for (const text of new Set(elements.flatMap(textsOf))) {
      const english = englishIn(text);
      if (text.replaceAll(markup, "").includes("leak")) faults.push(`markup: changed in "${text}"`);
      else if (english) faults.push(`English: ${english.join(" ")} in "${text}"`);
    }
    return faults;
  };
}
