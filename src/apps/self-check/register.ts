import { registerMenu } from "../settings-menu.ts";

export function registerSelfCheck(): void {
  const open = async (): Promise<void> => (await import("./self-check-window.ts")).showSelfCheck();
  registerMenu("selfCheck", { words: "SelfCheck", icon: "fa-solid fa-stethoscope", gmOnly: true, open });
}
