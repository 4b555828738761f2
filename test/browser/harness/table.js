import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as pause } from "node:timers/promises";
import { startTable } from "../../../table/server/index.ts";
import { emptyWorld } from "../../../table/server/world.ts";
import { randomID } from "../../../table/common/utils/index.ts";
import { fromRoot } from "../../../tools/files.ts";
import { borrowTab, closeBrowser } from "./browser.js";
import { Client } from "./client.js";
import { prepare } from "./in-page.js";

const ROLES = { GM: 4, GM2: 4, Assistant: 3, Player: 1, Player2: 1, Player3: 1, Player4: 1 };

/** The id of "gm", "gm2", "assistant", "player", "player2", "player3" or "player4". */
export function userId(name) {
  const user = emptyWorld(ROLES).documents.User.find(
    (each) => each.name.toLowerCase() === name.toLowerCase(),
  );
  if (!user) throw new Error(`There is no user "${name}". Choose from ${Object.keys(ROLES).join(", ")}.`);
  return user._id;
}

/** For a script, where there is no `describeTable`. Opens a table, gives it to `play`, and then closes everything. */
export async function withTable(play, generation = 14) {
  const servers = new Map();
  const table = new Table(generation);
  try {
    await table.open(servers);
    await play(table);
    await table.finishTest({ name: "script" });
  } finally {
    await closeBrowser();
    for (const server of servers.values()) await server.close();
  }
}

export class Table {
  /** Every write that the server has accepted: `{ action, documentName, parentUuid, entries, userId }`. */
  writes = [];
  clients = new Set();
  #server;
  #errors = [];
  #expected = [];
  #joined = new Set();
  #guests = [];

  constructor(generation) {
    this.generation = generation;
  }

  /** Opens a tab as a user. Joining again opens a second tab in the same browser. */
  async join(user, { theme = "light", settings = {} } = {}) {
    userId(user);
    const argument = { settings, fresh: !this.#joined.has(user), visit: randomID() };
    this.#joined.add(user);
    const tab = await borrowTab(user, { colorScheme: theme, script: prepare, argument });
    const client = new Client(this, user, tab, (error) => this.#errors.push(`${user}: ${error}`));
    await client.open(`${this.#server.url}?user=${user}`);
    this.clients.add(client);
    await this.idle();
    return client;
  }

  /** Joins until the end of this test. In a shared block, that spares the other tests a tab that draws every change. */
  async visit(user) {
    const guest = await this.join(user);
    this.#guests.push(guest);
    return guest;
  }

  joinAll(...users) {
    return Promise.all(users.map((user) => this.join(user)));
  }

  /** Waits until no tab has a request, hook, render or action in flight, and none has started another. */
  async idle() {
    for (let round = 0; round < 200; round++) {
      const written = this.writes.length;
      const quiet = await Promise.all([...this.clients].map((client) => client.settle()));
      if (this.writes.length === written && quiet.every(Boolean)) return;
    }
    throw new Error("The table never fell idle. Is something writing or rendering in a loop?");
  }

  /** The writes that an action leads to, from every tab. */
  async writesDuring(action) {
    await this.idle();
    const start = this.writes.length;
    await action();
    await this.idle();
    return this.writes.slice(start);
  }

  /** Holds each message to or from a user for `ms`, or for `ms()`. With no user, everyone's. Order is kept. */
  delayMessages(ms, user) {
    const earlier = this.#server.network.delay;
    const next = typeof ms === "function" ? ms : () => ms;
    this.#server.network.delay = (name) => (!user || name === user ? next() : earlier(name));
  }

  /**
   * Cuts a tab off at its next write that passes `matches`: the server keeps the write, the tab never hears
   * back and sends nothing more. Given several tabs of one user, it cuts them all off. Resolves once they are gone.
   */
  dropAfterWrite(tabs, matches = () => true) {
    const [client, ...others] = [tabs].flat();
    const { session } = this.#server;
    return new Promise((resolve) => {
      const observer = (written, peer) => {
        if (written?.userId !== client.userId || !peer || !matches(written)) return;
        session.observers.delete(observer);
        session.leave(peer);
        resolve(Promise.all([client, ...others].map((tab) => tab.close())).then(() => client.leave()));
      };
      session.observers.add(observer);
    });
  }

  /** The test must now meet an error that matches, and may meet it more than once. */
  expectError(pattern) {
    this.#expected.push(pattern);
  }

  /** The stored world, as plain data. Before anyone joins, a test may edit it freely. */
  get world() {
    return this.#server.session.world;
  }

  /** Takes a JSON file's path, or a world. Call it before anyone joins. */
  loadWorld(world) {
    if (this.clients.size > 0) throw new Error("Load a world before anyone joins.");
    this.#server.session.world =
      typeof world === "string" ? JSON.parse(readFileSync(world, "utf8")) : structuredClone(world);
  }

  /** Adds the pack "world.NAME" from raw data, however large. Call it before anyone joins. */
  addPack(name, documents, type = "Actor") {
    const metadata = {
      id: `world.${name}`,
      name,
      label: name,
      type,
      packageType: "world",
      packageName: "practice",
    };
    this.world.packs.push({
      metadata,
      folders: [],
      documents: documents.map((data) => ({ _id: randomID(), ...data })),
    });
  }

  saveWorld(file) {
    writeFileSync(file, `${JSON.stringify(this.world, null, 2)}\n`);
  }

  async untilSeated() {
    for (const started = Date.now(); this.#server.session.tabCount > this.clients.size; await pause(5)) {
      if (Date.now() - started > 20_000) throw new Error("A closed tab never left the table.");
    }
  }

  async open(servers, systemDir = process.env.PENNETRA_SYSTEM_DIR ?? fromRoot("dist/system")) {
    const clientDir = process.env.PENNETRA_TABLE_DIR ?? fromRoot("dist/table");
    if (!servers.has(systemDir))
      servers.set(systemDir, await startTable({ systemDir, clientDir, generation: 13, unchanging: true }));
    this.#server = servers.get(systemDir);
    const { session, network } = this.#server;
    Object.assign(session, { generation: this.generation, world: emptyWorld(ROLES) });
    // So that the welcome card is in no log but that of a test which empties the settings.
    this.world.documents.Setting.push({ _id: randomID(), key: "pennetra.welcomed", value: "true" });
    network.delay = () => 0;
    this.writes = [];
    this.#joined.clear();
    session.observers.clear();
    session.observers.add((written) => written && this.writes.push(written));
  }

  async finishTest(task) {
    await this.idle().catch((error) => this.#errors.push(error.message));
    const [errors, expected] = [this.#errors.splice(0), this.#expected.splice(0)];
    const problems = [
      ...new Set(errors.filter((error) => !expected.some((pattern) => pattern.test(error)))),
      ...expected
        .filter((pattern) => !errors.some((error) => pattern.test(error)))
        .map((pattern) => `No error matched ${pattern}`),
    ];
    if (problems.length > 0 || task.result?.state === "fail") {
      const name = `${task.name.replace(/\W+/g, "-").slice(0, 80)}-${this.generation}`;
      for (const client of this.clients)
        await client.screenshot(fromRoot(`dist/screenshots/${name}-${client.user}.png`));
    }
    for (const guest of this.#guests.splice(0)) await guest.leave();
    if (problems.length > 0) throw new Error(problems.join("\n\n"));
  }

  async close() {
    await Promise.all([...this.clients].map((client) => client.close()));
    this.#server.session.dismissAll();
  }
}
