/** Follows client/applications/sidebar/sidebar.d.mts. */
import { byId, h, iconButton } from "../../applications/dom.ts";
import { host } from "../../applications/host.ts";

const TABS = [
  ["chat", "Chat", "fa-comments"],
  ["combat", "Combat", "fa-shield-halved"],
  ["scenes", "Scenes", "fa-map"],
  ["actors", "Actors", "fa-user"],
  ["items", "Items", "fa-suitcase"],
  ["journal", "Journal", "fa-book-open"],
  ["tables", "Tables", "fa-table-list"],
  ["compendium", "Compendiums", "fa-book-atlas"],
  ["settings", "Settings", "fa-gears"],
] as const;

export class Sidebar {
  tabGroups = { primary: "chat" };
  expanded = true;
  readonly element: HTMLElement;
  #toggle = iconButton("Collapse sidebar", "fa-caret-right", { onclick: () => this.toggleExpanded() });

  constructor(element: HTMLElement) {
    this.element = element;
    const buttons = TABS.map(([id, label, icon]) =>
      iconButton(label, icon, { role: "tab", "data-tab": id, onclick: () => this.changeTab(id) }),
    );
    const panels = TABS.map(([id, label]) =>
      h(
        "div",
        { role: "tabpanel", "aria-label": label, "data-tab": id },
        h("section", { id, class: "sidebar-tab" }),
      ),
    );
    element.replaceChildren(
      h("div", { id: "sidebar-content" }, ...panels),
      h(
        "nav",
        { id: "sidebar-tabs" },
        h("div", { role: "tablist", "aria-label": "Sidebar" }, ...buttons),
        this.#toggle,
      ),
    );
    this.#draw();
  }

  changeTab(tab: string): void {
    this.tabGroups.primary = tab;
    this.expanded = true;
    this.#draw();
    host.Hooks.callAll("changeSidebarTab", host.ui[tab]);
  }

  toggleExpanded(expanded = !this.expanded): void {
    this.expanded = expanded;
    this.#draw();
    host.Hooks.callAll("collapseSidebar", this, !expanded);
  }

  expand(): void {
    this.toggleExpanded(true);
  }

  collapse(): void {
    this.toggleExpanded(false);
  }

  #draw(): void {
    byId("sidebar-content").hidden = !this.expanded;
    this.#toggle.ariaLabel =
      this.#toggle.dataset.tooltipText = `${this.expanded ? "Collapse" : "Expand"} sidebar`;
    this.element.classList.toggle("collapsed", !this.expanded);
    for (const part of this.element.querySelectorAll<HTMLElement>(
      "#sidebar-content > *, #sidebar-tabs [data-tab]",
    )) {
      const active = part.dataset.tab === this.tabGroups.primary;
      if (part.role === "tab") part.ariaSelected = String(active);
      else part.hidden = !active;
    }
  }
}
