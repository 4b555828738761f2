export async function openFieldGuide(): Promise<void> {
  const { showFieldGuide } = await import("./guide-window.ts");
  await showFieldGuide();
}
