// Playwright sends each of these to the page as text, so none may use another, or any import.

/** Runs before the page's own scripts. `settings` are client settings, such as { "core.noCanvas": true }. */
export function prepare({ settings, fresh, visit }) {
  addEventListener("practice-notification", ({ detail }) =>
    console.debug(`notification:${JSON.stringify(detail)}`),
  );
  // Drawing only slows a test. A clear page is still laid out and clicked, and `reveal` shows it.
  const veil = new CSSStyleSheet();
  veil.replaceSync("html { opacity: 0 }");
  document.adoptedStyleSheets.push(veil);
  if (location.protocol !== "http:" || sessionStorage.getItem("visit") === visit) return;
  sessionStorage.clear();
  sessionStorage.setItem("visit", visit);
  if (fresh) localStorage.clear();
  for (const [key, value] of Object.entries(settings)) localStorage.setItem(key, JSON.stringify(value));
}

export function reveal() {
  document.documentElement.style.opacity = "1";
}

/** The chat log stays light, as it does in Foundry. */
export function wearTheme(theme) {
  for (const { classList } of [document.body, document.querySelector("#interface")])
    for (const each of ["light", "dark"]) classList.toggle(`theme-${each}`, each === theme);
}

export async function read({ uuid, path }) {
  const document = await fromUuid(uuid);
  if (!document) return null;
  const value = path ? foundry.utils.getProperty(document, path) : document;
  const json = JSON.stringify(value, (_key, each) => (each instanceof Set ? [...each] : each));
  return json && JSON.parse(json);
}

export async function update({ uuid, changes }) {
  await (await fromUuid(uuid)).update(changes);
}

export async function remove(uuid) {
  await (await fromUuid(uuid)).delete();
}

export async function create({ documentName, pack, id, data, changes, parent }) {
  const packed =
    pack && (await game.packs.get(`${game.system.id}.${pack}`, { strict: true }).getDocument(id));
  if (pack && !packed) throw new Error(`The ${pack} pack has no such document.`);
  const source = packed ? game.collections.get(documentName).fromCompendium(packed) : data;
  const context = parent ? { parent: await fromUuid(parent) } : {};
  const created = await getDocumentClass(documentName).create(
    foundry.utils.mergeObject(source, changes),
    context,
  );
  if (!created) throw new Error(`The ${documentName} was not created.`);
  return { uuid: created.uuid, id: created.id, name: created.name };
}

export async function addToken({ uuid, column, row, changes }) {
  const scene = game.scenes.active;
  const { x, y } = scene.grid.isGridless
    ? { x: column * scene.grid.size, y: row * scene.grid.size }
    : scene.grid.getTopLeftPoint({ i: row, j: column });
  const draft = await (await fromUuid(uuid)).getTokenDocument({ x, y, ...changes });
  const [token] = await scene.createEmbeddedDocuments("Token", [draft.toObject()]);
  const handle = (document) => ({ uuid: document.uuid, id: document.id, name: document.name });
  return { ...handle(token), actor: handle(token.actor) };
}

export async function setSetting({ key, value }) {
  const [namespace, name] = key.includes(".") ? key.split(".") : [game.system.id, key];
  await game.settings.set(namespace, name, value);
}

export function select(ids) {
  canvas.tokens.releaseAll();
  for (const id of ids) canvas.tokens.get(id).control({ releaseOthers: false });
}

export async function openSheet(uuid) {
  const { sheet } = await fromUuid(uuid);
  await sheet.render({ force: true });
  return sheet.id;
}
