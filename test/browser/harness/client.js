import { setTimeout as pause } from "node:timers/promises";
import { idOf } from "../../../tools/packs/ids.ts";
import * as inPage from "./in-page.js";
import { userId } from "./table.js";

const LONGEST_LOAD_MS = 5000;

const uuidOf = (document) => document.uuid ?? document;

/** "monsters/ogre" names packs/monsters/ogre.yaml. Anything else is the document's own data. */
function sourceOf(what) {
  return typeof what === "string" ? { pack: what.split("/")[0], id: idOf(what) } : { data: what };
}

/** One user's tab. */
export class Client {
  /** What `ui.notifications` has shown here: `{ type, message }`. */
  notifications = [];
  #table;
  #giveBack;
  #gone = false;
  /** Scripts, styles and templates on their way. The page can't see its own dynamic imports. */
  #loading = new Set();
  #hasLoaded = false;
  /** The system's scripts that have been asked for since it last settled. */
  #scripts = [];

  constructor(table, user, { page, giveBack }, onError) {
    this.#giveBack = giveBack;
    Object.assign(this, { user, page, userId: userId(user) });
    this.#table = table;
    const report = (error) => this.#gone || onError(error);
    page.setDefaultTimeout(20_000);
    page.on("request", (request) => {
      if (!["script", "stylesheet", "fetch"].includes(request.resourceType())) return;
      // A worker that is stopped while it loads may leave its request unanswered for good.
      if (/^blob:|\/chunks\/worker-/.test(request.url())) return;
      this.#hasLoaded = true;
      this.#loading.add(request);
      if (request.url().includes("/systems/") && request.resourceType() === "script")
        this.#scripts.push(request.url());
    });
    for (const event of ["requestfinished", "requestfailed"])
      page.on(event, (request) => (this.#hasLoaded = this.#loading.delete(request) || this.#hasLoaded));
    page.on("pageerror", (error) => report(error.stack ?? error.message));
    page.on("console", (message) => {
      const text = message.text();
      if (message.type() === "error") report(`${text} (${message.location().url})`);
      if (!text.startsWith("notification:")) return;
      const notification = JSON.parse(text.slice("notification:".length));
      this.notifications.push(notification);
      if (notification.type === "error") report(`Error notification: ${notification.message}`);
    });
  }

  /** Runs a function in the page, where `game`, `CONFIG`, `foundry` and `fromUuid` are. Then waits for idle. */
  async run(action, argument) {
    try {
      return await this.page.evaluate(action, argument);
    } finally {
      await this.#table.idle();
    }
  }

  /** `table.idle()`, for a helper that has only a client. */
  idle() {
    return this.#table.idle();
  }

  /** A prepared value, such as "system.hp.value", as plain data. With no path, the stored data; null if gone. */
  read(document, path) {
    return this.page.evaluate(inPage.read, { uuid: uuidOf(document), path });
  }

  update(document, changes) {
    return this.run(inPage.update, { uuid: uuidOf(document), changes });
  }

  delete(document) {
    return this.run(inPage.remove, uuidOf(document));
  }

  /** Creates any document, in the world or in `parent`. */
  create(documentName, what, { parent, ...changes } = {}) {
    return this.run(inPage.create, {
      documentName,
      ...sourceOf(what),
      changes,
      parent: parent && uuidOf(parent),
    });
  }

  /** `owner` is a user's name. Other options are changes, such as `name` or "system.hp.value". */
  addActor(what, { owner, ...changes } = {}) {
    return this.create("Actor", what, {
      ...changes,
      ...(owner && { [`ownership.${String(userId(owner))}`]: 3 }),
    });
  }

  addItem(actor, what, changes = {}) {
    return this.create("Item", what, { ...changes, parent: actor });
  }

  /** An active scene of 12 by 8 squares of 100 pixels, with no padding. */
  addScene(changes = {}) {
    return this.create(
      "Scene",
      { name: "Arena", active: true, width: 1200, height: 800, padding: 0 },
      changes,
    );
  }

  /** Places an actor (a handle, or "monsters/ogre") on the active scene, adding one if there is none. */
  async addToken(actor, { column = 0, row = 0, ...changes } = {}) {
    const isPacked = typeof actor === "string" && actor.includes("/");
    const placed = isPacked
      ? await this.page.evaluate(inPage.create, { documentName: "Actor", ...sourceOf(actor), changes: {} })
      : actor;
    if (!this.#table.world.documents.Scene?.some(({ active }) => active)) await this.addScene();
    return this.run(inPage.addToken, { uuid: uuidOf(placed), column, row, changes });
  }

  /** `level` is "NONE", "LIMITED", "OBSERVER" or "OWNER". */
  setOwnership(document, user, level) {
    const key = user === "default" ? user : userId(user);
    return this.update(document, {
      [`ownership.${key}`]: ["NONE", "LIMITED", "OBSERVER", "OWNER"].indexOf(level),
    });
  }

  /** `key` is the system's, such as "ruleset", or has its namespace, such as "core.noCanvas". */
  setSetting(key, value) {
    return this.run(inPage.setSetting, { key, value });
  }

  /** "public", "gm", "blind" or "self", in either version. */
  setChatMode(mode) {
    return this.#table.generation >= 14
      ? this.setSetting("core.messageMode", mode)
      : this.setSetting("core.rollMode", `${mode}roll`);
  }

  /** Replaces this user's targets. */
  target(...tokens) {
    return this.run(
      (ids) => canvas.tokens.setTargets(ids),
      tokens.map(({ id }) => id),
    );
  }

  select(...tokens) {
    return this.run(
      inPage.select,
      tokens.map(({ id }) => id),
    );
  }

  /** Fixes the next dice rolled in this tab. `practiceTable.dice` has more. */
  queueDice(...results) {
    return this.page.evaluate((faces) => practiceTable.dice.queue(faces), results);
  }

  /** Resolves to a locator for the sheet's window. */
  async openSheet(document) {
    return this.page.locator(`[id="${await this.run(inPage.openSheet, uuidOf(document))}"]`);
  }

  /** A locator for the messages in the chat log. */
  get messages() {
    return this.page.locator("#chat .chat-message");
  }

  /** "light" or "dark". The page reloads. `join` takes `theme` too. */
  async setTheme(theme) {
    await this.page.emulateMedia({ colorScheme: theme });
    await this.reload();
  }

  /** A tab isn't drawn until this is called, so call it before looking at pixels or contrast. */
  reveal() {
    return this.page.evaluate(inPage.reveal);
  }

  async screenshot(path) {
    await this.reveal();
    return this.page.screenshot({ path });
  }

  /** Saves a window or card as STEM-light.png and STEM-dark.png. The page doesn't reload, so nothing closes. */
  async screenshotThemes(place, stem) {
    await this.reveal();
    const before = await this.page.evaluate(() => (document.body.matches(".theme-dark") ? "dark" : "light"));
    for (const theme of ["light", "dark"]) {
      await this.page.evaluate(inPage.wearTheme, theme);
      await place.screenshot({ path: `${stem}-${theme}.png` });
    }
    await this.page.evaluate(inPage.wearTheme, before);
  }

  async reload() {
    this.#table.clients.delete(this);
    this.#loading.clear();
    await this.page.reload({ waitUntil: "domcontentloaded" });
    await this.page.evaluate(() => practiceTable.started);
    this.#table.clients.add(this);
    await this.#table.idle();
  }

  /** Closes the tab, and waits until the others know. */
  async leave() {
    await this.close();
    await this.#table.untilSeated();
    await this.#table.idle();
  }

  async open(url) {
    await this.page.goto(url, { waitUntil: "domcontentloaded" });
    await this.page.evaluate(() => practiceTable.started);
  }

  /** A request that is never answered is waited for only once, or it would slow every later step. */
  async #untilAnswered(request) {
    const answer = Promise.allSettled([request.response()]);
    if (!(await Promise.race([answer, pause(LONGEST_LOAD_MS, null, { ref: false })])))
      this.#loading.delete(request);
  }

  /** Waits for the work that this tab has in hand. Gives false if it has been loading code, which may start more. */
  async settle() {
    try {
      await Promise.all([...this.#loading].map((request) => this.#untilAnswered(request)));
      // A script that has arrived may not have run yet. Importing it again waits for that.
      await this.page.evaluate(
        `Promise.allSettled(${JSON.stringify(this.#scripts.splice(0))}.map((url) => import(url))).then(() => practiceTable.idle())`,
      );
    } catch (error) {
      if (this.#table.clients.has(this)) throw error;
    }
    const isQuiet = !this.#hasLoaded;
    this.#hasLoaded = false;
    return isQuiet;
  }

  async close() {
    if (this.#gone) return;
    this.#gone = true;
    this.#table.clients.delete(this);
    await this.#giveBack();
  }
}
