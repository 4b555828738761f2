/** `practiceTable`: what tests reach for in the page. No system may. */
import { request } from "./connection.ts";
import { settled } from "./idle.ts";

export const testControls: { started?: Promise<void>; dice?: object; idle(): Promise<void> } = {
  /** The server answers in order, so after a ping this page has heard all that came before. */
  async idle() {
    await request({ type: "ping" });
    await settled();
  },
};

Object.assign(globalThis, { practiceTable: testControls });
