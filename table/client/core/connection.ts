/** The page's one line to the server. */
import type { Notice, Request, ServerMessage, Welcome } from "../../common/wire.ts";
import { track } from "./idle.ts";

const waiting = new Map<number, { resolve(result: unknown): void; reject(error: unknown): void }>();
const backlog: Notice[] = [];
let socket: WebSocket | undefined;
let listener: ((notice: Notice) => unknown) | undefined;
let lastId = 0;

function takeWaiter(id: number | undefined): ReturnType<typeof waiting.get> {
  const waiter = waiting.get(id ?? -1);
  waiting.delete(id ?? -1);
  return waiter;
}

function deliver(notice: Notice): void {
  if (!listener) return void backlog.push(notice);
  const waiter = takeWaiter(notice.type === "written" ? notice.replyTo : undefined);
  try {
    const result = listener(notice);
    waiter?.resolve(result);
  } catch (error) {
    waiter?.reject(error);
    throw error;
  }
}

export function connect(userName: string | null, onLost: () => void): Promise<Welcome> {
  const opened = new WebSocket(
    `ws://${location.host}/?${new URLSearchParams(userName ? { user: userName } : {})}`,
  );
  socket = opened;
  opened.addEventListener("close", onLost);
  return new Promise((resolve) => {
    opened.addEventListener("message", ({ data }: MessageEvent<string>) => {
      const message = JSON.parse(data) as ServerMessage;
      if (message.type === "welcome") resolve(message);
      else if (message.type !== "reply") deliver(message);
      else if (message.error === undefined) takeWaiter(message.replyTo)?.resolve(message.result);
      else takeWaiter(message.replyTo)?.reject(new Error(message.error));
    });
  });
}

/** Starts handling what the server announces, beginning with what came during start-up. */
export function listen(handler: (notice: Notice) => unknown): void {
  listener = handler;
  for (const notice of backlog.splice(0)) deliver(notice);
}

/** A write resolves, once this page has applied it, to what the listener returned. */
export function request<Result>(message: Request): Promise<Result> {
  const id = ++lastId;
  const answer = new Promise<unknown>((resolve, reject) => waiting.set(id, { resolve, reject }));
  socket?.send(JSON.stringify({ ...message, id }));
  return (message.type === "ping" ? answer : track(answer)) as Promise<Result>;
}
