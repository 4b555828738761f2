import type { Data } from "../../common/utils/index.ts";

interface Applications {
  api: { DialogV2: Record<"confirm" | "prompt", (config: Data) => Promise<unknown>> };
  handlebars: { renderTemplate(path: string, context: Data): Promise<string> };
  ux: { TextEditor: { implementation: { enrichHTML(html: string): Promise<string> } } };
}

/** Read from the global when needed, so that the dice also load without a page. */
export function applications(): Applications {
  return (globalThis as unknown as { foundry: { applications: Applications } }).foundry.applications;
}
