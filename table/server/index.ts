/** The practice table's server. It listens on loopback only, and answers only its own page. */
import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage } from "node:http";
import type { AddressInfo } from "node:net";
import { join } from "node:path";
import { WebSocketServer } from "ws";
import type { Generation } from "../common/runtime.ts";
import type { Manifest } from "../common/wire.ts";
import { serveFile } from "./files.ts";
import { readPacks } from "./packs.ts";
import { Session } from "./session.ts";
import { connect, type Network } from "./sockets.ts";
import { emptyWorld, loadWorld, saveOrWarn, saveWorld } from "./world.ts";

export interface TableOptions {
  systemDir: string;
  clientDir: string;
  generation: Generation;
  /** 0, the default, picks a free one. */
  port?: number | undefined;
  /** Where the world is kept between runs. Without it, the world lives in memory. */
  worldDir?: string | undefined;
  reset?: boolean | undefined;
  /** Sets up the ready fight in a world with no actors or scenes. */
  seed?: boolean | undefined;
  /** Nothing is rebuilt while the table runs, so browsers may keep every file. */
  unchanging?: boolean | undefined;
}

export interface Table {
  url: string;
  close(): Promise<void>;
  session: Session;
  network: Network;
}

async function readManifest(systemDir: string): Promise<Manifest> {
  const file = join(systemDir, "system.json");
  try {
    return JSON.parse(await readFile(file, "utf8")) as Manifest;
  } catch (cause) {
    throw new Error(`Can't read ${file}. Build the system first, with "npm run build".`, { cause });
  }
}

/** The Host check stops DNS rebinding; the Origin check stops other sites' scripts. */
function isOwnPage({ headers: { host, origin }, socket }: IncomingMessage): boolean {
  const hosts = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  return hosts.includes(host ?? "") && (origin === undefined || origin === `http://${host}`);
}

export async function startTable(options: TableOptions): Promise<Table> {
  const { systemDir, clientDir, generation, worldDir } = options;
  const manifest = await readManifest(systemDir);
  const world = (worldDir && !options.reset ? loadWorld(worldDir) : undefined) ?? emptyWorld();
  const seed = Boolean(options.seed) && !world.documents.Actor?.length && !world.documents.Scene?.length;
  const session = new Session({
    generation,
    manifest,
    world,
    seed,
    systemPacks: await readPacks(systemDir, manifest),
  });
  const network: Network = { delay: () => 0 };

  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((request, response) => {
    if (isOwnPage(request))
      void serveFile(request, response, {
        clientDir,
        systemDir,
        systemId: manifest.id,
        unchanging: options.unchanging,
      });
    else
      response
        .writeHead(403, { "Content-Type": "text/plain" })
        .end("The practice table answers only its own page.");
  });
  server.on("upgrade", (request, socket, head) => {
    socket.on("error", () => socket.destroy());
    if (!isOwnPage(request)) return void socket.end("HTTP/1.1 403 Forbidden\r\n\r\n");
    const userName = new URLSearchParams(request.url?.split("?")[1]).get("user");
    sockets.handleUpgrade(request, socket, head, (webSocket) =>
      connect(webSocket, userName, session, network),
    );
  });
  await once(server.listen(options.port ?? 0, "127.0.0.1"), "listening");

  // Only once the port is ours, so that a second table that fails to start resets nothing.
  if (worldDir) {
    session.observers.add(() => saveOrWarn(worldDir, session.world));
    try {
      saveWorld(worldDir, world);
    } catch (error) {
      server.close();
      throw error;
    }
  }

  async function close(): Promise<void> {
    for (const socket of sockets.clients) socket.terminate();
    server.close();
    server.closeAllConnections();
    await once(server, "close");
  }

  return { url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/`, close, session, network };
}
