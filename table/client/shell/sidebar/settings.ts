/** Stands in for client/applications/settings/config.d.mts. Each change is saved at once. */
import { type Child, h, textButton } from "../../applications/dom.ts";
import * as fields from "../../applications/fields.ts";
import {
  type Data,
  type Field,
  host,
  type Setting,
  type SettingsMenu,
  translate,
} from "../../applications/host.ts";
import { tracked } from "../../applications/queue.ts";
import { notifications } from "../../applications/ui/notifications.ts";
import { FormDataExtended } from "../../applications/ux/form-data-extended.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

export class Settings extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "settings", classes: ["scrollable"] };

  override async _onFirstRender(): Promise<void> {
    host.Hooks.on("changeSidebarTab", (tab: unknown) => tab === this && this.render());
  }

  override _renderHTML(): Child[] {
    const { settings, system, user } = host.game;
    const menus = [...settings.menus.values()].filter((menu) => user.isGM || !menu.restricted);
    const shown = [...settings.settings.values()].filter(
      ({ config, scope }) => config && (user.isGM || scope !== "world"),
    );
    return [
      h("h2", {}, `${system.title} ${system.version}`),
      ...menus.map(menuRow),
      ...shown.map(settingRow),
    ];
  }
}

function menuRow(menu: SettingsMenu): HTMLElement {
  const button = textButton(translate(menu.label), () => new menu.type().render({ force: true }));
  return fields.createFormGroup({
    label: menu.name,
    hint: menu.hint,
    input: button,
    localize: true,
    stacked: true,
  });
}

function settingRow(setting: Setting): HTMLElement {
  const { namespace, key } = setting;
  const field = typeof setting.type === "object" ? (setting.type as Field | null) : null;
  const config = {
    name: `${namespace}.${key}`,
    value: host.game.settings.get(namespace, key),
    localize: true,
  };
  const input = field ? fields.fieldToInput(field, config) : inputFor(setting, config);
  const group = fields.labelled(setting.name || field?.label || key, input, setting.hint || field?.hint);
  group.classList.toggle("stacked", !input.matches("[type=checkbox]"));
  const form = h("form", { onsubmit: (event: Event) => event.preventDefault() }, group);
  form.addEventListener(
    "change",
    () => void tracked(save(setting, new FormDataExtended(form).object[config.name])),
  );
  return form;
}

function inputFor({ type, choices, range }: Setting, config: Data): HTMLElement {
  if (type === Boolean) return fields.createCheckboxInput(config);
  const dataset = type === Number ? { dtype: "Number" } : {};
  if (choices) return fields.createSelectInput({ ...config, dataset, options: fields.optionsFrom(choices) });
  return type === Number ? fields.createNumberInput({ ...config, ...range }) : fields.createTextInput(config);
}

async function save({ namespace, key, requiresReload }: Setting, value: unknown): Promise<void> {
  await host.game.settings.set(namespace, key, value);
  if (requiresReload) notifications.info("Reload the page for this setting to take effect.");
}
