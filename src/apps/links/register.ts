import { SYSTEM_ID } from "../../constants.ts";

export function registerLinks(): void {
  const links = (): Promise<typeof import("./link.ts")> => import("./link.ts");
  // The version 13 types leave out `id`, without which Foundry doesn't call `onRender`.
  const enricher = {
    id: SYSTEM_ID,
    pattern: /\[\[\/(save|check|damage|heal|condition|treasure)\b([^\]]{0,500})\]\](?:\{([^}]{1,200})\})?/g,
    enricher: async (match: RegExpMatchArray) => (await links()).drawLink(match),
    onRender: (element: HTMLElement) => void links().then(({ bindLink }) => bindLink(element)),
  };
  CONFIG.TextEditor.enrichers.push(enricher);
}
