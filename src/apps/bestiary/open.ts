export async function openBestiary(): Promise<void> {
  const { showBestiary } = await import("./bestiary-window.ts");
  await showBestiary();
}
