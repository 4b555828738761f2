export const ITEM_TYPES = ["weapon", "armor", "shield", "gear", "ability", "class", "feature"];

export const openTab = (sheet, name) => sheet.getByRole("tab", { name }).click();
export const button = (sheet, name) => sheet.getByRole("button", { name, exact: true });
export const input = (sheet, name) => sheet.getByRole("textbox", { name, exact: true });
export const warnings = (client) => client.notifications.splice(0).map(({ message }) => message);

export function closeWindows(client) {
  return client.run(async () => {
    const windows = [...foundry.applications.instances.values()].filter((app) => app.hasFrame);
    await Promise.all(windows.map((app) => app.close()));
    ui.notifications.clear();
  });
}

/** Types over what is there and presses Enter, or Tab where Enter is a new line. */
export async function enter(table, field, text, key = "Enter") {
  await field.fill(text);
  await field.press(key);
  await table.idle();
}

export async function click(table, target, options) {
  await target.click(options);
  await table.idle();
}

/** Drops a document as the sidebar and the compendiums do. */
export async function drop(table, target, uuid) {
  await target.evaluate(
    (element, data) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.setData("text/plain", JSON.stringify(data));
      element.dispatchEvent(new DragEvent("drop", { bubbles: true, cancelable: true, dataTransfer }));
    },
    { type: "Item", uuid },
  );
  await table.idle();
}
