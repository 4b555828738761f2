/** Follows `ApplicationV2.TabsConfiguration`, `_prepareTabs` and `changeTab`. */

export interface Tab {
  id: string;
  group?: string;
  active?: boolean;
  cssClass?: string;
  label?: string;
}

export interface TabsConfiguration {
  tabs: Tab[];
  initial?: string | null;
  labelPrefix?: string | null;
}

export function describeTabs(
  config: TabsConfiguration,
  group: string,
  activeId: string | null,
): Record<string, Tab> {
  return Object.fromEntries(
    config.tabs.map((declared) => {
      const active = declared.id === activeId;
      const cssClass = [declared.cssClass, active && "active"].filter(Boolean).join(" ");
      const tab: Tab = { ...declared, group, active, cssClass };
      if (config.labelPrefix) tab.label ??= `${config.labelPrefix}.${tab.id}`;
      return [tab.id, tab];
    }),
  );
}

/** Only the `active` class moves. Any ARIA state is the application's own work. */
export function showTab(content: HTMLElement, tab: string, group: string): void {
  const links = [...content.querySelectorAll<HTMLElement>(`.tabs [data-group="${group}"][data-tab]`)];
  if (!links.some((link) => link.dataset.tab === tab)) {
    throw new Error(`No element inside .tabs has data-group="${group}" and data-tab="${tab}".`);
  }
  for (const element of [...links, ...content.querySelectorAll<HTMLElement>(`.tab[data-group="${group}"]`)]) {
    element.classList.toggle("active", element.dataset.tab === tab);
  }
}
