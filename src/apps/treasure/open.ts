export async function openStash(): Promise<void> {
  await (await import("./stash-window.ts")).stashWindow.show();
}

export async function openShop(): Promise<void> {
  await (await import("./shop-window.ts")).shopWindow.show();
}

export async function openHome(): Promise<void> {
  await (await import("./home-window.ts")).homeWindow.show();
}

export async function openHoards(): Promise<void> {
  await (await import("./hoard-prompt.ts")).promptForHoard();
}
