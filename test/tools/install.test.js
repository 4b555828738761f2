import { spawnSync } from "node:child_process";
import { existsSync, lstatSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { install } from "../../cli/install.ts";
import { fromRoot, readJson } from "../../tools/files.ts";
import { tempFolder } from "./temp.js";

const FOUNDRY = { "Data/systems/": "", "Data/worlds/": "" };
const PENNETRA = '{"id":"pennetra"}';
const TARGET = "Data/systems/pennetra";

/** Runs the built command with an empty home, so that it can never find a real Foundry. */
function pennetra(args, home = tempFolder()) {
  const env = { HOME: home, USERPROFILE: home, LOCALAPPDATA: home, XDG_DATA_HOME: home };
  return spawnSync(process.execPath, [fromRoot("dist/cli/pennetra.js"), ...args], { env, encoding: "utf8" });
}

test("--version and --help", () => {
  expect(pennetra(["--version"]).stdout.trim()).toBe(readJson("package.json").version);
  expect(pennetra(["--help"]).stdout).toMatch(/install[^]*table/);
});

describe("install", () => {
  test.each(["", "/Data"])("copies the system when given USER_DATA%s", (suffix) => {
    const data = tempFolder(FOUNDRY);
    expect(pennetra(["install", data + suffix]).status).toBe(0);
    expect(readJson(`${data}/${TARGET}/system.json`).id).toBe("pennetra");
    expect(readdirSync(`${data}/Data/systems`)).toEqual(["pennetra"]);
  });

  test("finds the usual place, and follows it to where the data was moved", () => {
    const data = tempFolder(FOUNDRY);
    const usual = process.platform === "darwin" ? "Library/Application Support/FoundryVTT" : "FoundryVTT";
    const home = tempFolder({ [`${usual}/Config/options.json`]: JSON.stringify({ dataPath: data }) });
    expect(pennetra(["install"], home).stdout).toContain(data);
    expect(existsSync(`${data}/${TARGET}/system.json`)).toBe(true);
  });

  test("refuses a folder that isn't Foundry's, and writes nothing", () => {
    const folder = tempFolder({ "systems/": "" });
    const { status, stderr } = pennetra(["install", folder]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("is not Foundry's user data")]);
    expect(readdirSync(folder, { recursive: true })).toEqual(["systems"]);
    expect(pennetra(["install", `${folder}/nowhere`]).stderr).toContain("is not a folder");
  });

  test.each([
    ["another system", { "system.json": '{"id":"other"}' }, "is not a Pennetra system"],
    ["loose files", { "notes.txt": "mine" }, "is not a Pennetra system"],
    ["a checkout", { "system.json": PENNETRA, ".git/HEAD": "mine" }, "holds Pennetra's sources"],
  ])("leaves %s alone", (_, files, message) => {
    const inTarget = Object.entries(files).map(([name, text]) => [`${TARGET}/${name}`, text]);
    const data = tempFolder({ ...FOUNDRY, ...Object.fromEntries(inTarget) });
    expect(pennetra(["install", data]).stderr).toContain(message);
    for (const [name, text] of inTarget) expect(readFileSync(`${data}/${name}`, "utf8")).toBe(text);
  });

  test("replaces an earlier copy with a link, and a link with a copy, never touching the linked build", () => {
    const system = tempFolder({ "system.json": PENNETRA, "new.js": "" });
    const data = tempFolder({ ...FOUNDRY, [`${TARGET}/system.json`]: PENNETRA, [`${TARGET}/old.js`]: "" });
    for (const link of [true, true, false]) {
      const target = install(system, `${data}/Data`, link);
      expect(lstatSync(target).isSymbolicLink()).toBe(link);
      expect(readdirSync(target)).toEqual(["new.js", "system.json"]);
      expect(readdirSync(system)).toEqual(["new.js", "system.json"]);
    }
  });

  test("replaces a link to a build that has gone", () => {
    const data = tempFolder(FOUNDRY);
    symlinkSync(`${data}/gone`, `${data}/${TARGET}`, "junction");
    install(tempFolder({ "system.json": PENNETRA }), `${data}/Data`, false);
    expect(readdirSync(`${data}/${TARGET}`)).toEqual(["system.json"]);
  });
});
