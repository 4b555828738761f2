/** Serves the page and the built system, and nothing else on the disk. */
import { readFile, realpath, stat } from "node:fs/promises";
import type { IncomingMessage, ServerResponse } from "node:http";
import { extname, join, sep } from "node:path";

export interface Folders {
  clientDir: string;
  systemDir: string;
  systemId: string;
  unchanging: boolean | undefined;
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
    const prefix = `/systems/${folders.systemId}/`;
    const file = path.startsWith(prefix)
      ? await fileInside(folders.systemDir, path.slice(prefix.length))
      : await fileInside(folders.clientDir, path === "/" ? "index.html" : path);
    const { mtimeMs, size } = await stat(file);
    // The bundler puts a hash of the content in the names of the page's assets.
    const lasts = path.startsWith("/assets/") || (folders.unchanging && path !== "/");
    const headers = {
      "Content-Type": TYPES[extname(file)] ?? "application/octet-stream",
      "Cache-Control": lasts ? "max-age=31536000, immutable" : "no-cache",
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
