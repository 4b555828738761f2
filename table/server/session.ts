/** The game in progress: who is connected, and what each of their requests does. */
import { CONST } from "../common/constants.ts";
import type { Generation } from "../common/runtime.ts";
import { isGM } from "../common/documents/permissions.ts";
import type { Data } from "../common/utils/index.ts";
import {
  type Manifest,
  type Request,
  type ServerMessage,
  VERSIONS,
  type Write,
  type Written,
} from "../common/wire.ts";
import { indexOf, type Pack, summarize } from "./packs.ts";
import type { World } from "./world.ts";
import { applyWrite, clockWriteAfter } from "./writes.ts";

/** One browser tab. A user may have several. */
export interface Peer {
  user: Data | undefined;
  send(message: ServerMessage): void;
}

export interface SessionOptions {
  generation: Generation;
  manifest: Manifest;
  systemPacks: Pack[];
  world: World;
  seed: boolean;
}

export class Session {
  world: World;
  generation: Generation;
  /** Called after each change to the world, before anyone hears of it. */
  readonly observers = new Set<(written?: Written, from?: Peer) => void>();
  readonly #peers = new Set<Peer>();
  readonly #options: SessionOptions;
  #seed: boolean;

  constructor(options: SessionOptions) {
    this.#options = options;
    this.world = options.world;
    this.generation = options.generation;
    this.#seed = options.seed;
  }

  get #users(): Data[] {
    return this.world.documents.User ?? [];
  }

  get #packs(): Pack[] {
    return [...this.#options.systemPacks, ...this.world.packs];
  }

  get tabCount(): number {
    return this.#peers.size;
  }

  isActive(user: Data): boolean {
    return [...this.#peers].some((peer) => peer.user?._id === user._id);
  }

  join(peer: Peer, userName: string | null): void {
    const user = this.#users.find(({ name }) => String(name).toLowerCase() === userName?.toLowerCase());
    const seed = this.#seed && user !== undefined && isGM(user);
    if (seed) this.#seed = false;
    if (user) {
      if (!this.isActive(user)) this.#broadcast({ type: "presence", userId: String(user._id), active: true });
      peer.user = user;
      this.#peers.add(peer);
    }
    peer.send({
      type: "welcome",
      generation: this.generation,
      manifest: this.#options.manifest,
      users: this.#users.map((each) => ({
        id: String(each._id),
        name: String(each.name),
        role: Number(each.role),
        active: this.isActive(each),
      })),
      userId: user ? String(user._id) : null,
      documents: user ? this.world.documents : {},
      packs: user ? this.#packs.map(summarize) : [],
      seed,
    });
  }

  leave(peer: Peer): void {
    if (!this.#peers.delete(peer) || !peer.user || this.isActive(peer.user)) return;
    this.#broadcast({ type: "presence", userId: String(peer.user._id), active: false });
  }

  dismissAll(): void {
    this.#peers.clear();
  }

  handle(peer: Peer, id: number, request: Request): void {
    if (!peer.user || !this.#peers.has(peer)) return;
    try {
      if (request.type !== "write")
        return peer.send({ type: "reply", replyTo: id, result: this.#answer(peer.user, request) });
      this.#write(request.write, peer.user, { peer, id });
      const clock = clockWriteAfter(request.write, this.world);
      if (clock) this.#write(clock, { ...peer.user, role: CONST.USER_ROLES.GAMEMASTER });
    } catch (error) {
      peer.send({
        type: "reply",
        replyTo: id,
        error: error instanceof Error ? error.message : String(error),
      });
    }
  }

  #write(write: Write, user: Data, asker?: { peer: Peer; id: number }): void {
    const { id: systemId, version: systemVersion } = this.#options.manifest;
    const versions = { coreVersion: VERSIONS[this.generation], systemId, systemVersion };
    const written = applyWrite(write, { world: this.world, user, versions });
    for (const observer of this.observers) observer(written, asker?.peer);
    for (const peer of this.#peers)
      peer.send({ type: "written", written, ...(peer === asker?.peer && { replyTo: asker.id }) });
  }

  #answer(user: Data, request: Exclude<Request, { type: "write" }>): unknown {
    if (request.type === "ping") return null;
    if (request.type === "createPack") return this.#createPack(user, request);
    const pack = this.#packs.find(({ metadata }) => metadata.id === request.pack);
    if (!pack) throw new Error(`There is no compendium ${request.pack}.`);
    if (request.type === "index") return indexOf(pack, request.fields);
    const ids = request.ids && new Set<unknown>(request.ids);
    return pack.documents.filter(({ _id }) => !ids || ids.has(_id));
  }

  #createPack(user: Data, { name, label, documentName }: Extract<Request, { type: "createPack" }>): string {
    const id = `world.${name}`;
    if (!isGM(user)) throw new Error("Only a GM may create a compendium.");
    if (!/^[\w-]+$/.test(name)) throw new Error(`"${name}" is not a valid compendium name.`);
    if (this.#packs.some(({ metadata }) => metadata.id === id))
      throw new Error(`The compendium ${id} already exists.`);
    const origin = {
      packageType: "world",
      packageName: "practice",
      system: this.#options.manifest.id,
    } as const;
    const pack: Pack = {
      metadata: { id, name, label, type: documentName, ...origin },
      documents: [],
      folders: [],
    };
    this.world.packs.push(pack);
    for (const observer of this.observers) observer();
    this.#broadcast({ type: "pack", pack: summarize(pack) });
    return id;
  }

  #broadcast(message: ServerMessage): void {
    for (const peer of this.#peers) peer.send(message);
  }
}
