/** Follows client/applications/sidebar/sidebar-tab.d.mts. */
import { DomApplication } from "../../applications/api/dom-application.ts";
import { type Data, host } from "../../applications/host.ts";
import type { Sidebar } from "./sidebar.ts";

export class AbstractSidebarTab extends DomApplication {
  static override DEFAULT_OPTIONS: Data = {
    tag: "section",
    classes: ["sidebar-tab"],
    window: { frame: false, positioned: false },
  };

  activate(): void {
    (host.ui.sidebar as Sidebar).changeTab(this.id);
  }

  /** Systems add buttons here with listeners of their own, so an unknown action is no fault. */
  override _onClickAction(): void {}
}
