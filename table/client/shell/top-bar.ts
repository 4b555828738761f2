import { byId, h, icon } from "../applications/dom.ts";
import { generation, host } from "../applications/host.ts";
import { DISCLAIMER } from "./join-screen.ts";

export function drawTopBar(): void {
  const { user, users, system } = host.game;
  const seats = users.contents
    .filter((other) => other !== user)
    .map(({ name }) => {
      const href = `/?${new URLSearchParams({ user: name }).toString()}`;
      return h("a", { href, target: "_blank" }, name);
    });
  byId("top-bar").replaceChildren(
    h("strong", { class: "brand" }, `${system.title} practice table`),
    h("span", { class: "disclaimer" }, `${DISCLAIMER} It plays version ${generation()}.`),
    themeSwitch("Windows", "application", document.body),
    themeSwitch("Sidebar", "interface", byId("interface")),
    h("span", { class: "seat" }, icon(user.isGM ? "fa-crown" : "fa-user"), user.name),
    h("button", { type: "button", popovertarget: "seats" }, "Join as…"),
    h("nav", { id: "seats", popover: true, "aria-label": "Join as another user, in a new tab" }, ...seats),
  );
}

/** As in Foundry, windows take their theme from the body, and the interface may have the other one. */
function themeSwitch(label: string, scope: string, themed: HTMLElement): HTMLElement {
  const key = `practice-table.theme.${scope}`;
  const button = h("button", { type: "button", role: "switch", "aria-label": `Dark ${scope} theme` });
  const apply = (dark: boolean): void => {
    themed.classList.toggle("theme-dark", dark);
    themed.classList.toggle("theme-light", !dark);
    button.ariaChecked = String(dark);
    button.replaceChildren(icon(dark ? "fa-moon" : "fa-lightbulb"), label);
  };
  button.addEventListener("click", () => {
    const dark = button.ariaChecked !== "true";
    localStorage.setItem(key, dark ? "dark" : "light");
    apply(dark);
  });
  const chosen = localStorage.getItem(key);
  apply(chosen ? chosen === "dark" : matchMedia("(prefers-color-scheme: dark)").matches);
  return button;
}
