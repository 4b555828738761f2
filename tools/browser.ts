import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import path from "node:path";
import { chromium } from "playwright-core";
import { fromRoot, readText } from "./files.ts";

// The headless shell comes first, as it takes about a fifth less processor time.
const COMMANDS = [
  "chromium-headless-shell",
  "chromium",
  "chromium-browser",
  "google-chrome",
  "google-chrome-stable",
  "microsoft-edge",
];
const MAC_APPS = ["Google Chrome", "Chromium", "Microsoft Edge"];
const WINDOWS_APPS = ["Google/Chrome/Application/chrome.exe", "Microsoft/Edge/Application/msedge.exe"];

/** The path of a Chrome, Chromium or Edge: the one named in PENNETRA_BROWSER, one installed, or a new one. */
export function findBrowser(): string {
  const named = process.env.PENNETRA_BROWSER;
  if (named) {
    const found = [named, ...onPath([named])].find((file) => existsSync(file));
    if (!found) throw new Error(`PENNETRA_BROWSER names ${named}, which does not exist.`);
    return found;
  }
  const found = installedBrowser() ?? installBrowser();
  if (!found) throw new Error("No browser could be installed. Name a Chrome or Edge in PENNETRA_BROWSER.");
  return found;
}

function onPath(commands: string[]): string[] {
  const folders = (process.env.PATH ?? "").split(path.delimiter).filter(Boolean);
  return commands.flatMap((command) => folders.map((folder) => path.join(folder, command)));
}

function installedBrowser(): string | undefined {
  const windowsRoots = ["PROGRAMFILES", "PROGRAMFILES(X86)", "LOCALAPPDATA"].flatMap(
    (name) => process.env[name] ?? [],
  );
  return [
    ...onPath(COMMANDS),
    ...MAC_APPS.map((app) => `/Applications/${app}.app/Contents/MacOS/${app}`),
    ...windowsRoots.flatMap((root) => WINDOWS_APPS.map((app) => path.join(root, app))),
    chromium.executablePath(),
  ].find((file) => existsSync(file));
}

function installBrowser(): string | undefined {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  if (process.getuid?.() === 0 && isDebian()) {
    console.log("No Chrome, Chromium or Edge found. Installing Debian's chromium-headless-shell package.");
    execFileSync("apt-get", ["update", "-qq"], options);
    execFileSync("apt-get", ["install", "-y", "-qq", "chromium-headless-shell"], options);
  } else {
    console.log("No Chrome, Chromium or Edge found. Installing Playwright's Chromium.");
    execFileSync(
      process.execPath,
      [fromRoot("node_modules/playwright-core/cli.js"), "install", "chromium"],
      options,
    );
  }
  return installedBrowser();
}

/** Ubuntu has /etc/debian_version too, but its chromium package is only a stub for a snap. */
function isDebian(): boolean {
  return existsSync("/etc/os-release") && /^ID=debian$/m.test(readText("/etc/os-release"));
}
