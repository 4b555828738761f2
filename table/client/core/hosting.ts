/** Some hosts serve a system's scripts from another origin, and a worker can't be started from one of those. */
export function refuseWorkerScripts(): void {
  globalThis.Worker = class extends Worker {
    constructor(url: string | URL, options?: WorkerOptions) {
      if (!String(url).startsWith("blob:"))
        throw new DOMException(`The worker script ${String(url)} may be on another origin.`, "SecurityError");
      super(url, options);
    }
  };
}
