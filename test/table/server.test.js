import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { get } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { WebSocket } from "ws";
import { startTable } from "../../table/server/index.ts";
import { HERO, systemDir } from "./fixture.js";

const options = { systemDir, clientDir: systemDir, generation: 14 };

async function start(more) {
  const table = await startTable({ ...options, ...more });
  onTestFinished(() => table.close());
  return table;
}

function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), "pennetra-world-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

async function statusOf(table, path, headers) {
  const [response] = await once(get(table.url, { path, headers }), "response");
  response.resume();
  return response.statusCode;
}

async function joinAsGM(table) {
  const socket = new WebSocket(`${table.url.replace("http", "ws")}?user=gm`);
  const [welcome] = await once(socket, "message");
  const ask = async (request) => {
    socket.send(JSON.stringify({ id: 1, ...request }));
    return JSON.parse((await once(socket, "message"))[0]);
  };
  return { socket, ask, welcome: JSON.parse(welcome) };
}

const writing = (action, entries) => ({
  type: "write",
  write: { action, entries, documentName: "Actor", parentUuid: null, pack: null, options: {} },
});

test("it serves its folders, and nothing above them", async () => {
  const table = await start();
  expect(await statusOf(table, "/systems/fixture/system.json")).toBe(200);
  for (const path of [
    "/../server.test.js",
    "/..%2Fserver.test.js",
    "/systems/fixture/..%2Fserver.test.js",
    "/%00",
    "/%",
  ]) {
    expect(await statusOf(table, path), path).toBe(404);
  }
});

test("it refuses another site's Host or Origin", async () => {
  const table = await start();
  expect(await statusOf(table, "/en.json", { Host: "other.test" })).toBe(403);
  expect(await statusOf(table, "/en.json", { Origin: "http://other.test" })).toBe(403);
  const socket = new WebSocket(table.url.replace("http", "ws"), { origin: "http://other.test" });
  await expect(once(socket, "open")).rejects.toThrow(/403/);
});

test("a bad request gets an error, and a batch lands whole or not at all", async () => {
  const table = await start();
  const { ask, socket } = await joinAsGM(table);
  expect(await ask({ type: "write" })).toHaveProperty("error");
  const [{ _id }] = (await ask(writing("create", [HERO]))).written.entries;
  const reply = await ask(writing("update", [{ _id, name: "Changed" }, { _id: "missing" }]));
  expect(reply.error).toMatch(/does not exist/);
  expect(table.session.world.documents.Actor[0].name).toBe("Hero");
  socket.send("not JSON");
  expect((await once(socket, "close"))[0]).toBe(1003);
});

test("the world is kept between runs, until it is reset", async () => {
  const worldDir = temporaryFolder();
  const first = await startTable({ ...options, worldDir });
  await (await joinAsGM(first)).ask(writing("create", [HERO]));
  await first.close();

  const kept = await startTable({ ...options, worldDir, seed: true });
  expect((await joinAsGM(kept)).welcome).toMatchObject({ seed: false, documents: { Actor: [HERO] } });
  await kept.close();

  const reset = await start({ worldDir, seed: true, reset: true });
  expect((await joinAsGM(reset)).welcome).toMatchObject({ seed: true, documents: { Actor: [] } });
  expect(readdirSync(worldDir)).toEqual(["world.json"]);
});

test("a damaged world is reported and left as it is", async () => {
  const worldDir = temporaryFolder();
  writeFileSync(join(worldDir, "world.json"), "{ half");
  await expect(startTable({ ...options, worldDir })).rejects.toThrow(/Can't read the saved world.*--reset/);
  expect(readFileSync(join(worldDir, "world.json"), "utf8")).toBe("{ half");
});
