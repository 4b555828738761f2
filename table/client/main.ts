/** The page's entry. The rest loads only once the server has said which version of Foundry to play. */
import { runtime } from "../common/runtime.ts";
import { connect } from "./core/connection.ts";
import { testControls } from "./core/test-controls.ts";

function announceLoss(): void {
  const notice = Object.assign(document.createElement("p"), {
    role: "alert",
    textContent:
      "The practice table has stopped, so nothing more is saved. Start it again, then reload this page.",
  });
  notice.style.cssText =
    "position:fixed;inset:0 0 auto;z-index:99999;margin:0;padding:1em;background:#8c1d18;color:#fff";
  document.body.append(notice);
}

async function start(): Promise<void> {
  const welcome = await connect(new URLSearchParams(location.search).get("user"), announceLoss);
  runtime.generation = welcome.generation;
  if (welcome.userId) return (await import("./core/boot.ts")).boot(welcome);
  (await import("./shell/index.ts")).showJoinScreen(welcome.users);
}

testControls.started = start();
