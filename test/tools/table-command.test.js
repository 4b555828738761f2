import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readdirSync } from "node:fs";
import { expect, onTestFinished, test } from "vitest";
import { fromRoot } from "../../tools/files.ts";
import { tempFolder } from "./temp.js";

const table = (world, ...flags) => [fromRoot("dist/cli/pennetra.js"), "table", "--world", world, ...flags];
const refusal = (...flags) =>
  spawnSync(process.execPath, table(tempFolder(), ...flags), { encoding: "utf8" });

test("the built command serves the table and the system, and a second one can't take its port", async () => {
  const world = tempFolder();
  const server = spawn(process.execPath, table(world, "--port", "0", "--foundry", "13"));
  onTestFinished(async () => {
    if (server.kill()) await once(server, "exit");
  });
  const [url] = /http:\S+/.exec(await once(server.stdout, "data"));

  expect(await (await fetch(url)).text()).toContain('type="module"');
  expect((await (await fetch(`${url}systems/pennetra/system.json`)).json()).id).toBe("pennetra");
  expect(readdirSync(world)).not.toEqual([]);
  expect(refusal("--port", new URL(url).port)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("is in use"),
  });
});

test.each([
  ["--port", "70000", "from 0 to 65535"],
  ["--foundry", "12", "13, 14"],
])("refuses %s %s", (flag, value, message) => {
  expect(refusal(flag, value)).toMatchObject({ status: 1, stderr: expect.stringContaining(message) });
});
