/** Carries a session's messages over WebSockets, and lets a test slow them down. */
import type { WebSocket } from "ws";
import { isPlainObject } from "../common/utils/index.ts";
import type { Request } from "../common/wire.ts";
import type { Peer, Session } from "./session.ts";

export interface Network {
  /** How many milliseconds to hold the next message to or from a user. Order is always kept. */
  delay(userName: string): number;
}

/** A queue that runs each step in order, no sooner than its delay. */
function lane(delay: () => number): (step: () => void) => void {
  let last = Promise.resolve();
  return (step) => {
    const wait = delay();
    const due = wait > 0 ? new Promise((resolve) => setTimeout(resolve, wait)) : undefined;
    last = last.then(() => due).then(step);
  };
}

function parse(text: string): (Request & { id: number }) | undefined {
  try {
    const message: unknown = JSON.parse(text);
    return isPlainObject(message) && typeof message.id === "number"
      ? (message as Request & { id: number })
      : undefined;
  } catch {
    return undefined;
  }
}

export function connect(
  socket: WebSocket,
  userName: string | null,
  session: Session,
  network: Network,
): void {
  const delay = (): number => network.delay(userName?.toLowerCase() ?? "");
  const [incoming, outgoing] = [lane(delay), lane(delay)];
  const peer: Peer = {
    user: undefined,
    send(message) {
      const text = JSON.stringify(message);
      outgoing(() => socket.send(text));
    },
  };
  socket.on("message", (bytes: Buffer) => {
    const request = parse(bytes.toString());
    if (!request) return socket.close(1003, "Not a request");
    incoming(() => session.handle(peer, request.id, request));
  });
  socket.on("close", () => incoming(() => session.leave(peer)));
  socket.on("error", () => socket.terminate());
  session.join(peer, userName);
}
