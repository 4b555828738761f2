/** Serves the page and the built system, and nothing else on the disk. */
import { readFile, realpath, stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";

export interface Folders {
  clientDir: string;
  systemDir: string;
  systemId: string;
}

const TYPES: Record<string, string> = {
  ".html": "text/html; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".js": "text/javascript",
  ".mjs": "text/javascript",
  ".css": "text/css",
  ".json": "application/json",
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".webp": "image/webp",
  ".jpg": "image/jpeg",
  ".woff2": "font/woff2",
};

/** Pictures that both versions of Foundry ship. The table draws a plain stand-in; any other path is missing. */
const CORE_ICONS = new Set(
  `mystery-man item-bag sword combat skull blood daze unconscious sleep falling blind deaf poison fire frozen net
  terror paralysis aura eye target book coins pawprint upgrade downgrade dice-target d20-grey d20-black`
    .split(/\s+/)
    .map((name) => `/icons/svg/${name}.svg`),
);
const STAND_IN = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 64 64" width="64" height="64">
<circle cx="32" cy="32" r="30" fill="#5b5866"/><path d="M32 15 49 32 32 49 15 32z" fill="#d9d5e3"/></svg>`;

async function fileInside(folder: string, path: string): Promise<string> {
  const [root, file] = await Promise.all([realpath(folder), realpath(join(folder, path))]);
  if (!file.startsWith(root + sep)) throw new Error("Outside the served folder.");
  return file;
}

export async function serveFile(
  request: IncomingMessage,
  response: ServerResponse,
  folders: Folders,
): Promise<void> {
  try {
    const path = decodeURIComponent(new URL(request.url ?? "/", "http://localhost").pathname);
    if (path === "/favicon.ico") return void response.writeHead(204).end();
    if (CORE_ICONS.has(path))
      return void response.writeHead(200, { "Content-Type": "image/svg+xml" }).end(STAND_IN);
    const prefix = `/systems/${folders.systemId}/`;
    const file = path.startsWith(prefix)
      ? await fileInside(folders.systemDir, path.slice(prefix.length))
      : await fileInside(folders.clientDir, path === "/" ? "index.html" : path);
    const { mtimeMs, size } = await stat(file);
    const headers = {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Cache-Control": "no-cache",
      "X-Content-Type-Options": "nosniff",
      "X-Frame-Options": "DENY",
      ETag: `"${size}-${mtimeMs}"`,
    };
    if (request.headers["if-none-match"] === headers.ETag) return void response.writeHead(304, headers).end();
    const body = await readFile(file);
    response.writeHead(200, headers).end(body);
  } catch {
    response.writeHead(404, { "Content-Type": "text/plain" }).end("Not found");
  }
}
