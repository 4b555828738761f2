/** Names match loosely here, since a test may have added to them. */
export async function click(client, within, name, role = "button") {
  await within.getByRole(role, { name }).first().click();
  await client.idle();
}

export const topWindow = (client) => client.page.locator("body > .application").last();
export const lastMessage = (client) => client.messages.last().locator(".message-content");

export function closeWindows(client) {
  return client.run(async () => {
    const windows = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
    await Promise.all(windows.map((app) => app.close({ animate: false })));
    ui.notifications.clear();
  });
}

export async function sidebarTab(client, tab) {
  await client.run((id) => ui.sidebar.changeTab(id, "primary"), tab);
  return client.page.locator(`#${tab}`);
}

/** Clicks a button in the sidebar, and gives the window that it opens. */
export async function openFrom(client, tab, name) {
  await closeWindows(client);
  await click(client, await sidebarTab(client, tab), name);
  await sidebarTab(client, "chat");
  return topWindow(client);
}
